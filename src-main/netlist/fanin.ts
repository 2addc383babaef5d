import type { CellType } from '../cells/cell-type';
import { type Expression, variablesOf } from '../cells/expression';
import { type CellId, type NetId, type Netlist, NO_NET } from './netlist';

/** 1 for each net and cell that a walk has reached. */
export interface Reach {
  nets: Uint8Array;
  cells: Uint8Array;
}

/** Picks the input pins through which a walk may pass a cell. */
export type PinChoice = (type: CellType) => number[];

export const everyInputPin: PinChoice = (type) => type.inputs.map((_, pin) => pin);

export function pinsReadBy(type: CellType, ...trees: (Expression | undefined)[]): number[] {
  const read = new Set(trees.flatMap((tree) => (tree ? variablesOf(tree) : [])));
  return type.inputs.flatMap((name, pin) => (read.has(name) ? pin : []));
}

/** The nets on the chosen pins of every cell, with repeats. */
export function netsOnPins(netlist: Netlist, choice: PinChoice): NetId[] {
  const { cellTypeIndex, pins } = netlist;
  const pinsByType = netlist.types.map(choice);
  const nets: NetId[] = [];
  for (let cell = 0; cell < cellTypeIndex.length; cell++) {
    const chosen = pinsByType[cellTypeIndex[cell]];
    for (let index = 0; index < chosen.length; index++) nets.push(pins.items[pins.start[cell] + chosen[index]]);
  }
  return nets;
}

const emptyReach = (netlist: Netlist): Reach => ({
  nets: new Uint8Array(netlist.netNames.length),
  cells: new Uint8Array(netlist.cellNames.length),
});

/** The roots, their drivers, the nets on the chosen pins of those, and so on. */
export function fanin(netlist: Netlist, roots: Iterable<NetId>, choice: PinChoice): Reach {
  const { cellTypeIndex, drivers, pins } = netlist;
  const pinsByType = netlist.types.map(choice);
  const reach = emptyReach(netlist);
  const pending = [...roots];
  while (pending.length > 0) {
    const net = pending.pop() as NetId;
    if (reach.nets[net]) continue;
    reach.nets[net] = 1;
    for (let at = drivers.start[net]; at < drivers.start[net + 1]; at++) {
      const cell = drivers.items[at];
      reach.cells[cell] = 1;
      const chosen = pinsByType[cellTypeIndex[cell]];
      for (let index = 0; index < chosen.length; index++) pending.push(pins.items[pins.start[cell] + chosen[index]]);
    }
  }
  return reach;
}

/** The roots, the cells that read them on a chosen pin, the outputs of those, and so on. */
export function fanout(netlist: Netlist, roots: Iterable<NetId>, choice: PinChoice): Reach {
  const { cellTypeIndex, loads, pins, types } = netlist;
  const pinsByType = types.map(choice);
  const reach = emptyReach(netlist);
  const pending = [...roots];
  while (pending.length > 0) {
    const net = pending.pop() as NetId;
    if (net === NO_NET || reach.nets[net]) continue;
    reach.nets[net] = 1;
    for (let at = loads.start[net]; at < loads.start[net + 1]; at++) {
      const cell = loads.items[at];
      const first = pins.start[cell];
      if (reach.cells[cell] || !pinsByType[cellTypeIndex[cell]].some((pin) => pins.items[first + pin] === net))
        continue;
      reach.cells[cell] = 1;
      const firstOutput = first + types[cellTypeIndex[cell]].inputs.length;
      for (let pin = firstOutput; pin < pins.start[cell + 1]; pin++) pending.push(pins.items[pin]);
    }
  }
  return reach;
}

/** The ids whose mark is set, in rising order. */
export function marked(marks: Uint8Array): (CellId | NetId)[] {
  const ids: number[] = [];
  for (let id = marks.indexOf(1); id >= 0; id = marks.indexOf(1, id + 1)) ids.push(id);
  return ids;
}
