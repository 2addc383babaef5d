// Finds inputs whose idle value can only waste time. If, in every state, a cycle with the input idle changes nothing,
// or goes back to the start, or does what a cycle with it active does, then no shortest run needs it idle. Holding it
// active folds the counters behind it to constants. This keeps the earliest cycle and unreachability, but not the set
// of runs, so it is not used for a goal in a fixed cycle or for listing solutions.
import { randomWords } from '../../base/random';
import { type Logic, wordLogic, X } from '../../cells/logic';
import { type Literal, TRUE } from '../../circuit/aig';
import type { Exploration } from '../bounds/explore';
import { isAmong, sampleStates } from '../bounds/state-graph';
import { Formula } from '../encode/formula';
import { Solver } from '../encode/solver';
import { Unrolling } from '../encode/unrolling';
import type { Session } from '../session';
import { Evaluator } from '../system/evaluator';
import type { System } from '../system/system';
import { holdInputs, type Reduced } from './reduced';

const MOST_GATE_VISITS = 2_000_000;
const MOST_FAILED_PROOFS = 2;
const CONFLICTS_PER_PROOF = 2000;

interface Step<Value> {
  next: Value[];
  constraint: Value;
  target: Value;
}

/** True where the idle step does something that a shortest run could need. */
function idleMatters<Value>(
  logic: Logic<Value>,
  system: System,
  state: Value[],
  idle: Step<Value>,
  active: Step<Value>,
): Value {
  let moves = logic.constant(false);
  let isAwayFromStart = logic.constant(false);
  let differs = logic.not(active.constraint);
  system.registers.forEach(({ initial }, index) => {
    const next = idle.next[index];
    const changes = logic.xor(next, state[index]);
    moves = logic.or(moves, changes);
    isAwayFromStart = logic.or(
      isAwayFromStart,
      initial === X ? changes : logic.xor(next, logic.constant(initial === 1)),
    );
    differs = logic.or(differs, logic.xor(next, active.next[index]));
  });
  const goalNeedsIdle = logic.and(idle.target, logic.not(logic.and(active.target, active.constraint)));
  return logic.and(idle.constraint, logic.or(goalNeedsIdle, logic.and(logic.and(moves, isAwayFromStart), differs)));
}

/** The inputs and active values that pass on random states, the most widely read first. */
function* likelyStalls(system: System, walk?: Exploration): Generator<[Literal, 0 | 1]> {
  const { graph, inputs, registers } = system;
  const evaluator = new Evaluator(system);
  const { gates, sure } = evaluator;
  const readers = new Int32Array(graph.nodeCount);
  for (let index = 0; index < gates.length; index++) {
    readers[graph.fanins[2 * gates[index]] >> 1]++;
    readers[graph.fanins[2 * gates[index] + 1] >> 1]++;
  }
  const affordable = Math.ceil(MOST_GATE_VISITS / (2 * gates.length + 10 * registers.length + 1));
  const candidates = [...inputs].sort((a, b) => readers[b >> 1] - readers[a >> 1]).slice(0, affordable);

  const random = randomWords();
  const state = walk ? sampleStates(walk, random) : registers.map(random);
  registers.forEach(({ current }, index) => evaluator.setWord(current, state[index]));
  for (const input of inputs) evaluator.setWord(input, random());
  for (const input of candidates) {
    const steps = [0, 1].map((value): Step<number> => {
      evaluator.setBit(input, value);
      evaluator.run();
      return {
        next: registers.map(({ next }) => sure[next]),
        constraint: sure[system.constraint],
        target: sure[system.target],
      };
    });
    evaluator.setWord(input, random());
    if (steps[0].next.every((word, index) => word === steps[1].next[index])) continue;
    for (const active of [1, 0] as const) {
      if (idleMatters(wordLogic, system, state, steps[1 - active], steps[active]) === 0) yield [input, active];
    }
  }
}

function provesStall(
  system: System,
  input: Literal,
  activeValue: 0 | 1,
  session: Session,
  walk?: Exploration,
): boolean {
  const formula = new Formula();
  const variables = [...system.inputs, ...system.registers.map(({ current }) => current)];
  const terms = new Map(variables.map((variable) => [variable, formula.addVariable()]));
  const [idle, active] = [1 - activeValue, activeValue].map((value) => {
    terms.set(input, value);
    const unrolling = new Unrolling(system, formula, {
      replace: (variable, frame, own) => (frame === 0 ? (terms.get(variable) as number) : own),
    });
    return { ...unrolling.frame(0), next: unrolling.state, start: unrolling.start };
  });
  const matters = idleMatters(formula, system, idle.start, idle, active);
  const isPossible = walk ? isAmong(walk.states, formula, idle.start) : TRUE;
  return new Solver(formula, session, 'brisk').solve([isPossible, matters], undefined, CONFLICTS_PER_PROOF) === 'unsat';
}

/** With a finished walk of the system, only its states are considered and not all that there could be. */
export function holdStallingInputs(start: Reduced, session: Session, walk?: Exploration): Reduced {
  let reduced = start;
  let failures = 0;
  for (let previous: Reduced | undefined; previous !== reduced;) {
    previous = reduced;
    const known = reduced === start ? walk : undefined;
    for (const [input, active] of likelyStalls(reduced.system, known)) {
      if (session.scoped((inner) => provesStall(reduced.system, input, active, inner, known))) {
        reduced = { ...holdInputs(reduced, new Map([[input, active]])), stalling: [...reduced.stalling, input] };
        break;
      }
      if (++failures >= MOST_FAILED_PROOFS) return reduced;
    }
  }
  return reduced;
}
