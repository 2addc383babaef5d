import { variablesOf } from '../cells/expression';
import { type CellType, STATE } from '../cells/cell-type';
import { CONSTANT_NET_COUNT, type Netlist } from './netlist';

export interface Counts {
  /** Those that a cell or a port touches. Constants and supplies are not nets. */
  nets: number;
  /** All but fill, tap, decap, endcap and diode cells: the sum of the next four. */
  logicCells: number;
  combinationalCells: number;
  flops: number;
  latches: number;
  clockGates: number;
  physicalCells: number;
  undrivenNets: number;
  /** How many there are of each type, the most common first. */
  cellTypes: [name: string, count: number][];
}

export function countsOf(netlist: Netlist): Counts {
  const { types, cellTypeIndex, drivers, loads, problems } = netlist;
  const countByType = new Int32Array(types.length);
  for (let cell = 0; cell < cellTypeIndex.length; cell++) countByType[cellTypeIndex[cell]]++;
  const byRole = { combinationalCells: 0, flops: 0, latches: 0, clockGates: 0 };
  const byName = new Map<string, number>();
  types.forEach((type, index) => {
    byRole[roleOf(type)] += countByType[index];
    byName.set(type.name, (byName.get(type.name) ?? 0) + countByType[index]);
  });

  const portNets = new Set(netlist.ports.flatMap((port) => port.nets));
  let nets = 0;
  for (let net = CONSTANT_NET_COUNT; net < netlist.netNames.length; net++) {
    if (drivers.start[net + 1] > drivers.start[net] || loads.start[net + 1] > loads.start[net] || portNets.has(net))
      nets++;
  }
  return {
    nets,
    logicCells: cellTypeIndex.length,
    ...byRole,
    physicalCells: netlist.physicalCellCount,
    undrivenNets: problems.filter(({ kind }) => kind === 'undriven' || kind === 'open-pin').length,
    cellTypes: [...byName].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)),
  };
}

function roleOf({ storage, outputs }: CellType): 'combinationalCells' | 'flops' | 'latches' | 'clockGates' {
  if (!storage) return 'combinationalCells';
  if (storage.kind === 'flop') return 'flops';
  const clockPins = variablesOf(storage.clock).filter((name) => name !== STATE);
  const passesClock = outputs.some((output) => variablesOf(output.function).some((name) => clockPins.includes(name)));
  return passesClock ? 'clockGates' : 'latches';
}
