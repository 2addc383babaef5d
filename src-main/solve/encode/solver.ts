import { FALSE, TRUE } from '../../circuit/aig';
import type { Answer, Engine, Tuning } from '../engines/engine';
import type { Session } from '../session';
import { ClauseWriter } from './clauses';
import type { Formula, Term } from './formula';

/** An engine that takes a formula's terms. Throws `Stopped` when its session ends. */
export class Solver {
  private readonly engine: Engine;
  private readonly clauses: ClauseWriter;

  constructor(
    formula: Formula,
    private readonly session: Session,
    tuning: Tuning,
  ) {
    this.engine = session.newEngine(tuning);
    this.clauses = new ClauseWriter(formula, (clause) => this.engine.addClause(clause));
  }

  get variableCount(): number {
    return this.clauses.variableCount;
  }

  /** From now on, at least one of these holds. */
  require(anyOf: Term[]): void {
    if (!anyOf.includes(TRUE)) this.engine.addClause(this.clauseOf(anyOf));
  }

  /** Can all the assumptions hold, and with them at least one of `anyOf`? Unknown if the conflicts run out. */
  solve(assumptions: Term[], anyOf?: Term[], conflicts = Infinity): Answer {
    this.session.throwIfStopped();
    const literals = assumptions.map((term) => this.clauses.define(term));
    const answer = this.engine.solve(literals, conflicts, anyOf && this.clauseOf(anyOf));
    if (answer === 'unknown') this.session.throwIfStopped();
    if (answer === 'unknown' && conflicts === Infinity) throw new Error('The SAT solver gave up without a reason.');
    return answer;
  }

  /** Makes sure that `value` can read these terms after the next call. Variables can always be read. */
  include(terms: Term[]): void {
    for (const term of terms) this.clauses.define(term);
  }

  /** A variable that no clause mentions is 0. */
  value(term: Term): 0 | 1 {
    const variable = this.clauses.literalOf(term & ~1);
    return (variable !== 0 && this.engine.value(variable)) === ((term & 1) === 0) ? 1 : 0;
  }

  isInCore(assumption: Term): boolean {
    return this.engine.isInCore(this.clauses.literalOf(assumption));
  }

  private clauseOf(terms: Term[]): number[] {
    return (terms.length > 0 ? terms : [FALSE]).map((term) => this.clauses.define(term));
  }
}
