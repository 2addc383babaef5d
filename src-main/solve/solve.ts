import { counted, listed } from '../base/words';
import { findNeededBits } from './answer/needed-bits';
import { replay } from './answer/replay';
import type { Found } from './answer/stimulus';
import { describeFlag } from './problem/flags';
import { poseProblem, type Problem, spanOf } from './problem/problem';
import { FIRST_SCENARIOS, type Scenario } from './problem/scenarios';
import type { Design, Outcome, Query, SolveOptions, SolveResult } from './query';
import { Run } from './run';
import type { Decision } from './search/decide';
import { findOtherSolutions } from './search/enumerate';
import { oneCycle, type Span } from './search/prepare';
import { decideProblem } from './search/withstand';
import { after, OutOfRoom, type Session, Stopped } from './session';
import type { Witness } from './system/system';

/** For work that only adds to an answer already in hand. */
const ASIDE_MILLISECONDS = 2000;

class Solving {
  reasons: string[] = [];
  readonly notes: string[] = [];
  private readonly scenarios: Scenario[] = [...FIRST_SCENARIOS];

  constructor(
    private readonly problem: Problem,
    private readonly query: Query,
    private readonly span: Span,
    private readonly run: Run,
  ) {}

  outcome(): Outcome {
    const decision = this.decide();
    if (decision?.kind === 'hit') return this.reached(decision.witness);
    const { at, bound } = this.query;
    if (!decision) return { verdict: 'unknown', cyclesCovered: this.run.cyclesCovered };
    this.explainMiss();
    if (decision.kind === 'unreachable') {
      if (this.span.last === Infinity) return { verdict: 'unreachable', proof: `Proved by ${decision.method}.` };
      this.notes.push(`It is in fact unreachable in any cycle, as proved by ${decision.method}.`);
    }
    return { verdict: 'not-within-bound', cyclesCovered: bound ?? 0, onlyCycle: at };
  }

  private decide(): Decision | undefined {
    const { run, span } = this;
    const onCovered = (cycles: number): void => {
      if (span.wantsEarliest) run.cyclesCovered = Math.max(run.cyclesCovered, cycles);
      run.activity = `Searching cycle ${cycles}`;
    };
    try {
      const onReasons = (reasons: string[]): void => void (this.reasons = reasons);
      return decideProblem(this.problem, span, run, run.session, { onCovered, onReasons }, this.scenarios);
    } catch (error) {
      if (error instanceof OutOfRoom) this.notes.push('The search stopped where it would have run out of memory.');
      if (error instanceof Stopped) return undefined;
      throw error;
    }
  }

  /** Decides a variant of the problem, briefly. */
  private aside(problem: Problem, span: Span): Decision | undefined {
    return this.run.session.attempt(after(ASIDE_MILLISECONDS), (inner) =>
      decideProblem(problem, span, this.run, inner),
    );
  }

  private explainMiss(): void {
    const { problem } = this;
    const { system, adversaries, circuit } = problem;
    if (problem.requirements.length > 0) {
      const anyRun = { ...problem, system: { ...system, target: 1 }, adversaries: new Set<number>() };
      const decision = this.aside(anyRun, oneCycle(0));
      if (decision && decision.kind !== 'hit') return void this.notes.push('No run at all satisfies the assumptions.');
    }
    const noise = new Set(circuit.noise.filter((variable) => adversaries.has(variable)));
    const hitWithout = (remaining: Set<number>): number | undefined => {
      const decision = this.aside({ ...problem, adversaries: remaining }, this.span);
      return decision?.kind === 'hit' ? decision.witness.cycle : undefined;
    };
    const lucky = noise.size < adversaries.size ? hitWithout(noise) : undefined;
    if (lucky !== undefined) {
      return void this.notes.push(
        `A lucky power-up reaches the goal in cycle ${lucky}. Set power-up to "any" to see it.`,
      );
    }
    const onNoise = noise.size > 0 ? hitWithout(new Set()) : undefined;
    if (onNoise !== undefined) {
      this.notes.push(
        `The goal could hold in cycle ${onNoise}, but only through an x, such as a floating or contended bus.`,
      );
    }
  }

  private reached(witness: Witness): Outcome {
    const { problem, query, run } = this;
    // An answer in hand is finished even if time is up.
    const unhurried = <Result>(work: (session: Session) => Result): Result => run.session.scoped(work, () => false);
    const withNeeds = (source: Problem, one: Witness): Found => ({
      witness: one,
      needed: unhurried((inner) => findNeededBits(source, one, inner)),
    });
    const found = [withNeeds(problem, witness)];

    let complete: boolean | undefined;
    const limit = query.solutionLimit;
    if (limit !== undefined) {
      run.activity = 'Looking for more solutions';
      complete =
        run.session.attempt(
          () => false,
          (inner) => findOtherSolutions(problem, found, limit, this.scenarios, run, inner),
        ) ?? false;
    } else if (problem.circuit.undriven.some(({ literal }) => found[0].needed.get(literal)?.[0])) {
      // An answer that does not rest on an undriven net is worth more than one that does.
      const undriven = problem.circuit.undriven.map(({ literal }) => literal);
      const stricter = { ...problem, adversaries: new Set([...problem.adversaries, ...undriven]) };
      const decision = this.aside(stricter, oneCycle(witness.cycle));
      if (decision?.kind === 'hit') found[0] = withNeeds(stricter, decision.witness);
    }

    const notes = new Set<string>();
    const solutions = found.map((one) => replay(problem, one, query.tail, notes));
    const needs = [...solutions[0].neededUndriven].map(
      ([net, bit]) => `${problem.design.netlist.netNames[net]} at ${bit}`,
    );
    if (needs.length > 0)
      this.notes.push(`This answer rests on ${counted(needs.length, 'undriven net')}: it needs ${listed(needs)}.`);
    const flags = (query.flags ?? []).flatMap((flag) => describeFlag(flag, problem.design, solutions[0].stimulus));
    this.notes.push(...flags, ...notes);
    return { verdict: 'reached', cycle: witness.cycle, solutions, complete };
  }
}

const summaryOf = (outcome: Outcome): string =>
  outcome.verdict === 'reached' ? `reached in cycle ${outcome.cycle}` : outcome.verdict;

async function crossCheck(design: Design, query: Query, result: SolveResult, options: SolveOptions): Promise<string> {
  const engine = result.engine === 'z3' ? 'cadical' : 'z3';
  options.onProgress?.({ activity: `Checking with ${engine}`, cyclesCovered: 0 });
  const other = await solve(
    design,
    { ...query, engine, crossCheck: false, solutionLimit: undefined, tail: 0 },
    options,
  );
  if (other.verdict === 'unknown') return `The check with ${engine} was stopped before it ended.`;
  if (summaryOf(other) === summaryOf(result)) return `Checked with ${engine}, which agrees.`;
  throw new Error(
    `The engines disagree: ${result.engine} says ${summaryOf(result)} and ${engine} says ${summaryOf(other)}.`,
  );
}

export async function solve(design: Design, query: Query, options: SolveOptions = {}): Promise<SolveResult> {
  const span = spanOf(query);
  const run = await Run.start(query, options);
  const problem = poseProblem(design, query, run.session);
  const solving = new Solving(problem, query, span, run);
  const outcome = solving.outcome();
  const { reasons, notes } = solving;
  const result = { ...outcome, goal: problem.goal.text, engine: run.engine, seconds: run.seconds, reasons, notes };
  if (query.crossCheck && outcome.verdict !== 'unknown') notes.push(await crossCheck(design, query, result, options));
  return result;
}
