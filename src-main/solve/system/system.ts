// The one question that every technique answers: can `target` be 1 on a run that keeps `constraint`?
// All systems made from one circuit share its graph, and a variable keeps its literal through every reduction,
// so that a witness for a reduced system is one for the original.
import type { Aig, Literal } from '../../circuit/aig';
import type { Register } from '../../circuit/circuit';
import { copyWith } from './graph-walks';

export interface System {
  graph: Aig;
  inputs: Literal[];
  /** The solver chooses the first value of a register whose `initial` is X. */
  registers: Register[];
  /** Holds in every frame up to the target's, or up to the horizon if that is later. */
  constraint: Literal;
  target: Literal;
  /** The last frame that a timed assumption speaks of, or -1. */
  horizon: number;
  /** Is 1 from the horizon on. */
  isPastHorizon: Literal;
  /** Further signals that the caller wants to read in each frame. */
  observed: Literal[];
}

export interface Witness {
  /** The frame in which the target holds. */
  cycle: number;
  frameCount: number;
  /** An input's value in each frame, or a register's first value. Those left out do not matter, and count as 0. */
  values: Map<Literal, Uint8Array>;
}

export const valueIn = (witness: Witness, variable: Literal, frame: number): 0 | 1 =>
  witness.values.get(variable)?.[frame] ? 1 : 0;

const outputsOf = (system: System): Literal[] => [
  system.constraint,
  system.target,
  system.isPastHorizon,
  ...system.observed,
];

export const rootsOf = (system: System): Literal[] =>
  outputsOf(system).concat(system.registers.map(({ next }) => next));

/** Drops the inputs and registers that cannot affect anything asked for, however many frames pass. */
export function withoutUnused(system: System): System {
  const { fanins, nodeCount } = system.graph;
  const nextOf = new Int32Array(nodeCount);
  for (const { current, next } of system.registers) nextOf[current >> 1] = next;
  const isUsed = new Uint8Array(nodeCount);
  const pending = outputsOf(system);
  while (pending.length > 0) {
    const node = (pending.pop() as Literal) >> 1;
    if (isUsed[node]) continue;
    isUsed[node] = 1;
    if (fanins[2 * node] === 0) pending.push(nextOf[node]);
    else pending.push(fanins[2 * node], fanins[2 * node + 1]);
  }
  return {
    ...system,
    inputs: system.inputs.filter((input) => isUsed[input >> 1]),
    registers: system.registers.filter(({ current }) => isUsed[current >> 1]),
  };
}

/** The system with these inputs and registers replaced. No replacement may depend on a replaced variable. */
export function substitute(system: System, replacements: ReadonlyMap<Literal, Literal>): System {
  const copyOf = copyWith(system.graph, rootsOf(system), replacements);
  return {
    ...system,
    inputs: system.inputs.filter((input) => !replacements.has(input)),
    registers: system.registers
      .filter(({ current }) => !replacements.has(current))
      .map((register) => ({ ...register, next: copyOf(register.next) })),
    constraint: copyOf(system.constraint),
    target: copyOf(system.target),
    isPastHorizon: copyOf(system.isPastHorizon),
    observed: system.observed.map(copyOf),
  };
}
