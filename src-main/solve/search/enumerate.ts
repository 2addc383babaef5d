// Lists the solutions in one cycle. Each one found is cut down to the bits that it needs and then ruled out as a whole,
// so that stimuli which differ only in don't-cares count once.
import { findNeededBits } from '../answer/needed-bits';
import type { Found } from '../answer/stimulus';
import type { Problem } from '../problem/problem';
import { findBreakingScenario, type Scenario, withScenarios } from '../problem/scenarios';
import { restoreWitness } from '../reduce/reduced';
import type { Run } from '../run';
import type { Session } from '../session';
import { valueIn } from '../system/system';
import { searchOneCycle } from './decide';
import { oneCycle, prepare } from './prepare';
import type { Search } from './search';

function ruleOut({ unrolling, solver }: Search, { witness, needed }: Found): void {
  const differences = [...needed].flatMap(([input, bits]) =>
    [...bits].flatMap((bit, frame) =>
      bit ? (unrolling.inputIs(input, frame, valueIn(witness, input, frame) ? 0 : 1) ?? []) : [],
    ),
  );
  solver.require(differences);
}

/** Adds to `found`, which starts with one solution, up to `limit`. Returns whether there are no others. */
export function findOtherSolutions(
  problem: Problem,
  found: Found[],
  limit: number,
  scenarios: Scenario[],
  run: Run,
  session: Session,
): boolean {
  const { cycle } = found[0].witness;
  const list = (inner: Session): boolean | undefined => {
    const prepared = prepare(withScenarios(problem, scenarios), oneCycle(cycle), inner, run.reduces);
    const search = searchOneCycle(prepared, cycle, inner);
    search.solver.require([search.hit(cycle)]);
    for (const solution of found) ruleOut(search, solution);
    while (search.solver.solve([]) === 'sat') {
      const witness = restoreWitness(prepared.reduced, search.witness(cycle));
      const breaking = findBreakingScenario(problem, witness, inner);
      if (breaking !== undefined) return void scenarios.push(breaking);
      if (found.length >= limit) return false;
      found.push({ witness, needed: findNeededBits(problem, witness, inner) });
      ruleOut(search, found[found.length - 1]);
      run.activity = `Looking for more solutions, ${found.length} so far`;
    }
    return true;
  };
  for (;;) {
    const isComplete = session.scoped(list);
    if (isComplete !== undefined) return isComplete;
  }
}
