// A netlist as a transition system: one step is one whole cycle, whatever the clocking inside it.
import type { Bit } from '../cells/logic';
import type { CellId, NetId } from '../netlist/netlist';
import type { Aig, Literal } from './aig';

/** How a design is clocked and reset, found from structure or set by the user. */
export interface Clocking {
  clock?: NetId;
  reset?: { net: NetId; activeLevel: 0 | 1 };
  /** Every other input bit, in port order, left to right. */
  freeInputs: NetId[];
}

export interface Register {
  /** A variable of the graph. */
  current: Literal;
  next: Literal;
  /** The value in cycle 0: X where reset leaves it unknown. */
  initial: Bit;
  /** The flop or latch whose state this is. Absent on bookkeeping, such as the last level of a second clock. */
  cell?: CellId;
}

/** Only what the root nets depend on, over any number of cycles. */
export interface Circuit {
  graph: Aig;
  /** Variables: the free inputs. */
  inputs: { net: NetId; literal: Literal }[];
  registers: Register[];
  /** Variables: each undriven net is one unknown constant. */
  undriven: { net: NetId; literal: Literal }[];
  /** Variables that take an unknown value afresh in each cycle: contention, floating buses, x constants. */
  noise: Literal[];
  /** The value of each root net at the moment of sampling. */
  roots: Map<NetId, Literal>;
}
