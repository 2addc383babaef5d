// What can be done to the picked rows.
import type { TextReading } from '../../src-main/trace/decode';
import { api } from '../state/api';
import { ask } from '../state/ask.svelte';
import { copyText } from '../state/notices.svelte';
import { shared } from '../state/shared.svelte';
import { type Line, moved } from './lines';
import type { WaveSession } from './session.svelte';
import { type RowSpec, shown } from './shown.svelte';

export function changeRows(rows: RowSpec[], change: Partial<RowSpec>): void {
  shown.arrange({ rows: shown.rows.map((row) => (rows.includes(row) ? { ...row, ...change } : row)) });
}

export const isOpen = ({ kind, title, rows }: Line): boolean =>
  kind === 'group' ? !shown.layout.foldedGroups.includes(title) : rows[0]?.bits !== undefined;

export const canOpen = ({ cache }: WaveSession, line: Line): boolean =>
  line.kind === 'group' || (line.kind === 'signal' && !!cache.get(line.request)?.bitNames.length);

export function toggleOpen(session: WaveSession, line: Line): void {
  const others = shown.layout.foldedGroups.filter((name) => name !== line.title);
  if (line.kind === 'group') shown.arrange({ foldedGroups: isOpen(line) ? [...others, line.title] : others });
  else if (line.kind === 'preview') session.pickRows(shown.addRows(session.preview ? [session.preview] : []));
  else if (line.kind === 'bit' || isOpen(line)) changeRows(line.rows, { bits: undefined });
  else if (canOpen(session, line)) changeRows(line.rows, { bits: session.cache.get(line.request)?.bitNames });
}

export function removeRows(session: WaveSession): void {
  const { pickedRows } = session;
  const place = shown.rows.indexOf(pickedRows[0]);
  shown.arrange({ rows: shown.rows.filter((row) => !pickedRows.includes(row)) });
  session.pickRows(shown.rows.slice(Math.min(place, shown.rows.length - 1)).slice(0, 1));
}

/** Before the line at `place`. Rows that land under a heading join its group, and a group that is moved stays whole. */
export function dropRows({ lines, picked, pickedRows }: WaveSession, place: number): void {
  const target = lines.slice(place).find(({ kind }) => kind === 'signal' || kind === 'group');
  const group = target?.kind === 'signal' ? target.rows[0].group : undefined;
  const hasGroup = picked.some(({ kind }) => kind === 'group');
  const before = target
    ? shown.rows.findIndex((row) => (hasGroup && group !== undefined ? row.group === group : row === target.rows[0]))
    : shown.rows.length;
  shown.arrange({ rows: moved(shown.rows, pickedRows, before, (row) => (hasGroup ? row.group : group)) });
}

/** At the edge of a group, a step first takes a row into it or out of it. */
export function nudgeRows({ picked, pickedRows }: WaveSession, direction: 1 | -1): void {
  const { rows } = shown;
  const edge = pickedRows[direction > 0 ? pickedRows.length - 1 : 0];
  const place = rows.indexOf(edge) + direction;
  const neighbour: RowSpec | undefined = rows[place];
  const hasGroup = picked.some(({ kind }) => kind === 'group');
  if (!hasGroup && neighbour?.group !== edge.group)
    return changeRows(pickedRows, { group: edge.group === undefined ? neighbour?.group : undefined });
  if (!neighbour) return;
  const passed =
    hasGroup && neighbour.group !== undefined ? rows.filter(({ group }) => group === neighbour.group) : [neighbour];
  const before = direction > 0 ? rows.indexOf(passed[passed.length - 1]) + 1 : rows.indexOf(passed[0]);
  shown.arrange({ rows: moved(rows, pickedRows, before, (row) => row.group) });
}

export function askForGroup({ pickedRows }: WaveSession): void {
  ask({
    title: 'Group rows',
    detail: 'An empty name takes them out of their group.',
    field: { label: 'Name', value: pickedRows[0].group ?? '' },
    action: 'Group',
    accept: (name) =>
      shown.arrange({
        rows: moved(shown.rows, pickedRows, shown.rows.indexOf(pickedRows[0]), () => name.trim() || undefined),
      }),
  });
}

export function askForBus(session: WaveSession): void {
  const lines = session.lines.filter((line) => session.picked.includes(line) && line.kind !== 'other');
  const parts = lines.flatMap(({ request }) => request?.signal ?? []);
  const { recording, source } = shown;
  let number = 1;
  while (
    [...shared.annotations.signals.map(({ name }) => name), ...shown.rows.map(({ signal }) => signal)].includes(
      `bus${number}`,
    )
  )
    number++;
  ask({
    title: 'Build a bus',
    detail: `The top row is the most significant.${recording ? '' : ' The name works in goals and in every view.'}`,
    field: { label: 'Name', value: `bus${number}` },
    action: 'Build',
    async accept(typed) {
      const name = typed.trim();
      if (source) await api.waves.join({ source, name, parts });
      const place = shown.rows.findIndex((row) => lines[0].rows.includes(row));
      session.pickRows(shown.addRows([{ signal: name }], place < 0 ? undefined : place));
    },
  });
}

const COPIED = { bits: 'the bits', hex: 'the bits as hex', text: 'the text' };
export type CopyForm = keyof typeof COPIED;
export const COPY_FORMS = Object.keys(COPIED) as CopyForm[];

export async function copyReading(reading: TextReading, as: CopyForm): Promise<void> {
  if (shown.source) await copyText(await api.waves.spell({ source: shown.source, reading, as }), COPIED[as]);
}

/** The current row, between the cursor and the nearest marker if there is one. */
export function readingOfRow({ current, currentData, timeline }: WaveSession): TextReading {
  const span = timeline.isInCycles ? timeline.markedSpan : undefined;
  const { signal = '', isReversed } = current?.request ?? {};
  return {
    signal,
    from: 0,
    ...span,
    characterBits: currentData?.row.width === 7 ? 7 : 8,
    leastSignificantFirst: isReversed,
  };
}
