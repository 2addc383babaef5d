import type { CellType, Storage } from '../cells/cell-type';
import { variable } from '../cells/expression';
import type { CellId, NetId, Netlist } from './netlist';

/** What a cell remembers. A bus keeper acts as a latch that is always open and feeds its net while that floats. */
export function storageOf(type: CellType): Storage | undefined {
  if (!type.isKeeper) return type.storage;
  return { kind: 'latch', clock: { op: 'const', value: true }, data: variable(type.inputs[0]) };
}

export function cellsOfType(netlist: Netlist, isWanted: (type: CellType) => unknown): CellId[] {
  const { cellTypeIndex } = netlist;
  const wanted = netlist.types.map(isWanted);
  const cells: CellId[] = [];
  if (!wanted.some(Boolean)) return cells;
  for (let cell = 0; cell < cellTypeIndex.length; cell++) if (wanted[cellTypeIndex[cell]]) cells.push(cell);
  return cells;
}

export function keepersByNet(netlist: Netlist): Map<NetId, CellId> {
  const { start, items } = netlist.pins;
  return new Map(cellsOfType(netlist, (type) => type.isKeeper).map((cell) => [items[start[cell]], cell]));
}
