import { longestShiftChain } from '../analysis/shift-chains';
import { counted, listed } from '../base/words';
import { poseProblem, type Problem } from './problem/problem';
import { FIRST_SCENARIOS, withScenarios } from './problem/scenarios';
import type { BoundReport, Design, Query, SolveOptions } from './query';
import { earliestReasons, reductionReasons } from './reasons';
import { Run } from './run';
import { type Prepared, prepare } from './search/prepare';
import { Search } from './search/search';
import { after, type Session } from './session';

/** One cycle for reset and one for the last value to settle. */
const CYCLES_BESIDE_CHAIN = 2;
/** Up to here the structural bound may only be the depth of the logic, which a few easy solver calls improve on. */
const SHALLOW_CYCLES = 64;
const EASY_CONFLICTS = 300;
const SHARPENING_MILLISECONDS = 500;

function chainReason({ design, goal }: Problem, chain: number[]): string {
  const suggestion = `one cycle for reset and one to settle, that suggests ${chain.length + CYCLES_BESIDE_CHAIN} cycles`;
  if (chain.length === 0) return `No shift chain leads to ${goal.text}. With ${suggestion}.`;
  const names = chain.map((cell) => design.netlist.cellNames[cell]);
  const flops = names.length > 3 ? `${names[0]} to ${names[names.length - 1]}` : listed(names);
  return `The longest shift chain that leads to ${goal.text} has ${counted(chain.length, 'flop')} (${flops}). With ${suggestion}.`;
}

/** Goes on from the structural bound for as long as cycles are easy to rule out. */
function sharpen({ reduced }: Prepared, earliest: number, session: Session): number {
  let sharpened = earliest;
  session.attempt(after(SHARPENING_MILLISECONDS), (inner) => {
    const search = new Search(reduced.system, inner, earliest);
    while (sharpened < SHALLOW_CYCLES) {
      const witness = search.advance(sharpened, EASY_CONFLICTS);
      if (witness || search.nextCycle === sharpened) return;
      sharpened = search.nextCycle;
    }
  });
  return sharpened;
}

export async function findBound(design: Design, query: Query, options?: SolveOptions): Promise<BoundReport> {
  const { session } = await Run.start({}, options);
  const problem = poseProblem(design, query, session);
  const chain = longestShiftChain(problem.circuit);
  const span = { first: 0, last: Infinity, wantsEarliest: true };
  const prepared = session.scoped((inner) => prepare(withScenarios(problem, FIRST_SCENARIOS), span, inner));
  const structural = prepared.walk?.earliest ?? 0;
  const earliest = structural < SHALLOW_CYCLES ? sharpen(prepared, structural, session) : structural;

  const reasons = [chainReason(problem, chain), ...earliestReasons(problem, prepared)];
  if (earliest > structural) reasons.push(`A quick search rules out every cycle before ${earliest}.`);
  return {
    shiftDepth: chain.length,
    suggestedBound: chain.length + CYCLES_BESIDE_CHAIN,
    earliestCycle: earliest === Infinity ? null : earliest,
    reasons: [...reasons, ...reductionReasons(problem, prepared.reduced)],
  };
}
