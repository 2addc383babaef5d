import { type Adjacency, itemsOf, strongComponents } from '../base/graph';
import { IntList } from '../base/int-list';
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

/** Net to the cells that touch it with an input pin, or with an output pin, each cell once. */
function cellsByNet({ types, cellTypeIndex, pins }: Cells, netCount: number, side: 'inputs' | 'outputs'): Adjacency {
  const inputCounts = Int32Array.from(types, (type) => type.inputs.length);
  const isInputs = side === 'inputs';
  const start = new Int32Array(netCount + 1);
  const lastCell = new Int32Array(netCount);
  const visitPins = (items?: Int32Array): void => {
    lastCell.fill(-1);
    for (let cell = cellTypeIndex.length - 1; cell >= 0; cell--) {
      const firstOutput = pins.start[cell] + inputCounts[cellTypeIndex[cell]];
      const end = isInputs ? firstOutput : pins.start[cell + 1];
      for (let pin = isInputs ? pins.start[cell] : firstOutput; pin < end; pin++) {
        const net = pins.items[pin];
        if (net === NO_NET || lastCell[net] === cell) continue;
        lastCell[net] = cell;
        if (items) items[--start[net]] = cell;
        else start[net]++;
      }
    }
  };
  visitPins();
  for (let net = 1; net <= netCount; net++) start[net] += start[net - 1];
  const items = new Int32Array(start[netCount]);
  visitPins(items);
  return { start, items };
}

/**
 * Cell to the cells whose outputs its own outputs follow at once. A net with several drivers is a vertex of its
 * own after the cells, or its loads times its drivers would be edges.
 */
function combinationalFanins({ types, cellTypeIndex, pins }: Cells, drivers: Adjacency): Adjacency {
  const pinsByType = types.map(combinationalPins);
  const sharedNets = new Map<NetId, number>();
  const start = new IntList();
  const items = new IntList();
  for (let cell = 0; cell < cellTypeIndex.length; cell++) {
    start.push(items.length);
    const picked = pinsByType[cellTypeIndex[cell]];
    for (let index = 0; index < picked.length; index++) {
      const net = pins.items[pins.start[cell] + picked[index]];
      const driverCount = drivers.start[net + 1] - drivers.start[net];
      if (driverCount > 1 && !sharedNets.has(net)) sharedNets.set(net, cellTypeIndex.length + sharedNets.size);
      if (driverCount > 0)
        items.push(driverCount > 1 ? (sharedNets.get(net) as number) : drivers.items[drivers.start[net]]);
    }
  }
  for (const net of sharedNets.keys()) {
    start.push(items.length);
    for (const cell of itemsOf(drivers, net)) items.push(cell);
  }
  start.push(items.length);
  return { start: start.toArray(), items: items.toArray() };
}

/** The cells of each combinational loop. */
export function loopsOf(cells: Cells, drivers: Adjacency): CellId[][] {
  const { cycles } = strongComponents(combinationalFanins(cells, drivers));
  return cycles.map((vertices) => vertices.filter((vertex) => vertex < cells.cellTypeIndex.length));
}

/** Storage first and the rest as they stand, if that is an order already, as it is in AIGER and many other files. */
function givenOrder({ types, cellTypeIndex, pins }: Cells, drivers: Adjacency): Int32Array | undefined {
  const isSource = types.map((type) => combinationalPins(type).length === 0);
  const order = new Int32Array(cellTypeIndex.length);
  let count = 0;
  for (let cell = 0; cell < order.length; cell++) if (isSource[cellTypeIndex[cell]]) order[count++] = cell;
  for (let cell = 0; cell < order.length; cell++) {
    if (isSource[cellTypeIndex[cell]]) continue;
    const firstOutput = pins.start[cell] + types[cellTypeIndex[cell]].inputs.length;
    for (let pin = pins.start[cell]; pin < firstOutput; pin++) {
      const net = pins.items[pin];
      const driverCount = drivers.start[net + 1] - drivers.start[net];
      if (driverCount === 0) continue;
      const driver = drivers.items[drivers.start[net]];
      if (driverCount > 1 || (driver >= cell && !isSource[cellTypeIndex[driver]])) return undefined;
    }
    order[count++] = cell;
  }
  return order;
}

function sortedOrder(cells: Cells, drivers: Adjacency): Int32Array {
  const { order, isOnCycle, cycles } = strongComponents(combinationalFanins(cells, drivers));
  const cellCount = cells.cellTypeIndex.length;
  if (cycles.length === 0 && order.length === cellCount) return order;
  return order.filter((vertex) => vertex < cellCount && !isOnCycle[vertex]);
}

export function connect(cells: Cells, netCount: number): Pick<Netlist, 'drivers' | 'loads' | 'order'> {
  const drivers = cellsByNet(cells, netCount, 'outputs');
  const loads = cellsByNet(cells, netCount, 'inputs');
  return { drivers, loads, order: givenOrder(cells, drivers) ?? sortedOrder(cells, drivers) };
}
