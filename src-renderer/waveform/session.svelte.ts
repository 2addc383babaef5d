// One waveform view's working state: its lines, their values, the time axis and which lines are picked.
import { untrack } from 'svelte';
import type { RowData } from '../../src-main/workbench/waves/rows';
import { type Selected, selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { type Line, linesOf } from './lines';
import { ROW_HEIGHT } from './paint/row';
import { Readings } from './readings.svelte';
import { RowCache } from './row-cache.svelte';
import { rowsFor } from './selected-rows';
import { type NewRow, type RowSpec, shown } from './shown.svelte';
import { Timeline } from './timeline.svelte';

/** Rows past the edges whose values are fetched too. */
const LOOK_AHEAD = 4;

export class WaveSession {
  readonly readings: Readings;
  readonly timeline: Timeline;
  readonly cache: RowCache;

  /** Of the rows' area, in pixels. */
  height = $state(0);
  scrollTop = $state(0);
  /** Then a click on an input changes it. */
  isDrawing = $state(false);
  dialog = $state<'add' | 'force'>();
  isFinding = $state(false);
  /** The last is the one that commands act on first. */
  pickedKeys = $state.raw<string[]>([]);

  /** Make one in a component. */
  constructor(isVisible: () => boolean) {
    this.readings = new Readings(isVisible);
    this.timeline = new Timeline(
      () => this.readings.overview.value?.end ?? 1,
      () => !shown.recording && shared.design?.clocking.reset !== undefined,
    );
    this.cache = new RowCache(() => {
      const near = this.lines.slice(Math.max(0, this.firstLine - LOOK_AHEAD), this.lastLine + LOOK_AHEAD);
      return isVisible() ? [...near, ...this.picked.slice(-1)].flatMap(({ request }) => request ?? []) : [];
    });
    $effect(() => {
      void shown.recording;
      this.pickedKeys = [];
      this.scrollTop = 0;
    });
    $effect(() => {
      void this.timeline.cursor;
      untrack(() => this.timeline.revealCursor());
    });
    $effect(() => {
      const selected = selection.current;
      if (selected.origin !== 'waveform' && !shown.recording) untrack(() => void this.follow(selected));
    });
  }

  /** What another view has selected. It is shown after the rows, unless it has one. */
  preview = $state.raw<NewRow>();

  readonly lines: Line[] = $derived.by(() => {
    const { overview, texts } = this.readings;
    const name = this.preview?.signal ?? '';
    const isListed = shown.rows.some(({ signal, bits }) => signal === name || bits?.includes(name));
    return linesOf(shown.rows, {
      foldedGroups: shown.layout.foldedGroups,
      textSignals: texts.map(({ signal }) => signal),
      differingSignals: overview.value?.comparison?.signals ?? [],
      otherTitle: shown.against === undefined ? 'recorded' : 'compared',
      preview: isListed || shown.recording ? undefined : this.preview,
    });
  });

  readonly firstLine = $derived(Math.floor(this.scrollTop / ROW_HEIGHT));
  /** Exclusive. */
  readonly lastLine = $derived(Math.ceil((this.scrollTop + this.height) / ROW_HEIGHT));

  readonly picked: Line[] = $derived.by(() => {
    const byKey = new Map(this.lines.map((line) => [line.key, line]));
    return this.pickedKeys.flatMap((key) => byKey.get(key) ?? []);
  });

  /** In the order of the rows. */
  readonly pickedRows: RowSpec[] = $derived(
    shown.rows.filter((row) => this.picked.some(({ rows }) => rows.includes(row))),
  );

  get current(): Line | undefined {
    return this.picked.at(-1);
  }

  get currentData(): RowData | undefined {
    return this.cache.get(this.current?.request) ?? undefined;
  }

  /** `add` adds or takes away one line, and `extend` takes in all up to it. */
  pick(line: Line | undefined, how: 'only' | 'add' | 'extend' = 'only'): void {
    if (!line) return;
    const { lines, picked, pickedKeys } = this;
    if (how === 'extend' && picked.length > 0) {
      const [from, to] = [lines.indexOf(picked[0]), lines.indexOf(line)];
      const between = lines.slice(Math.min(from, to), Math.max(from, to) + 1);
      this.pickedKeys = (from <= to ? between : between.reverse()).map(({ key }) => key);
    } else if (how === 'add' && picked.includes(line)) this.pickedKeys = pickedKeys.filter((key) => key !== line.key);
    else this.pickedKeys = how === 'add' ? [...pickedKeys, line.key] : [line.key];
    this.reveal(line);
    const nets = this.cache.get(line.request)?.nets ?? [];
    if (nets.length > 0)
      selection.select({ nets, label: line.kind === 'other' ? line.request?.signal : line.title, origin: 'waveform' });
  }

  pickRows(rows: RowSpec[]): void {
    this.pickedKeys = rows.map(({ id }) => String(id));
    if (this.current) this.reveal(this.current);
  }

  private reveal(line: Line): void {
    const top = this.lines.indexOf(line) * ROW_HEIGHT;
    if (this.height > 0) this.scrollTop = Math.max(top + ROW_HEIGHT - this.height, Math.min(this.scrollTop, top));
  }

  private async follow(selected: Selected): Promise<void> {
    const rows = await rowsFor(selected);
    if (selected !== selection.current) return;
    this.preview = rows.length === 1 ? rows[0] : undefined;
    const line = this.lines.find(({ request }) => request && request.signal === this.preview?.signal);
    this.pickedKeys = line ? [line.key] : [];
    if (line) this.reveal(line);
  }
}
