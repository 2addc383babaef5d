// No answer is shown before the gate-level simulator has run it on the netlist and seen the goal hold.
import { checkLimit } from '../../base/limits';
import { randomWords } from '../../base/random';
import { type Bit, ternaryLogic, X } from '../../cells/logic';
import { cellsOfType, storageOf } from '../../netlist/storage';
import { describeRace, type Race } from '../../sim/races';
import { simulateWithRaces } from '../../sim/simulate';
import type { NetValues, Stimulus } from '../../sim/stimulus';
import type { Problem } from '../problem/problem';
import type { Requirement } from '../problem/requirement';
import type { Solution } from '../query';
import type { Witness } from '../system/system';
import { type Found, neededUndriven, toStimulus } from './stimulus';
import { cyclesUntilQuiet, longestTail } from './tail';

const RANDOM_SAMPLES = 6;
const MOST_RACES_NAMED = 3;

interface Replayed {
  succeeds: Bit;
  values: NetValues;
  races: Race[];
}

function valueOf(requirement: Requirement, values: NetValues, now: number): Bit {
  return requirement.holds(ternaryLogic, (net, cycle = now) => (values.get(net) as Uint8Array)[cycle] as Bit);
}

function run({ design, goal, requirements }: Problem, witness: Witness, stimulus: Stimulus): Replayed {
  const nets = [goal, ...requirements].flatMap((reader) => reader.nets);
  const { values, races } = simulateWithRaces(design.netlist, design.clocking, stimulus, nets);
  let succeeds = goal.holds(ternaryLogic, (net) => (values.get(net) as Uint8Array)[witness.cycle] as Bit);
  for (const requirement of requirements) {
    for (let cycle = requirement.from; cycle <= requirement.to && cycle < witness.frameCount; cycle++) {
      succeeds = ternaryLogic.and(succeeds, valueOf(requirement, values, cycle));
    }
  }
  return { succeeds, values, races };
}

/** The stimulus with a value for everything that it leaves unknown. */
function settled({ design, circuit }: Problem, stimulus: Stimulus, pick: () => Bit): Stimulus {
  const picked = (keys: number[], given?: Map<number, Bit>): Map<number, Bit> =>
    new Map(keys.map((key) => [key, given?.get(key) ?? pick()]));
  return {
    ...stimulus,
    powerUp: picked(cellsOfType(design.netlist, storageOf), stimulus.powerUp),
    undriven: picked(
      circuit.undriven.map(({ net }) => net),
      stimulus.undriven,
    ),
    noise: pick(),
  };
}

/** Three-valued simulation can lose a goal that holds for every value, as in `a ^ a`. Then actual values are tried. */
function confirm(problem: Problem, witness: Witness, stimulus: Stimulus, notes: Set<string>): [Stimulus, Replayed] {
  const replayed = run(problem, witness, stimulus);
  if (replayed.succeeds === 1) return [stimulus, replayed];
  const random = randomWords();
  const picks = [
    () => 0,
    () => 1,
    ...new Array<() => number>(RANDOM_SAMPLES).fill(() => random() & 1),
  ] as (() => Bit)[];
  const samples = replayed.succeeds === X ? picks.map((pick) => settled(problem, stimulus, pick)) : [];
  const runs = samples.map((sample) => run(problem, witness, sample));
  if (runs.length === 0 || runs.some(({ succeeds }) => succeeds !== 1)) {
    throw new Error(`The simulator does not confirm the solver's answer for cycle ${witness.cycle}.`);
  }
  notes.add('The stimulus works whatever the unknown values are. The trace shows the run in which they are all 0.');
  return [samples[0], runs[0]];
}

function firstCycles(stimulus: Stimulus, cycleCount: number): Stimulus {
  const length = (stimulus.inputs.length / stimulus.cycleCount) * cycleCount;
  return {
    ...stimulus,
    cycleCount,
    inputs: stimulus.inputs.slice(0, length),
    dontCare: stimulus.dontCare?.slice(0, length),
  };
}

/** `tail` is the cycles to run on after the goal. Left out, it is until the outputs go quiet. */
export function replay(problem: Problem, found: Found, tail: number | undefined, notes: Set<string>): Solution {
  const { design, requirements } = problem;
  const { witness } = found;
  const askedFor = tail === undefined ? undefined : witness.cycle + 1 + tail;
  checkLimit('traceCycles', askedFor ?? 0);
  const longest = toStimulus(
    problem,
    found,
    Math.max(witness.frameCount, askedFor ?? witness.frameCount + longestTail(design)),
  );
  const cycleCount = askedFor ?? cyclesUntilQuiet(design, longest, witness.frameCount);
  const [stimulus, { values, races }] = confirm(
    problem,
    witness,
    firstCycles(longest, Math.max(cycleCount, witness.frameCount)),
    notes,
  );

  for (const race of races.slice(0, MOST_RACES_NAMED)) notes.add(describeRace(design.netlist, race));
  for (const requirement of requirements.filter(({ to }) => to === Infinity)) {
    let cycle = witness.frameCount;
    while (cycle < cycleCount && valueOf(requirement, values, cycle) === 1) cycle++;
    if (cycle < cycleCount)
      notes.add(`After the goal, the trace leaves the assumption ${requirement.text} in cycle ${cycle}.`);
  }
  return { stimulus: firstCycles(stimulus, cycleCount), neededUndriven: neededUndriven(problem, found) };
}
