// A SAT solver for the encoder's questions about storage that feeds back on itself.
import { type Aig, FALSE, type Literal, nodeOf } from '../../circuit/aig';
import type { FinderMaker, RunFinder } from '../../circuit/prover';
import type { Session } from '../session';
import { Formula, type Term } from './formula';
import { Solver } from './solver';

const MOST_CONFLICTS = 1000;
const MOST_QUESTIONS = 5000;
const MOST_UNANSWERED = 10;

/** Finders answer no more once the session is told to stop, so that `work` still ends with a circuit. */
export function withRunFinders<Result>(session: Session, work: (finderFor: FinderMaker) => Result): Result {
  return session.scoped(
    (inner) => work((graph) => runFinder(graph, inner, session.shouldStop)),
    () => false,
  );
}

/** The graph may grow between questions. */
function runFinder(graph: Aig, session: Session, shouldStop: () => boolean): RunFinder {
  const formula = new Formula();
  const solver = new Solver(formula, session, 'brisk');
  const terms: Term[] = [FALSE];
  const termOf = (literal: Literal): Term => terms[nodeOf(literal)] ^ (literal & 1);
  let questions = 0;
  let unanswered = 0;
  return (literal) => {
    if (questions++ >= MOST_QUESTIONS || unanswered >= MOST_UNANSWERED || shouldStop()) return 'unknown';
    for (let node = terms.length; node < graph.nodeCount; node++) {
      const [a, b] = [graph.fanins[2 * node], graph.fanins[2 * node + 1]];
      terms.push(graph.isAnd(node) ? formula.and(termOf(a), termOf(b)) : formula.addVariable());
    }
    const answer = solver.solve([termOf(literal)], undefined, MOST_CONFLICTS);
    if (answer === 'sat') return (variable) => solver.value(termOf(variable));
    if (answer === 'unsat') return 'none';
    unanswered++;
    return 'unknown';
  };
}
