// k-induction: if no k frames without the target can be followed by one with it, wherever they start, then the target
// is unreachable once the search has ruled out the first k. It is cheap, and settles goals that a short pipeline
// guards, where IC3 would have to learn the pipeline clause by clause.
import { Formula } from '../encode/formula';
import { Solver } from '../encode/solver';
import { Unrolling } from '../encode/unrolling';
import type { Session } from '../session';
import type { System } from '../system/system';

const CONFLICTS_PER_DEPTH = 3000;

export class Induction {
  private depth = 0;
  private readonly unrolling: Unrolling;
  private readonly solver: Solver;

  constructor(system: System, session: Session) {
    this.unrolling = new Unrolling(system, new Formula(), { fromAnyState: true });
    this.solver = new Solver(this.unrolling.formula, session, 'long');
  }

  /** Tries the next depth, and returns it if the step holds there. */
  deepen(): number | undefined {
    const { constraint, target } = this.unrolling.frame(this.depth);
    this.solver.require([constraint]);
    if (this.solver.solve([target], undefined, CONFLICTS_PER_DEPTH) === 'unsat') return this.depth;
    this.solver.require([target ^ 1]);
    this.depth++;
    return undefined;
  }
}
