import { randomWords } from '../../base/random';
import { counted } from '../../base/words';
import { nodeOf } from '../../circuit/aig';
import { countBits, overlap } from './activity';
import type { Vertex } from './flop-graph';
import { GroupProbe } from './group-probe';
import type { Survey } from './survey';
import { pathsOf } from './paths';
import type { Recognised } from './recognise';

/** Groups up to this size are followed through all their states. */
export const MOST_WALKED_FLOPS = 12;
const MOST_WALK_STEPS = 50_000_000;
/** Short of 1, as a counter may wrap early, and may count both ways. */
const WITH_LOWER_BIT = 0.75;
const LEAST_CARRY_SHARE = 0.3;
const AS_BUSY = 0.4;
/** Beyond what the bit below it reads, a bit of a sum reads that bit and a few of its own column. */
const MOST_NEW_SOURCES = 4;
const TRIALS = 12;

/**
 * A bit of a binary counter toggles when the one below it toggles from one particular value, and hardly otherwise.
 * Each chain has its fastest bit first.
 */
export function toggleChains({ activity, flops, sources }: Survey, candidates: Vertex[]): Vertex[][] {
  const { toggles, words, placeOfNode } = activity;
  const counts = new Map(candidates.map((flop) => [flop, overlap(toggles[flop], toggles[flop])]));
  const countOf = (flop: Vertex): number => counts.get(flop) ?? 0;
  const carryShare = (lower: Vertex, flop: Vertex): number => {
    if (
      countOf(flop) === 0 ||
      countOf(lower) <= countOf(flop) ||
      overlap(toggles[flop], toggles[lower]) < WITH_LOWER_BIT * countOf(flop)
    )
      return 0;
    const place = placeOfNode[nodeOf(flops[lower].current)];
    const shares = [0, -1].map((inversion) => {
      let carryCount = 0;
      let both = 0;
      for (let index = 0; index < words.length; index++) {
        const carries = toggles[lower][index] && toggles[lower][index] & (words[index][place] ^ inversion);
        // The runs that were sought for one flop must not speak for all.
        if (countBits(carries) >= 8 && (carries & toggles[flop][index]) === 0) return 0;
        carryCount += countBits(carries);
        both += countBits(carries & toggles[flop][index]);
      }
      return both / (carryCount + countOf(flop) - both);
    });
    return Math.max(...shares);
  };
  const below = new Map<Vertex, Vertex>();
  const canToggle = candidates.filter((flop) => activity.mayToggle[flop]);
  for (const flop of canToggle.sort((a, b) => sources[a].length - sources[b].length)) {
    const shares = sources[flop].map((source) => carryShare(source, flop));
    const best = shares.reduce((a, b) => Math.max(a, b), 0);
    // An accumulator's bits all toggle about as often, and the top of a long counter may never have been seen to.
    const isAsBusy = (lower: Vertex): boolean =>
      Math.abs(countOf(lower) - countOf(flop)) < AS_BUSY * Math.max(countOf(lower), countOf(flop));
    const mayBeBelow = (lower: Vertex): boolean => (countOf(flop) === 0 ? below.has(lower) : isAsBusy(lower));
    const lower =
      best >= LEAST_CARRY_SHARE ? sources[flop][shares.indexOf(best)] : belowByWiring(sources, flop, mayBeBelow);
    if (lower !== undefined) below.set(flop, lower);
  }
  return pathsOf(below);
}

/** The source that reads nearly all that the flop reads, but not the flop. */
function belowByWiring(sources: Vertex[][], flop: Vertex, isAllowed: (lower: Vertex) => boolean): Vertex | undefined {
  const own = new Set(sources[flop]);
  const isClose = (lower: Vertex): boolean => {
    if (!isAllowed(lower) || Math.abs(sources[lower].length - own.size) > MOST_NEW_SOURCES) return false;
    const shared = sources[lower].filter((source) => own.has(source)).length;
    return (
      !sources[lower].includes(flop) && sources[lower].length - shared <= 1 && own.size - shared <= MOST_NEW_SOURCES
    );
  };
  return sources[flop].filter(isClose).sort((a, b) => sources[b].length - sources[a].length)[0];
}

