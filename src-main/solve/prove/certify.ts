// No goal is called unreachable on a prover's word. Its invariant is checked here by a fresh solver, on the system as
// it was before any register was merged, so that the merges are checked too.
import { type Literal, TRUE } from '../../circuit/aig';
import { Formula } from '../encode/formula';
import { Solver } from '../encode/solver';
import { Unrolling } from '../encode/unrolling';
import type { Reduced } from '../reduce/reduced';
import type { Session } from '../session';
import { substitute, withoutUnused } from '../system/system';

export const FLAWED_PROOF = 'A proof of unreachability failed its check.';

export interface Certificate {
  /** Holds in frame `from` of every run without a hit before it, and is kept by every step. */
  invariant: Literal;
  from?: number;
  /** Given the invariant, the target cannot first hold after this many frames without it. */
  depth: number;
}

/** Throws unless the certificate rules out every hit past the horizon, given none in the frames that it leaves open. */
export function certify(
  { original, held, merged }: Reduced,
  { invariant, from = 0, depth }: Certificate,
  session: Session,
): void {
  const { graph } = original;
  const merges = [...merged].reduce((all, [register, equal]) => graph.and(all, graph.xor(register, equal) ^ 1), TRUE);
  const observed = [graph.and(merges, invariant), graph.and(original.target, original.isPastHorizon)];
  const system = withoutUnused(substitute({ ...original, observed }, held));

  const formula = new Formula();
  const solver = new Solver(formula, session, 'long');
  const run = new Unrolling(system, formula);
  const anywhere = new Unrolling(system, formula, { fromAnyState: true });
  const holdsAt = (frame: number): number => anywhere.frame(frame).observed[0];
  const hitAt = (frame: number): number => anywhere.frame(frame).observed[1];
  const earlierMisses = Array.from({ length: depth }, (_, frame) => hitAt(frame) ^ 1);
  const searched = Array.from({ length: from }, (_, frame) => run.frame(frame));
  const flaws = [
    [...searched.flatMap(({ constraint, target }) => [constraint, target ^ 1]), run.frame(from).observed[0] ^ 1],
    [holdsAt(0), anywhere.frame(0).constraint, holdsAt(1) ^ 1],
    [holdsAt(0), anywhere.frame(depth).constraintSoFar, ...earlierMisses, hitAt(depth)],
  ];
  if (flaws.some((flaw) => solver.solve(flaw) === 'sat')) throw new Error(FLAWED_PROOF);
}
