import { checkLimit } from '../base/limits';
import { CONSTANT_NET_COUNT } from '../netlist/netlist';
import { cellsOfType } from '../netlist/storage';
import { clausesOf } from './export';
import { poseProblem } from './problem/problem';
import type { Design, Query, UnrollingSize } from './query';
import { Run } from './run';
import { prepare } from './search/prepare';

export async function unrollingSize(design: Design, query: Query, cycles: number): Promise<UnrollingSize> {
  checkLimit('bound', cycles);
  const { netlist, clocking } = design;
  const problem = poseProblem(design, query);
  const span = { first: 0, last: cycles - 1, wantsEarliest: query.at === undefined };
  const { session } = await Run.start({});
  const { reduced } = session.scoped((inner) => prepare(problem.system, span, inner));
  const { clauses, variableCount, names } = clausesOf(problem, reduced.system, span);
  // The plain method holds the reset inactive by a constraint, and so has a variable for it in each frame.
  const inputCount = clocking.freeInputs.length + (clocking.reset ? 1 : 0);
  return {
    cycles,
    plain: {
      netVariables: cycles * (netlist.netNames.length - CONSTANT_NET_COUNT),
      freeInputs: cycles * inputCount,
      cellConstraints: cycles * cellsOfType(netlist, ({ storage }) => !storage).length,
    },
    // The writer's first variable and clause only stand for the constants.
    reduced: { variables: variableCount - 1, freeInputs: names.size, clauses: clauses.length - 1 },
  };
}
