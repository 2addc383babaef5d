import { InputError } from '../base/errors';
import { itemsOf } from '../base/graph';
import { listed } from '../base/words';
import { loopsOf } from './connectivity';
import {
  type CellId,
  cellPosition,
  CONSTANT_NET_COUNT,
  inputNets,
  type NetId,
  type Netlist,
  netPosition,
  outputNets,
  type Problem,
  typeOf,
} from './netlist';

export function findProblems(netlist: Netlist): Problem[] {
  const { drivers, loads, netNames, ports } = netlist;
  const isInput = new Uint8Array(netNames.length);
  const isOutput = new Uint8Array(netNames.length);
  for (const { direction, nets } of ports)
    for (const net of nets) (direction === 'input' ? isInput : isOutput)[net] = 1;

  const problems = findLoops(netlist);
  for (let net = 0; net < netNames.length; net++) {
    const isDrivenFromOutside = net < CONSTANT_NET_COUNT || isInput[net] === 1;
    const driverCount = drivers.start[net + 1] - drivers.start[net] + Number(isDrivenFromOutside);
    if (driverCount > 1 && (isDrivenFromOutside || !isThreeStateBus(netlist, net))) {
      problems.push(severalDrivers(netlist, net, isDrivenFromOutside));
    } else if (driverCount === 0 && (loads.start[net + 1] > loads.start[net] || isOutput[net])) {
      problems.push(undriven(netlist, net));
    }
  }
  return problems;
}

/** For work that needs the whole netlist: what an unknown cell or pin is wired to is missing from it. */
export function requireKnownCells({ problems }: Netlist): void {
  const unknown = problems.find(({ kind }) => kind === 'unknown-cell' || kind === 'unknown-pin');
  if (unknown) throw new InputError(unknown.message, unknown.position);
}

function isThreeStateBus(netlist: Netlist, net: NetId): boolean {
  return itemsOf(netlist.drivers, net).every(
    (cell) => typeOf(netlist, cell).outputs[outputNets(netlist, cell).indexOf(net)].enable,
  );
}

function severalDrivers(netlist: Netlist, net: NetId, isDrivenFromOutside: boolean): Problem {
  const cells = Array.from(itemsOf(netlist.drivers, net));
  const names = cells.map((cell) => netlist.cellNames[cell]);
  if (isDrivenFromOutside) names.unshift(net < CONSTANT_NET_COUNT ? 'a constant' : 'an input port');
  return {
    kind: 'several-drivers',
    message: `Net ${netlist.netNames[net]} is driven by ${listed(names)}. Give each driver a net of its own.`,
    position: cellPosition(netlist, cells[cells.length - 1]),
    nets: [net],
    cells,
  };
}

function undriven(netlist: Netlist, net: NetId): Problem {
  const cells = Array.from(itemsOf(netlist.loads, net));
  const readers = cells.length > 0 ? listed(cells.map((cell) => netlist.cellNames[cell])) : 'an output port';
  return {
    kind: 'undriven',
    message: `Nothing drives net ${netlist.netNames[net]}, which feeds ${readers}. It counts as an unknown constant.`,
    position: cells.length > 0 ? cellPosition(netlist, cells[0]) : netPosition(netlist, net),
    nets: [net],
    cells,
  };
}

function findLoops(netlist: Netlist): Problem[] {
  if (netlist.order.length === netlist.cellNames.length) return [];
  return loopsOf(netlist, netlist.drivers).map((cells: CellId[]): Problem => {
    cells.sort((a, b) => a - b);
    const read = new Set(cells.flatMap((cell) => Array.from(inputNets(netlist, cell))));
    const nets = cells.flatMap((cell) => Array.from(outputNets(netlist, cell)).filter((net) => read.has(net)));
    const names = listed(nets.map((net) => netlist.netNames[net]));
    return {
      kind: 'loop',
      message: `A combinational loop runs through ${names}. Break it with a flop or latch.`,
      position: cellPosition(netlist, cells[0]),
      nets,
      cells,
    };
  });
}
