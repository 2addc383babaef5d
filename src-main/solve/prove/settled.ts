// Many chips decide once and then rest, with the verdict in a flag that only holds. Structure alone cannot tell that
// the flag stayed low, but the search can: so the registers that it knows to be constant in its latest frame are taken
// as a new start, and the control walk from there may never meet the target.
import { type Bit, X } from '../../cells/logic';
import { exploreControl } from '../bounds/earliest';
import { isAmong } from '../bounds/state-graph';
import type { Search } from '../search/search';
import type { Session } from '../session';
import type { System } from '../system/system';
import type { Certificate } from './certify';

const CONFLICTS_PER_CALL = 100;

/** The value that each register has after the last frame on every run without a hit, or X. */
function knownState({ solver, unrolling }: Search, session: Session): Bit[] | undefined {
  const { state } = unrolling;
  const isAlive = [unrolling.frame(unrolling.frameCount - 1).constraintSoFar];
  solver.include(state);
  if (solver.solve(isAlive, undefined, CONFLICTS_PER_CALL) !== 'sat') return undefined;
  let known: Bit[] = state.map((term) => solver.value(term));
  state.forEach((term, index) => {
    if (known[index] === X || term === known[index]) return;
    session.throwIfStopped();
    const answer = solver.solve([...isAlive, term ^ known[index]], undefined, CONFLICTS_PER_CALL);
    if (answer === 'sat') known = known.map((bit, other) => (bit === solver.value(state[other]) ? bit : X));
    if (answer === 'unknown') known[index] = X;
  });
  return known;
}

/** The search must have ruled out every frame that it has made. */
export function findSettled(system: System, search: Search, session: Session): Certificate | undefined {
  const known = knownState(search, session);
  if (!known) return undefined;
  const registers = system.registers.map((register, index) => ({ ...register, initial: known[index] }));
  const walk = exploreControl({ ...system, registers }, Infinity, session);
  if (walk.earliest !== Infinity || !walk.finish(session)) return undefined;
  const currents = registers.map(({ current }) => current);
  return { invariant: isAmong(walk.states, system.graph, currents), from: search.nextCycle, depth: 0 };
}
