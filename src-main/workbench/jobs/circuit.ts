import { buildCircuit } from '../../circuit/build';
import type { Circuit } from '../../circuit/circuit';
import type { NetId } from '../../netlist/netlist';
import type { Design } from '../../solve/query';

/** The graph arrives without its methods. */
export const circuitJob = ({ netlist, clocking, nets }: Design & { nets: NetId[] }): Circuit =>
  buildCircuit(netlist, clocking, nets);
