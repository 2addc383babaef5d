// The stretch of the time axis that is on screen.

export interface Viewport {
  /** The time at the left edge. It is below 0 while the margin before the trace shows. */
  start: number;
  /** Pixels for each unit of time. */
  scale: number;
}

export interface Extent {
  /** Where the trace ends, in cycles or in a recording's own time. */
  end: number;
  width: number;
  /** Pixels before time 0, in which the reset is drawn. */
  margin: number;
}

const MOST_PIXELS_A_UNIT = 160;
const END_MARGIN = 8;

export const xOf = ({ start, scale }: Viewport, time: number): number => (time - start) * scale;
export const timeAt = ({ start, scale }: Viewport, x: number): number => start + x / scale;

const leastScale = ({ end, width, margin }: Extent): number =>
  Math.min(MOST_PIXELS_A_UNIT / 2, Math.max(1, width - margin - END_MARGIN) / Math.max(1, end));

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The nearest viewport that neither leaves the trace nor shows it smaller than the window. */
export function confined({ start, scale }: Viewport, extent: Extent): Viewport {
  const kept = clamp(scale, leastScale(extent), MOST_PIXELS_A_UNIT);
  return { scale: kept, start: clamp(start, -extent.margin / kept, extent.end - (extent.width - END_MARGIN) / kept) };
}

export const whole = (extent: Extent): Viewport => confined({ start: 0, scale: 0 }, extent);

/** Keeps the time under `x` where it is. */
export function zoomed(view: Viewport, factor: number, x: number, extent: Extent): Viewport {
  const { scale } = confined({ ...view, scale: view.scale * factor }, extent);
  return confined({ scale, start: timeAt(view, x) - x / scale }, extent);
}

export const spanning = (from: number, to: number, extent: Extent): Viewport =>
  confined({ start: from, scale: extent.width / (to - from) }, extent);

/** Moves only if the time is off screen, and then centres it. */
export function revealing(view: Viewport, time: number, extent: Extent): Viewport {
  if (xOf(view, time) >= 0 && xOf(view, time + 1) <= extent.width) return view;
  return confined({ ...view, start: time - extent.width / view.scale / 2 }, extent);
}

/** 1, 2 or 5 times a power of ten: the least that leaves `pixels` between ticks. */
export function tickStep({ scale }: Viewport, pixels: number): number {
  const least = Math.max(1, pixels / scale);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
