// The state of the design's file: unsaved edits, faults in them, and changes that others make on disk. It is kept
// whether or not the editor is open, as every view should follow the file.
import { untrack } from 'svelte';
import type { Failure } from '../../src-main/base/errors';
import type { Draft } from '../../src-main/workbench/document';
import { api, failureOf, isCancellation } from '../state/api';
import { notify } from '../state/notices.svelte';
import { shared } from '../state/shared.svelte';
import { views } from '../state/views.svelte';

const POLL_MS = 1000;

class Source {
  isEdited = $state(false);
  /** The copy that holds the edits to an example or an upload. */
  savedAs = $state<string>();
  /** There are unsaved edits, and the file has changed on disk as well. */
  hasConflict = $state(false);
  isMissing = $state(false);
  isReading = $state(false);
  /** Why the text cannot be read. The other views still show the last design that could. */
  failure = $state.raw<Failure>();
  /** Goes up whenever the editor should take the text afresh. */
  version = $state(0);
  /** Set by the editor: hands over what has been typed and not yet sent. */
  flush?: () => Promise<void>;

  private stamp?: string;
  private reading?: AbortController;

  async reload(): Promise<void> {
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    this.isReading = true;
    try {
      await api.source.reload(undefined, { signal });
      this.failure = undefined;
    } catch (error) {
      if (!isCancellation(error)) this.failure = failureOf(error);
    }
    if (!signal.aborted) this.isReading = false;
  }

  async edit(file: string, draft: Draft): Promise<void> {
    this.isEdited = await api.source.edit({ file, draft });
    this.savedAs = undefined;
    // With the edits undone, nothing stands in the way of the file's new text.
    if (this.hasConflict && !this.isEdited) [this.hasConflict, this.version] = [false, this.version + 1];
    void this.reload();
  }

  /** Goes back to the file as it is on disk. */
  async discard(file: string): Promise<void> {
    await this.flush?.();
    this.isEdited = await api.source.edit({ file });
    this.hasConflict = false;
    this.version++;
    await this.reload();
  }

  start(): void {
    this.reading?.abort();
    Object.assign(this, {
      stamp: undefined,
      isEdited: false,
      hasConflict: false,
      isReading: false,
      failure: undefined,
    });
    this.version++;
    void this.poll();
  }

  async poll(): Promise<void> {
    const { stamp, savedAs } = await api.source.status();
    this.savedAs = savedAs;
    const before = this.stamp;
    if (stamp === before || !shared.design) return;
    this.stamp = stamp;
    this.isMissing = stamp === '';
    await this.flush?.();
    this.isEdited = (await api.source.status()).hasDraft;
    this.hasConflict = await api.source.hasConflict();
    if (before === undefined) await this.recover();
    else if (this.hasConflict) notify(`${shared.design.fileName} changed on disk. Your unsaved edits are kept.`);
    else if (!this.isEdited && !this.isMissing) await this.followDisk();
  }

  private async recover(): Promise<void> {
    if (!this.isEdited && !shared.design?.isUnread) return;
    if (this.isEdited) notify(`Your ${this.savedAs ? '' : 'unsaved '}edits to the netlist were kept.`);
    views.show('netlist');
    await this.reload();
  }

  private async followDisk(): Promise<void> {
    const before = shared.design;
    this.version++;
    await this.reload();
    if (this.failure)
      notify(`${before?.fileName} changed on disk, and cannot be read: ${this.failure.message}`, 'error');
    else if (shared.design !== before) notify(`${before?.fileName} changed on disk, and was read again.`);
  }
}

export const source = new Source();

export function watchSource(): void {
  const file = $derived(shared.design?.source.file);
  $effect.root(() => {
    $effect(() => {
      // The state of the views is replaced only when a design is opened, which may be the same file again.
      if (file === undefined || !shared.views) return;
      untrack(() => source.start());
      // A poll fails only when the connection does, which the window reports by itself.
      const timer = setInterval(() => source.poll().catch(() => undefined), POLL_MS);
      return () => clearInterval(timer);
    });
    $effect(() => {
      // A library or another top module may have mended the fault.
      if (shared.design && untrack(() => source.failure && !source.isReading)) untrack(() => void source.reload());
    });
  });
}
