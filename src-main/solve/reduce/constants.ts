// Finds registers that never leave their first value, by running the circuit on unknown inputs until the set of
// unknown registers stops growing. It needs no solver, and often removes whole modes that a goal's assumptions rule out.
import { X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import { Evaluator, initialState } from '../system/evaluator';
import { conjunctsOf } from '../system/graph-walks';
import type { System } from '../system/system';

/** Each round can free as little as one register, so very long chains are given up on. */
const MOST_GATE_VISITS = 20_000_000;

export function findConstantRegisters(system: System): Map<Literal, Literal> {
  const evaluator = new Evaluator(system);
  const state = initialState(system);
  const constants = new Map<Literal, Literal>();
  for (let visits = 0, hasChanged = true; hasChanged; visits += evaluator.gates.length + state.length) {
    if (visits > MOST_GATE_VISITS) return constants;
    evaluator.setState(state);
    evaluator.run();
    const next = evaluator.stateAfter();
    hasChanged = false;
    for (let index = 0; index < state.length; index++) {
      if (state[index] === X || state[index] === next[index]) continue;
      state[index] = X;
      hasChanged = true;
    }
  }
  system.registers.forEach(({ current }, index) => state[index] !== X && constants.set(current, state[index]));
  return constants;
}

/** Inputs to which the constraint gives one value in every frame. */
export function findAssumedInputs({ graph, inputs, constraint }: System): Map<Literal, 0 | 1> {
  const isInput = new Set(inputs);
  const assumed = conjunctsOf(graph, constraint).filter((literal) => isInput.has(literal & ~1));
  return new Map(assumed.map((literal) => [literal & ~1, literal & 1 ? 0 : 1]));
}
