// Finds which of a witness's choices the goal needs: with those kept, it holds whatever the others are. Three passes,
// each dearer than the last and each on what that one left open: follow the goal's value back through the frames,
// flip the bits that this names to see which are surely needed, and ask the solver about the rest. The first is linear
// and already sound; the others only drop more bits, and are skipped when the run is too large.
import { X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import type { Term } from '../encode/formula';
import { Solver } from '../encode/solver';
import type { Problem } from '../problem/problem';
import { runChoices, unrollChoices } from '../problem/witness-run';
import type { Session } from '../session';
import { ALL_LANES, Evaluator } from '../system/evaluator';
import { valueIn, type Witness } from '../system/system';

const MOST_GATE_VISITS = 30_000_000;
/** A solver's call costs more for each gate than a pass of the evaluator does. */
const SOLVER_COST = 4;
const CONFLICTS_PER_BIT = 500;

/** By variable and frame: 1 where the choice is needed. */
export type NeededBits = Map<Literal, Uint8Array>;

interface Choice {
  variable: Literal;
  frame: number;
}

function traceBack({ system, adversaries }: Problem, witness: Witness, evaluator: Evaluator): NeededBits {
  const { inputs, registers } = system;
  const needed: NeededBits = new Map();
  for (const input of inputs)
    if (!adversaries.has(input)) needed.set(input, new Uint8Array(witness.frameCount).fill(1));
  for (const { current, initial } of registers)
    if (initial === X && !adversaries.has(current)) needed.set(current, Uint8Array.of(1));
  const choose = (variable: Literal, frame: number): void =>
    evaluator.setBit(variable, adversaries.has(variable) ? X : valueIn(witness, variable, frame));
  const states: Uint8Array[] = [];
  if (runChoices(system, witness, evaluator, choose, () => states.push(evaluator.state())) !== ALL_LANES) return needed;

  const isNeeded = new Uint8Array(system.graph.nodeCount);
  for (let frame = witness.frameCount - 1; frame >= 0; frame--) {
    const roots = frame === witness.cycle ? [system.constraint, system.target] : [system.constraint];
    for (const { current, next } of registers) if (isNeeded[current >> 1]) roots.push(next);
    evaluator.setState(states[frame]);
    for (const input of inputs) choose(input, frame);
    evaluator.run();
    evaluator.justify(roots, isNeeded);
    for (const [variable, bits] of needed) if (frame < bits.length) bits[frame] = isNeeded[variable >> 1];
  }
  return needed;
}

/** The choices that can each be flipped alone without losing the goal. */
function harmlessFlips({ system }: Problem, witness: Witness, evaluator: Evaluator, choices: Choice[]): Choice[] {
  const harmless: Choice[] = [];
  const keyOf = (variable: Literal, frame: number): number => variable * witness.frameCount + frame;
  for (let start = 0; start < choices.length; start += 32) {
    const batch = choices.slice(start, start + 32);
    const flips = new Map(batch.map(({ variable, frame }, lane) => [keyOf(variable, frame), 1 << lane]));
    const lanes = runChoices(system, witness, evaluator, (variable, frame) =>
      evaluator.setWord(variable, -valueIn(witness, variable, frame) ^ (flips.get(keyOf(variable, frame)) ?? 0)),
    );
    harmless.push(...batch.filter((_, lane) => (lanes >> lane) & 1));
  }
  return harmless;
}

function dropByProof(
  { system }: Problem,
  witness: Witness,
  needed: NeededBits,
  doubtful: Choice[],
  session: Session,
): void {
  const bitsOf = (variable: Literal): Uint8Array => needed.get(variable) as Uint8Array;
  for (const { variable, frame } of doubtful) bitsOf(variable)[frame] = X;
  const kept = new Map<Term, Choice>();
  const unrolling = unrollChoices(system, (variable, frame, own) => {
    const need = needed.get(variable)?.[frame] ?? 0;
    const value = valueIn(witness, variable, frame);
    if (need === X) kept.set(own ^ 1 ^ value, { variable, frame });
    return need === 1 ? value : own;
  });
  const solver = new Solver(unrolling.formula, session, 'brisk');
  solver.require([unrolling.hit(witness.cycle) ^ 1]);
  for (const { variable, frame } of doubtful) bitsOf(variable)[frame] = 0;

  for (const [term, choice] of [...kept]) {
    if (!kept.delete(term)) continue;
    if (solver.solve([...kept.keys()], undefined, CONFLICTS_PER_BIT) !== 'unsat') kept.set(term, choice);
    else for (const other of kept.keys()) if (!solver.isInCore(other)) kept.delete(other);
  }
  for (const { variable, frame } of kept.values()) bitsOf(variable)[frame] = 1;
}

export function findNeededBits(problem: Problem, witness: Witness, session: Session): NeededBits {
  const evaluator = new Evaluator(problem.system);
  const needed = traceBack(problem, witness, evaluator);
  const choices: Choice[] = [];
  for (const [variable, bits] of needed) bits.forEach((bit, frame) => bit && choices.push({ variable, frame }));

  const { inputs, registers } = problem.system;
  const runCost = (evaluator.gates.length + 10 * inputs.length + registers.length) * witness.frameCount;
  if ((choices.length / 32) * runCost > MOST_GATE_VISITS) return needed;
  const doubtful = harmlessFlips(problem, witness, evaluator, choices);
  if (doubtful.length > 0 && doubtful.length * runCost * SOLVER_COST <= MOST_GATE_VISITS) {
    session.scoped((inner) => dropByProof(problem, witness, needed, doubtful, inner));
  }
  return needed;
}