export function asCounter(survey: Survey, members: Vertex[]): Recognised | undefined {
  const probe = new GroupProbe(survey, members);

  const states = members.length <= MOST_WALKED_FLOPS ? walkStates(probe) : undefined;
  const counter = { kind: 'counter', checkedBy: 'simulation' } as const;
  if (!states) {
    const direction = binaryDirection(probe);
    return direction && { ...counter, members, description: `Counts ${direction} in binary.` };
  }

  const changeCounts = members.map(
    (_, bit) => states.filter((state, at) => at > 0 && ((state ^ states[at - 1]) >> bit) & 1).length,
  );
  const firstChanges = members.map((_, bit) => states.findIndex((state) => ((state ^ states[0]) >> bit) & 1) >>> 0);
  const bits = members
    .map((_, bit) => bit)
    .sort((a, b) => firstChanges[a] - firstChanges[b] || changeCounts[b] - changeCounts[a]);
  const values = states.map((state) => bits.reduce((value, bit, place) => value | (((state >> bit) & 1) << place), 0));
  const countsBy = (step: number): boolean => values.every((value, at) => at === 0 || value === values[at - 1] + step);
  const course =
    countsBy(1) || countsBy(-1)
      ? `Counts from ${values[0]} to ${values.at(-1)}`
      : `Steps through ${counted(states.length, 'state')}`;
  const description = `${course} and then ${wraps(probe, states) ? 'starts again' : 'stays'}.`;
  return { ...counter, members: bits.map((bit) => members[bit]), description };
}

/** The states from reset on, if each has but one way forward. Holding and going back to the start do not count. */
function walkStates(probe: GroupProbe): number[] | undefined {
  const states = new Set([probe.initial]);
  const stepCost = probe.cone.gates.length * probe.surroundings.length;
  for (const state of states) {
    const onward = [...probe.successors(state)].filter((next) => next !== state && next !== probe.initial);
    if (onward.length > 1 || states.has(onward[0]) || states.size * stepCost > MOST_WALK_STEPS) return undefined;
    if (onward.length === 1) states.add(onward[0]);
  }
  return states.size > probe.flops.length ? [...states] : undefined;
}

/** Whether what takes a counter to its last state then takes it to its first, which a clear would do from any. */
function wraps(probe: GroupProbe, states: number[]): boolean {
  const [before, last] = states.slice(-2);
  return overlap(probe.runsBetween(before, last), probe.runsBetween(last, states[0])) > 0;
}

/** Whether some surroundings add or take one, from most states, with carries of every length among them. */
function binaryDirection(probe: GroupProbe): 'up' | 'down' | 'up and down' | undefined {
  const random = randomWords();
  const width = probe.flops.length;
  const [up, down] = [-1, 0].map((carrying) =>
    probe.surroundings.some((surroundings) => {
      let failedOnce = 0;
      let failedOften = 0;
      let failedTwice = 0;
      for (let trial = 0; trial < TRIALS && ~failedOften !== 0; trial++) {
        const carryLength = Math.floor((trial * width) / TRIALS);
        const state = probe.flops.map((_, bit) =>
          bit < carryLength ? carrying : bit === carryLength ? ~carrying : random(),
        );
        const next = probe.step(state, surroundings);
        const failed = next.reduce((runs, word, bit) => runs | (word ^ state[bit] ^ (bit <= carryLength ? -1 : 0)), 0);
        failedOften |= failedTwice & failed;
        failedTwice |= failedOnce & failed;
        failedOnce |= failed;
      }
      return ~failedOften !== 0;
    }),
  );
  return up && down ? 'up and down' : up ? 'up' : down ? 'down' : undefined;
}
