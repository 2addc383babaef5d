// The time axis: what is on screen, the cursor and the markers. Time is in cycles, or in a VCD's own units.
import { selection } from '../state/selection.svelte';
import { shown } from './shown.svelte';
import { confined, type Extent, revealing, spanning, type Viewport, whole, xOf, zoomed } from './viewport';

const RESET_MARGIN = 38;
const PLAIN_MARGIN = 6;
const UNITS = ['fs', 'ps', 'ns', 'µs', 'ms', 's'];

export class Timeline {
  width = $state(0);
  private chosen = $state.raw<{ view: Viewport; end: number }>();
  private recordingCursor = $state(0);

  constructor(
    private readonly end: () => number,
    readonly hasReset: () => boolean,
  ) {}

  readonly extent: Extent = $derived.by(() => ({
    end: this.end(),
    width: this.width,
    margin: this.hasReset() ? RESET_MARGIN : PLAIN_MARGIN,
  }));

  /** A trace of another length starts whole. */
  readonly view = $derived(
    this.chosen?.end === this.extent.end ? confined(this.chosen.view, this.extent) : whole(this.extent),
  );

  readonly isWhole = $derived(this.view.scale <= whole(this.extent).scale);

  /** Then the cursor is a whole cycle wide. */
  get isInCycles(): boolean {
    return !shown.recording;
  }

  get cursor(): number {
    return this.isInCycles ? selection.cycle : Math.min(this.recordingCursor, this.extent.end);
  }
  set cursor(time: number) {
    const kept = Math.max(0, Math.min(Math.floor(time), this.extent.end - Number(this.isInCycles)));
    if (this.isInCycles) selection.cycle = kept;
    else this.recordingCursor = kept;
  }

  /** From the cursor to the nearest marker, inclusive. */
  get markedSpan(): { from: number; to: number } | undefined {
    const { cursor } = this;
    const [nearest] = shown.layout.markers
      .filter((time) => time !== cursor && time <= this.extent.end)
      .sort((a, b) => Math.abs(a - cursor) - Math.abs(b - cursor));
    return nearest === undefined ? undefined : { from: Math.min(nearest, cursor), to: Math.max(nearest, cursor) };
  }

  show(view: Viewport): void {
    const kept = confined(view, this.extent);
    this.chosen = kept.scale <= whole(this.extent).scale ? undefined : { view: kept, end: this.extent.end };
  }

  /** Without `x`, round the cursor if it is on screen. */
  zoom(factor: number, x = xOf(this.view, this.cursor + 0.5)): void {
    this.show(zoomed(this.view, factor, x >= 0 && x <= this.width ? x : this.width / 2, this.extent));
  }

  pan(pixels: number): void {
    this.show({ ...this.view, start: this.view.start + pixels / this.view.scale });
  }

  showSpan(from: number, to: number): void {
    this.show(spanning(from, to, this.extent));
  }

  revealCursor(): void {
    const view = revealing(this.view, this.cursor, this.extent);
    if (view !== this.view) this.show(view);
  }

  /** Moves to the next of these rising times, or the one before, going round at the end. Gives its place. */
  step(times: ArrayLike<number>, direction: 1 | -1): number | undefined {
    const all = Array.from(times, Math.floor);
    if (all.length === 0) return undefined;
    const later = all.findIndex((time) => (direction > 0 ? time > this.cursor : time >= this.cursor));
    const place = ((later < 0 ? all.length : later) - Number(direction < 0) + all.length) % all.length;
    this.cursor = all[place];
    return place;
  }

  toggleMarker(): void {
    const { markers } = shown.layout;
    const others = markers.filter((time) => time !== this.cursor);
    shown.arrange({
      markers: others.length < markers.length ? others : [...markers, this.cursor].sort((a, b) => a - b),
    });
  }

  /** Such as `122` or `1.5 µs`. */
  describe = (time: number): string => {
    const [, size, unit] = /^([\d.]+) ?(\w+)$/.exec(shown.recording?.timescale ?? '') ?? [];
    const place = UNITS.indexOf(unit?.replace('u', 'µ'));
    if (place < 0 || time === 0) return String(time);
    const amount = time * Number(size);
    const steps = Math.max(0, Math.min(UNITS.length - 1 - place, Math.floor(Math.log10(amount) / 3)));
    return `${Number((amount / 1000 ** steps).toPrecision(15))} ${UNITS[place + steps]}`;
  };
}
