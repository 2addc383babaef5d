// Ways to run a system along a witness with some of its choices changed. A choice is an input in one frame, or the
// first value of a register that has none of its own.
import { X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import { Formula, type Term } from '../encode/formula';
import { Unrolling } from '../encode/unrolling';
import { ALL_LANES, Evaluator } from '../system/evaluator';
import { type System, valueIn, type Witness } from '../system/system';

/** Returns the lanes in which the run surely succeeds. `choose` sets each choice in the evaluator. */
export function runChoices(
  system: System,
  { cycle, frameCount }: Witness,
  evaluator: Evaluator,
  choose: (variable: Literal, frame: number) => void,
  onFrame?: () => void,
): number {
  for (const { current, initial } of system.registers) {
    if (initial === X) choose(current, 0);
    else evaluator.setBit(current, initial);
  }
  let lanes = ALL_LANES;
  for (let frame = 0; frame < frameCount && lanes !== 0; frame++) {
    for (const input of system.inputs) choose(input, frame);
    evaluator.run();
    onFrame?.();
    lanes &= evaluator.sure[system.constraint];
    if (frame === cycle) lanes &= evaluator.sure[system.target];
    evaluator.advance();
  }
  return lanes;
}

export function survivesUnknowns(system: System, unknowns: Set<Literal>, witness: Witness): boolean {
  const evaluator = new Evaluator(system);
  const choose = (variable: Literal, frame: number): void =>
    evaluator.setBit(variable, unknowns.has(variable) ? X : valueIn(witness, variable, frame));
  return runChoices(system, witness, evaluator, choose) === ALL_LANES;
}

/** An unrolling in which `choose` gives the term for each choice, or leaves it its own variable. */
export function unrollChoices(
  system: System,
  choose: (variable: Literal, frame: number, own: Term) => Term,
): Unrolling {
  const initials = new Map(system.registers.map(({ current, initial }) => [current, initial]));
  const isChoice = (variable: Literal, frame: number): boolean =>
    !initials.has(variable) || (frame === 0 && initials.get(variable) === X);
  return new Unrolling(system, new Formula(), {
    replace: (variable, frame, own) => (isChoice(variable, frame) ? choose(variable, frame, own) : own),
  });
}
