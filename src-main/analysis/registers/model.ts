// What the search for registers finds. All plain data, so that it can pass between processes.
import type { CellId, NetId } from '../../netlist/netlist';

/** `register` is several flops and `flag` one, of which nothing more was recognised. */
export type RegisterKind = 'shift register' | 'counter' | 'LFSR' | 'sticky flag' | 'register' | 'flag';

/** Flops and latches that belong together. */
export interface NamedFlops {
  name: string;
  /** Bit 0 first: a shift register's first stage, or a counter's fastest bit. */
  flops: CellId[];
}

export interface RegisterGroup extends NamedFlops {
  /** For each flop, the net that shows its bit. A `Signal` lists them the other way round. */
  nets: NetId[];
  kind: RegisterKind;
  /** A sentence on what it does, such as "Counts 0 to 10 and starts again." */
  description: string;
  /** How the kind was checked. Absent for `register` and `flag`. */
  checkedBy?: 'proof' | 'simulation';
}

/** A box of the block diagram: a group by its index, or a port by its index in the netlist. */
export type Block = { group: number } | { port: number };

/** `from` reaches `to` through logic alone. `control` means that it decides when `to` loads or clears. */
export interface BlockEdge {
  from: Block;
  to: Block;
  role: 'data' | 'control';
}

export interface Structure {
  /** Every flop and latch is in exactly one. Clock gates are in none. */
  groups: RegisterGroup[];
  /** None for the clock and the reset, and none from a group to itself. */
  edges: BlockEdge[];
}

/** The states that a small group can reach from reset if all else is free. A state's bit 0 is the group's first flop. */
export interface StateDiagram {
  states: number[];
  /** Several if reset leaves some bits unknown. */
  initial: number[];
  /** `condition` is a Verilog expression over other nets: empty for always, absent where it is too long to read. */
  transitions: { from: number; to: number; condition?: string }[];
  /** False if transitions were found by random simulation, so that a rare one may be missing. */
  isComplete: boolean;
}
