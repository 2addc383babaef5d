import { theme } from '../../state/theme.svelte';

const TOKENS = {
  canvas: 'canvas',
  surface: 'surface',
  grid: 'grid',
  border: 'border',
  tick: 'border-strong',
  text: 'text',
  muted: 'text-muted',
  accent: 'accent',
  accentFill: 'accent-fill',
  onAccent: 'on-accent',
  selected: 'accent-soft',
  high: 'value-one',
  clock: 'value-zero',
  other: 'wire',
  word: 'series-1',
  unknown: 'value-x',
  floating: 'warning',
  free: 'dont-care',
  goal: 'goal',
  reset: 'reset',
  marker: 'series-6',
  edited: 'series-4',
} as const;

export type Palette = Record<keyof typeof TOKENS, string> & {
  /** Diagonal lines, which mark don't-cares whatever colours a reader can tell apart. */
  hatch: CanvasPattern | string;
  font: string;
  monoFont: string;
};

const MONO_SIZE = 11;
/** JetBrains Mono's advance, which spares measuring each label. */
export const CHARACTER_WIDTH = 0.6 * MONO_SIZE;

function hatchOf(color: string): CanvasPattern | string {
  const side = 6;
  const tile = new OffscreenCanvas(side, side).getContext('2d');
  if (!tile) return color;
  tile.fillStyle = color;
  for (let step = 0; step < side; step++) tile.fillRect(step, side - 1 - step, 1, 1);
  return tile.createPattern(tile.canvas, 'repeat') ?? color;
}

/** Reactive: it reads the theme. */
export function readPalette(): Palette {
  const colors = Object.fromEntries(Object.entries(TOKENS).map(([use, token]) => [use, theme.color(token)]));
  return {
    ...(colors as Record<keyof typeof TOKENS, string>),
    hatch: hatchOf(colors.free),
    font: `500 10.5px ${theme.color('font')}`,
    monoFont: `${MONO_SIZE}px ${theme.color('font-mono')}`,
  };
}
