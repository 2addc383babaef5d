import type { Logic } from '../cells/logic';
import type { NetId, Signal } from '../netlist/netlist';

/** The names that an expression may use. */
export interface Scope {
  find(name: string): Signal | undefined;
  names(): Iterable<string>;
}

/** A Verilog expression over a design's nets, ready to be evaluated in any logic. */
export interface NetExpression {
  text: string;
  /** The nets that it reads. */
  nets: NetId[];
  /** Its value, most significant bit first. */
  bits<Value>(logic: Logic<Value>, valueOf: (net: NetId) => Value): Value[];
  /** Whether its value is not zero. */
  holds<Value>(logic: Logic<Value>, valueOf: (net: NetId) => Value): Value;
}

export interface Assumption {
  condition: NetExpression;
  /** Inclusive. Absent if it holds in every cycle. */
  cycles?: { from: number; to: number };
}
