import { type Adjacency, strongComponents } from '../base/graph';
import type { CellType } from '../cells/cell-type';
import { variablesOf } from '../cells/expression';
import { type CellId, type NetId, type Netlist, NO_NET } from './netlist';

type Cells = Pick<Netlist, 'types' | 'cellTypeIndex' | 'pins'>;

/** The input pins that a cell's outputs follow at once, without passing through its storage. */
export function combinationalPins(type: CellType): number[] {
  const trees = type.outputs.flatMap((output) => (output.enable ? [output.function, output.enable] : output.function));
  const read = new Set(trees.flatMap(variablesOf));
  return type.inputs.flatMap((name, pin) => (!type.storage || read.has(name) ? pin : []));
}

/** Net to the cells that touch it with one of the pins that `pinsOf` picks, each cell once. */
function cellsByNet(cells: Cells, netCount: number, pinsOf: (type: CellType) => number[]): Adjacency {
  const { cellTypeIndex, pins } = cells;
  const pinsByType = cells.types.map(pinsOf);
  const forEachTouch = (visit: (net: NetId, cell: CellId) => void): void => {
    const lastCell = new Int32Array(netCount).fill(-1);
    for (let cell = cellTypeIndex.length - 1; cell >= 0; cell--) {
      const picked = pinsByType[cellTypeIndex[cell]];
      for (let index = 0; index < picked.length; index++) {
        const net = pins.items[pins.start[cell] + picked[index]];
        if (net === NO_NET || lastCell[net] === cell) continue;
        lastCell[net] = cell;
        visit(net, cell);
      }
    }
  };
  const start = new Int32Array(netCount + 1);
  forEachTouch((net) => start[net]++);
  for (let net = 1; net <= netCount; net++) start[net] += start[net - 1];
  const items = new Int32Array(start[netCount]);
  forEachTouch((net, cell) => (items[--start[net]] = cell));
  return { start, items };
}

/** Cell to the cells whose outputs its own outputs follow at once. */
export function combinationalFanins(cells: Cells, drivers: Adjacency): Adjacency {
  const { cellTypeIndex, pins } = cells;
  const pinsByType = cells.types.map(combinationalPins);
  const start = new Int32Array(cellTypeIndex.length + 1);
  const items: CellId[] = [];
  for (let cell = 0; cell < cellTypeIndex.length; cell++) {
    const picked = pinsByType[cellTypeIndex[cell]];
    for (let index = 0; index < picked.length; index++) {
      const net = pins.items[pins.start[cell] + picked[index]];
      for (let at = drivers.start[net]; at < drivers.start[net + 1]; at++) items.push(drivers.items[at]);
    }
    start[cell + 1] = items.length;
  }
  return { start, items: new Int32Array(items) };
}

export function connect(cells: Cells, netCount: number): Pick<Netlist, 'drivers' | 'loads' | 'order'> {
  const drivers = cellsByNet(cells, netCount, (type) => type.outputs.map((_, index) => type.inputs.length + index));
  const loads = cellsByNet(cells, netCount, (type) => type.inputs.map((_, index) => index));
  const { order, isOnCycle } = strongComponents(combinationalFanins(cells, drivers));
  return { drivers, loads, order: order.filter((cell) => !isOnCycle[cell]) };
}
