import type { Stream, TextReading } from '../../src-main/trace/decode';
import type { MenuItem } from '../widgets/menu';
import { COPY_FORMS, copyReading } from '../waveform/row-actions';
import type { WaveSession } from '../waveform/session.svelte';
import { shown } from '../waveform/shown.svelte';

/** Such as "I, cycles 0–120 while enable". */
export function describeStream({ signal, from, to, enable }: Stream): string {
  const cycles = to !== undefined ? `, cycles ${from}–${to}` : from > 0 ? `, from cycle ${from}` : '';
  return `${signal}${cycles}${enable ? ` while ${enable.level ? '' : '!'}${enable.signal}` : ''}`;
}

/** Where the settings start when nothing was guessed. */
export const firstStream = ({ current }: WaveSession): Stream => ({
  signal: current?.request?.signal ?? shown.rows.at(-1)?.signal ?? '',
  from: 0,
});

export const copyMenu = (reading: TextReading): MenuItem[] =>
  COPY_FORMS.map((as) => ({ title: `Copy as ${as}`, run: () => copyReading(reading, as) }));
