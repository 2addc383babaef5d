import type { Literal } from '../../circuit/aig';
import { substitute, type System, type Witness, withoutUnused } from '../system/system';

/** A smaller system with the same answer, and what it takes to get back to the original. */
export interface Reduced {
  system: System;
  original: System;
  /** Inputs kept at one value. */
  held: Map<Literal, 0 | 1>;
  /** Those of them that were held because the other value only wastes a cycle. */
  stalling: Literal[];
  /** Registers that always equal a constant or another register. */
  merged: Map<Literal, Literal>;
}

export const unreduced = (system: System): Reduced => ({
  system: withoutUnused(system),
  original: system,
  held: new Map(),
  stalling: [],
  merged: new Map(),
});

export function holdInputs(reduced: Reduced, values: Map<Literal, 0 | 1>): Reduced {
  if (values.size === 0) return reduced;
  const system = withoutUnused(substitute(reduced.system, values));
  return { ...reduced, system, held: new Map([...reduced.held, ...values]) };
}

export function mergeRegisters(reduced: Reduced, equals: Map<Literal, Literal>): Reduced {
  if (equals.size === 0) return reduced;
  const system = withoutUnused(substitute(reduced.system, equals));
  return { ...reduced, system, merged: new Map([...reduced.merged, ...equals]) };
}

export function restoreWitness({ held }: Reduced, witness: Witness): Witness {
  const values = new Map(witness.values);
  for (const [input, value] of held) values.set(input, new Uint8Array(witness.frameCount).fill(value));
  return { ...witness, values };
}
