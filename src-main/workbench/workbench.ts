// Everything that outlives a page: the open document, jobs, chosen files and settings. A page can be reloaded, or can
// crash, and finds it all as it was.
import { InputError } from '../base/errors';
import type { Connection } from './connection';
import type { Document } from './document';
import { ChosenFiles } from './files';
import type { Host } from './host';
import { JobRunner } from './jobs/runner';
import type { DesignSource } from './open-design';
import { Autosave } from './project/autosave';
import type { WorkbenchEvents, WorkbenchMessage } from './protocol';
import { Settings } from './settings';
import { ALL_TOPICS, readTopics, type Topic } from './shared-state';
import { pruneUploads } from './uploads';

export class Workbench {
  readonly jobs: JobRunner;
  readonly files: ChosenFiles;
  readonly settings = new Settings();
  readonly autosave = new Autosave(
    () => this.document,
    (text) => this.tell('error', text),
  );
  document?: Document;
  private page?: Connection;
  private readonly changedTopics = new Set<Topic>();
  private readonly waitingEvents: WorkbenchMessage[] = [];

  constructor(readonly host: Host) {
    this.jobs = new JobRunner(host);
    this.files = new ChosenFiles(host.desktop, (name, bytes) => this.emit('download', { name, bytes }));
    const recentFiles = this.settings.stored.recent.map(({ file }) => file).reverse();
    for (const file of recentFiles) this.files.choose(file);
    // What cannot be cleared now is tried again at the next start.
    pruneUploads(recentFiles).catch(() => undefined);
  }

  /** Has the page open a file that the command line or the system named, so that it shows progress and errors. */
  requestOpen({ file, libs, ...settings }: Partial<DesignSource>): void {
    if (file === undefined) return;
    const chosenLibs = libs?.length ? libs.map((lib) => this.files.choose(lib)) : undefined;
    this.emit('open', { file: this.files.choose(file), settings: { ...settings, libs: chosenLibs } });
  }

  requireDocument(): Document {
    if (!this.document) throw new InputError('No design is open.');
    return this.document;
  }

  setDocument(document: Document | undefined): void {
    void this.autosave.flush();
    this.document?.stopRuns();
    this.document = document;
    this.changed(...ALL_TOPICS);
  }

  documentChanged(topics: Topic[]): void {
    this.autosave.schedule();
    this.changed(...topics);
  }

  /** Topics that change together reach the page together, so that it never sees new nets with old ids. */
  changed(...topics: Topic[]): void {
    if (this.changedTopics.size === 0) queueMicrotask(() => this.flushState());
    for (const topic of topics) this.changedTopics.add(topic);
  }

  flushState(): void {
    if (this.changedTopics.size > 0) this.page?.send({ state: readTopics(this, this.changedTopics) });
    this.changedTopics.clear();
  }

  /** Without a page, the event waits for one. */
  emit<Name extends keyof WorkbenchEvents>(event: Name, data: WorkbenchEvents[Name]): void {
    if (this.page) this.page.send({ event, data });
    else this.waitingEvents.push({ event, data });
  }

  tell(kind: 'info' | 'error', text: string): void {
    this.emit('notice', { kind, text });
  }

  /** One page at a time, so that two cannot overwrite each other's work. */
  attach(page: Connection): void {
    if (this.page) this.emit('replaced', undefined);
    this.page?.close();
    this.page = page;
    page.send({ state: readTopics(this, ALL_TOPICS) });
    for (const message of this.waitingEvents.splice(0)) page.send(message);
  }

  isAttached(page: Connection): boolean {
    return this.page === page;
  }

  detach(page: Connection): void {
    if (this.page === page) this.page = undefined;
  }

  async shutDown(): Promise<void> {
    this.document?.stopRuns();
    this.jobs.killAll();
    await Promise.all([this.autosave.flush(), this.settings.written]);
  }
}
