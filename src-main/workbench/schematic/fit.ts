// How much of a cone can be read in a pane, judged without laying it out.
import type { CellId } from '../../netlist/netlist';
import { type DrawingContext, drawSheet } from './drafter';
import type { Drawing, Sheet } from './drawing';
import type { ConeTree } from './sheet';

export interface Room {
  rows: number;
  columns: number;
}

/** A tree is about as high as it has leaves. */
function countWithinRows(tree: ConeTree, { rows, columns }: Room): number {
  const leaves = new Set<CellId | undefined>();
  let count = 0;
  for (const [cell, parent] of tree) {
    leaves.add(cell).delete(parent);
    // The cells on the nets themselves are worth some scrolling.
    if (leaves.size > (parent === undefined ? 2 * rows : rows) || count >= rows * columns) break;
    count++;
  }
  return count;
}

function columnsOf({ parts, wires }: Drawing): number {
  const columns = parts.map(() => 1);
  const forward = wires.filter(({ isFeedback }) => !isFeedback).sort((a, b) => a.to.part - b.to.part);
  for (const { from, to } of forward) columns[to.part] = Math.max(columns[to.part], columns[from.part] + 1);
  return Math.max(0, ...columns);
}

/** A cone that is small, or nearly fits, is taken whole. */
export function countThatFits(context: DrawingContext, empty: Sheet, tree: ConeTree, room: Room): number {
  const cells = [...tree.keys()].slice(0, countWithinRows(tree, room));
  while (cells.length > room.rows && columnsOf(drawSheet(context, { ...empty, cells })) > room.columns)
    cells.length = Math.floor(0.9 * cells.length);
  return tree.size <= Math.max(2 * room.rows, 1.25 * cells.length) ? tree.size : cells.length;
}
