import { bitName, type NetId, type Netlist } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import { cached } from '../open-design';
import type { DrawingContext } from './drafter';
import { Wiring } from './wiring';

const withBuffers = cached((netlist: Netlist) => new Wiring(netlist, false));
const withoutBuffers = cached((netlist: Netlist) => new Wiring(netlist, true));

export const wiringOf = (netlist: Netlist, hidesBuffers: boolean): Wiring =>
  hidesBuffers ? withoutBuffers(netlist) : withBuffers(netlist);

const userNamesOf = ({ userSignals = [] }: Design): Map<NetId, string> =>
  new Map(userSignals.flatMap((signal) => signal.nets.map((net, place) => [net, bitName(signal, place)] as const)));

export const drawingContext = (design: Design, hidesBuffers: boolean): DrawingContext => ({
  wiring: wiringOf(design.netlist, hidesBuffers),
  clocking: design.clocking,
  userNames: userNamesOf(design),
});

/** Gives the user's name for a net, or else the netlist's. */
export function netNamer(design: Design): (net: NetId) => string {
  const userNames = userNamesOf(design);
  return (net) => userNames.get(net) ?? design.netlist.netNames[net];
}
