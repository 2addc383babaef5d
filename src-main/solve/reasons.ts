// What the reductions and the walk over the control logic found, in words.
import { counted, listed } from '../base/words';
import type { Literal } from '../circuit/aig';
import { outputNets } from '../netlist/netlist';
import type { Exploration, Step } from './bounds/explore';
import type { Problem } from './problem/problem';
import type { Reduced } from './reduce/reduced';
import type { Prepared } from './search/prepare';

/** The net names of those variables that are the design's own inputs and flops. */
function namesOf({ circuit, design: { netlist } }: Problem, variables: Iterable<Literal>): string[] {
  const wanted = new Set(variables);
  const inputs = circuit.inputs.filter(({ literal }) => wanted.has(literal)).map(({ net }) => netlist.netNames[net]);
  const flops = circuit.registers.flatMap(({ current, cell }) => {
    if (!wanted.has(current) || cell === undefined) return [];
    const net = outputNets(netlist, cell).find((output) => output >= 0);
    return net === undefined ? netlist.cellNames[cell] : netlist.netNames[net];
  });
  return [...inputs, ...flops];
}

export function reductionReasons(problem: Problem, { held, stalling, merged }: Reduced): string[] {
  const reasons = stalling.flatMap((input) =>
    namesOf(problem, [input]).map(
      (name) =>
        `A cycle with ${name} at ${1 - (held.get(input) ?? 0)} only loses time, so ${name} is held at ${held.get(input) ?? 0}.`,
    ),
  );
  const constantCount = namesOf(
    problem,
    [...merged].flatMap(([register, equal]) => (equal < 2 ? register : [])),
  ).length;
  const copyCount = namesOf(problem, merged.keys()).length - constantCount;
  if (constantCount > 0) reasons.push(`${counted(constantCount, 'flop never changes', 'flops never change')}.`);
  if (copyCount > 0) reasons.push(`${counted(copyCount, 'flop always mirrors', 'flops always mirror')} another.`);
  return reasons;
}

function shortestPath({ steps, depths, hits }: Exploration): Step[] {
  const arrivals = new Map(
    steps.filter(({ from, to }) => depths[to] === depths[from] + 1).map((step) => [step.to, step]),
  );
  const path: Step[] = [];
  for (let step = arrivals.get(hits[0]); step; step = arrivals.get(step.from)) path.push(step);
  return path.reverse();
}

/** Names the flops that count on the way to the goal, and says how long they count and what they wait for. */
function countingReason(problem: Problem, { stalling, held }: Reduced, walk: Exploration): string | undefined {
  const { states, control, steering, system } = walk;
  const movesOn = (step: Step): number[] =>
    control.filter((index) => states[step.from][index] !== states[step.to][index]);
  const isOwn = new Set(problem.circuit.registers.map(({ current }) => current));
  const path = shortestPath(walk);
  const moves = path.map((step) =>
    movesOn(step)
      .map((index) => system.registers[index].current)
      .filter((flop) => isOwn.has(flop)),
  );
  const flops = namesOf(problem, moves.flat());
  if (flops.length === 0) return undefined;

  const counting = path.filter((_, cycle) => moves[cycle].length > 0);
  const steadyInputs = steering.flatMap((signal, index): [Literal, number][] => {
    const bit = counting[0].steering[index];
    return bit < 2 && system.inputs.includes(signal) && counting.every((step) => step.steering[index] === bit)
      ? [[signal, bit]]
      : [];
  });
  const conditions = [
    ...stalling.map((input): [Literal, number] => [input, held.get(input) ?? 0]),
    ...steadyInputs,
  ].flatMap(([input, bit]) => namesOf(problem, [input]).map((name) => `${name} at ${bit}`));
  const subject =
    flops.length === 1 ? `The flop ${flops[0]} counts` : `These ${flops.length} flops (${listed(flops, 12)}) count`;
  const when = conditions.length > 0 ? ` with ${listed(conditions)}` : '';
  const wait = path.length - 1 - path.indexOf(counting[counting.length - 1]);
  const goal = problem.goal.text;
  const isRegistered = wait === 1 && system.registers.some(({ current }) => current === (system.target & ~1));
  const ending =
    wait === 0
      ? `before ${goal} can hold`
      : isRegistered
        ? `and then ${goal} is registered`
        : `and ${goal} takes ${counted(wait, 'more cycle')}`;
  return `${subject} ${counted(counting.length, 'cycle')}${when}, ${ending}.`;
}

export function earliestReasons(problem: Problem, { reduced, walk }: Prepared): string[] {
  if (!walk || walk.earliest === 0) return [];
  const goal = problem.goal.text;
  if (walk.earliest === Infinity) return [`In no state that the control logic can reach does ${goal} hold.`];
  if (walk.hits.length === 0)
    return [`The control logic alone keeps ${goal} from holding in the first ${counted(walk.earliest, 'cycle')}.`];
  const counting = countingReason(problem, reduced, walk);
  const conclusion = `${goal} cannot hold before cycle ${walk.earliest}`;
  return counting ? [counting, `So ${conclusion}.`] : [`The inputs need time to get through the flops: ${conclusion}.`];
}
