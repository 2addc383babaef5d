import { checkLimit } from '../../base/limits';
import type { Logic } from '../../cells/logic';
import type { Scope } from '../../expression/condition';
import { parseAssumption } from '../../expression/parse';
import type { NetId } from '../../netlist/netlist';

/** A net's value in the cycle at hand, or in an earlier one. */
export type ValueAt<Value> = (net: NetId, cycle?: number) => Value;

/** Something that must hold in cycles `from` to `to`: an assumption, or one part of a flag constraint. */
export interface Requirement {
  text: string;
  nets: NetId[];
  from: number;
  /** Infinity if it holds in every cycle. */
  to: number;
  holds<Value>(logic: Logic<Value>, valueAt: ValueAt<Value>): Value;
}

export function assumptionRequirement(text: string, scope: Scope): Requirement {
  const { condition, cycles } = parseAssumption(text, scope);
  checkLimit('bound', cycles?.to ?? 0);
  return {
    text,
    nets: condition.nets,
    ...(cycles ?? { from: 0, to: Infinity }),
    holds: (logic, valueAt) => condition.holds(logic, (net) => valueAt(net)),
  };
}
