// Finds registers that always equal a constant, or another register or its inverse (van Eijk's method). All registers
// start in one class, each taken relative to its first value. A class is split whenever a state that respects every
// class leads to one that does not; what survives is proved by induction. Random states do most of the splitting, and
// the solver finds the rest.
import { randomWords } from '../../base/random';
import { X } from '../../cells/logic';
import { FALSE, type Literal } from '../../circuit/aig';
import { Formula, type Term } from '../encode/formula';
import { Solver } from '../encode/solver';
import { Unrolling } from '../encode/unrolling';
import type { Session } from '../session';
import { Evaluator } from '../system/evaluator';
import type { System } from '../system/system';

const QUIET_RANDOM_ROUNDS = 4;
const CONSTANT_CLASS = -1;

class Classes {
  /** By register: the first register of its class, or CONSTANT_CLASS. */
  readonly leaders: number[];
  private readonly evaluator: Evaluator;

  constructor(private readonly system: System) {
    this.leaders = system.registers.map(({ initial }, index) => (initial === X ? index : CONSTANT_CLASS));
    this.evaluator = new Evaluator(system);
  }

  /** What its class says that the register is, given the values of all leaders as literals or terms. */
  expected(index: number, valueOf: (leader: number) => number): number {
    const { registers } = this.system;
    const leader = this.leaders[index];
    if (leader === index) return valueOf(index);
    return registers[index].initial ^ (leader === CONSTANT_CLASS ? FALSE : valueOf(leader) ^ registers[leader].initial);
  }

  /** Takes one step from 32 states that respect the classes. Returns whether any class was split. */
  split(inputWord: (index: number) => number, leaderWord: (index: number) => number): boolean {
    const { evaluator, leaders } = this;
    const { inputs, registers, constraint } = this.system;
    const { sure } = evaluator;
    inputs.forEach((input, index) => evaluator.setWord(input, inputWord(index)));
    registers.forEach(({ current }, index) => {
      const literal = this.expected(index, (leader) => registers[leader].current);
      evaluator.setWord(current, leaders[index] === index ? leaderWord(index) : sure[literal]);
    });
    evaluator.run();

    const signatureOf = (index: number): number =>
      index === CONSTANT_CLASS ? 0 : sure[registers[index].next ^ registers[index].initial] & sure[constraint];
    const newLeaders = new Map<string, number>();
    leaders.forEach((leader, index) => {
      if (leader === index || signatureOf(index) === signatureOf(leader)) return;
      const key = `${leader} ${signatureOf(index)}`;
      if (!newLeaders.has(key)) newLeaders.set(key, index);
      leaders[index] = newLeaders.get(key) as number;
    });
    return newLeaders.size > 0;
  }
}

/** Looks for a step that breaks a class, and splits by it. Returns false if there is none. */
function splitByCounterexample(system: System, classes: Classes, random: () => number, session: Session): boolean {
  const formula = new Formula();
  const own = system.registers.map(() => formula.addVariable());
  const start = new Map<Literal, Term>(
    system.registers.map(({ current }, index) => [current, classes.expected(index, (leader) => own[leader])]),
  );
  const unrolling = new Unrolling(system, formula, {
    replace: (variable, frame, term) => (frame === 0 ? (start.get(variable) ?? term) : term),
  });
  const { inputs, constraint } = unrolling.frame(0);
  const { state } = unrolling;
  const breaks = state.map((next, index) =>
    formula.xor(
      next,
      classes.expected(index, (leader) => state[leader]),
    ),
  );
  const solver = new Solver(formula, session, 'brisk');
  if (solver.solve([constraint], breaks) === 'unsat') return false;
  // Lane 0 is the solver's step. The others are its near neighbours, which often split more.
  const near = (term: Term): number => -solver.value(term) ^ (random() & random() & random() & random() & ~1);
  return classes.split(
    (index) => near(inputs[index]),
    (index) => near(own[index]),
  );
}

export function findEquivalentRegisters(system: System, session: Session): Map<Literal, Literal> {
  const classes = new Classes(system);
  const random = randomWords();
  do {
    for (let quiet = 0; quiet < QUIET_RANDOM_ROUNDS; quiet = classes.split(random, random) ? 0 : quiet + 1) {
      session.throwIfStopped();
    }
  } while (session.scoped((inner) => splitByCounterexample(system, classes, random, inner)));

  const equals = new Map<Literal, Literal>();
  system.registers.forEach(({ current }, index) => {
    const expected = classes.expected(index, (leader) => system.registers[leader].current);
    if (expected !== current) equals.set(current, expected);
  });
  return equals;
}
