import { itemsOf } from '../../base/graph';
import { type NetId, typeOf } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import { netNamer, wiringOf } from '../schematic/context';
import { nearestFirst } from '../schematic/sheet';

export interface FrameRow {
  net: NetId;
  name: string;
  kind: 'target' | 'input' | 'state' | 'logic';
}

const inNaturalOrder = (rows: FrameRow[]): FrameRow[] => {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return rows.sort((a, b) => compare(a.name, b.name));
};

/** The targets, and the free inputs, state and logic (nearest first) that they depend on in any cycle. */
export function frameRows(design: Design, targets: NetId[]): FrameRow[] {
  const { netlist, clocking } = design;
  const wiring = wiringOf(netlist, true);
  const nameOf = netNamer(design);
  const rows = (kind: FrameRow['kind'], nets: NetId[]): FrameRow[] =>
    [...new Set(nets)]
      .filter((net) => kind === 'target' || !targets.includes(net))
      .map((net) => ({ net, kind, name: nameOf(net) }));
  const cells = nearestFirst(wiring, targets, { direction: 'fanin', throughFlops: true });
  const read = new Set(
    [...targets, ...cells.flatMap((cell) => wiring.netsOf(cell, 'fanin'))].map((net) => wiring.sources[net]),
  );
  const driven = cells.flatMap((cell) => wiring.netsOf(cell, 'fanout')).filter((net) => read.has(net));
  const isState = (net: NetId): boolean => typeOf(netlist, itemsOf(netlist.drivers, net)[0]).storage !== undefined;
  return [
    ...rows('target', targets),
    ...rows(
      'input',
      clocking.freeInputs.filter((net) => read.has(net)),
    ),
    ...inNaturalOrder(rows('state', driven.filter(isState))),
    ...rows(
      'logic',
      driven.filter((net) => !isState(net)),
    ),
  ];
}
