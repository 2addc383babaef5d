// What the Layout view shows, and in which colours.
import * as z from 'zod';
import type { Die } from '../../src-main/layout/die';
import { preference } from '../state/kept.svelte';
import { theme } from '../state/theme.svelte';

/** Things that can be switched like layers. No layer's name starts with a space. */
export const CELLS = ' Cells';
export const LABELS = ' Labels';
export const VALUES = ' Flop values';
export const SUPPLIES = ' Supplies';
export const FILL = ' Fill';
export const EXTRAS = [CELLS, LABELS, VALUES, SUPPLIES, FILL];

const hidden = preference('layout.hidden', z.array(z.string()), [FILL]);

export const display = {
  hasPanel: preference('layout.panel', z.boolean(), true),

  isShown: (name: string): boolean => !hidden.value.includes(name),

  setShown(names: string[], isShown: boolean): void {
    hidden.value = [...hidden.value.filter((name) => !names.includes(name)), ...(isShown ? [] : names)];
  },
};

/** Neighbours differ in hue, and green is left to the value 1 for as long as there are others. */
const CONDUCTOR_COLORS = [
  'wire',
  'series-1',
  'series-4',
  'series-6',
  'series-2',
  'series-5',
  'series-7',
  'series-8',
  'series-3',
];

/** By layer. A cut has the colour of the conductor above it. */
export function layerColors({ layers }: Die): string[] {
  let conductors = 0;
  return layers.map(({ isCut }) =>
    theme.color(CONDUCTOR_COLORS[(isCut ? conductors : conductors++) % CONDUCTOR_COLORS.length]),
  );
}
