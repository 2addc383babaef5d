// The rows as lines on screen: group headings, signals, the bits of unfolded buses, and what a row is compared with.
import type { RowRequest } from '../../src-main/workbench/waves/rows';
import type { NewRow, RowSpec } from './shown.svelte';

export interface Line {
  key: string;
  /** `preview` is the selected net, which has no row yet. `other` has the values that the line above is compared with. */
  kind: 'group' | 'signal' | 'bit' | 'other' | 'preview';
  title: string;
  depth: number;
  /** The rows that it stands for: a group's members, or its own. */
  rows: RowSpec[];
  /** Absent on a group. */
  request?: RowRequest;
}

export interface LineOptions {
  foldedGroups: string[];
  textSignals: string[];
  differingSignals: string[];
  otherTitle: string;
  preview?: NewRow;
}

export function linesOf(
  rows: RowSpec[],
  { foldedGroups, textSignals, differingSignals, otherTitle, preview }: LineOptions,
): Line[] {
  const lines: Line[] = [];
  const notationOf = (signal: string): RowRequest => ({ signal, radix: textSignals.includes(signal) ? 'text' : 'hex' });
  let heading: Line | undefined;
  for (const row of rows) {
    const { id, signal, group, bits = [], isReversed } = row;
    if (group !== heading?.title) {
      heading =
        group === undefined ? undefined : { key: `group ${id}`, kind: 'group', title: group, depth: 0, rows: [] };
      if (heading) lines.push(heading);
    }
    heading?.rows.push(row);
    if (group !== undefined && foldedGroups.includes(group)) continue;
    const depth = heading ? 1 : 0;
    const request = { signal, radix: row.radix ?? notationOf(signal).radix, isReversed };
    const short = (name: string): string => (name.startsWith(`${group}.`) ? name.slice(`${group}.`.length) : name);
    lines.push({ key: `${id}`, kind: 'signal', title: row.title ?? short(signal), depth, rows: [row], request });
    if (differingSignals.includes(signal))
      lines.push({ key: `${id} other`, kind: 'other', title: otherTitle, depth: depth + 1, rows: [row], request });
    for (const bit of bits)
      lines.push({
        key: `${id}:${bit}`,
        kind: 'bit',
        title: short(bit),
        depth: depth + 1,
        rows: [row],
        request: notationOf(bit),
      });
  }
  if (preview !== undefined)
    lines.push({
      key: 'preview',
      kind: 'preview',
      title: preview.title ?? preview.signal,
      depth: 0,
      rows: [],
      request: notationOf(preview.signal),
    });
  return lines;
}

/** Puts the rows before the one at `place`, in `group`. */
export function moved(
  rows: RowSpec[],
  moving: RowSpec[],
  place: number,
  group: (row: RowSpec) => string | undefined,
): RowSpec[] {
  const staying = (some: RowSpec[]): RowSpec[] => some.filter((row) => !moving.includes(row));
  return [
    ...staying(rows.slice(0, place)),
    ...moving.map((row) => ({ ...row, group: group(row) })),
    ...staying(rows.slice(place)),
  ];
}
