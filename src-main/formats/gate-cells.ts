import type { CellType } from '../cells/cell-type';
import { gateType, muxType, threeStateType } from '../cells/generic';
import type { Logic } from '../cells/logic';
import { FLOATING, type GateGraph, type Wire } from '../expression/gate-graph';
import { NET_ONE, type NetId } from '../netlist/netlist';

/** Adds a cell with one output, and returns the new net on it. */
export type AddGate = (type: CellType, ...inputs: NetId[]) => NetId;

/** Makes cells of the gates behind these wires, and returns their nets. A wire that is always z stays FLOATING. */
export function addGateCells(graph: GateGraph, wires: Wire[], addGate: AddGate): NetId[] {
  if (wires.every((wire) => wire >= FLOATING)) return wires;
  const cells: Logic<NetId> = {
    constant: (value) => graph.constant(value),
    not: (a) => addGate(gateType('not'), a),
    and: (a, b) => addGate(gateType('and', 2), a, b),
    or: (a, b) => addGate(gateType('or', 2), a, b),
    xor: (a, b) => addGate(gateType('xor', 2), a, b),
    mux: (select, whenOne, whenZero) => addGate(muxType(), whenZero, whenOne, select),
  };
  const parts = wires.map((wire) => graph.drive(wire)).flatMap(({ enable, data }) => [enable, data]);
  const nets = graph.schedule(parts).evaluate(cells, (net) => net);
  return wires.map((wire, index) => {
    const [enable, data] = [nets[2 * index], nets[2 * index + 1]];
    return wire === FLOATING ? wire : enable === NET_ONE ? data : addGate(threeStateType(false, 1), data, enable);
  });
}
