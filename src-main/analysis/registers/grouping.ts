// Puts flops into groups, surest evidence first: small loops that behave as one counter or LFSR, then carry chains,
// then shift chains. The rest are words, grouped by when they load and by whom they read and feed.
import { strongComponents, toAdjacency } from '../../base/graph';
import { asCounter, MOST_WALKED_FLOPS, toggleChains } from './counters';
import type { Vertex } from './flop-graph';
import type { Survey } from './survey';
import { asLfsr } from './lfsr';
import { pathsOf } from './paths';
import { classesOf, gather, groupBy, groupWords, likeness } from './words';

/** Fewer chains than this side by side are more often separate registers than one wide one. */
const FEWEST_LANES = 4;
const FED_ALIKE = 0.4;
/** A flop that more stages than this can load is a reset or a mask, not a stage before them. */
const MOST_SUCCESSORS = 3;

/** The groups of all flops that are in none of `fixed`. */
export function groupFlops(survey: Survey, fixed: Vertex[][]): Vertex[][] {
  const classes = classesOf(survey.activity.loads);
  const groups = [...fixed];
  const rest = (): Vertex[] => {
    const isTaken = new Set(groups.flat());
    return survey.flops.map((_, flop) => flop).filter((flop) => !isTaken.has(flop));
  };
  const passes = [
    (flops: Vertex[]): Vertex[][] => closedLoops(survey, flops),
    (flops: Vertex[]): Vertex[][] => toggleChains(survey, flops),
    (flops: Vertex[]): Vertex[][] => shiftRegisters(survey, flops, classes),
    (flops: Vertex[]): Vertex[][] => groupWords(survey, flops, classes, groups),
  ];
  for (const pass of passes) for (const group of pass(rest())) groups.push(group);
  return groups.slice(fixed.length);
}

function closedLoops(survey: Survey, flops: Vertex[]): Vertex[][] {
  const isFree = new Set(flops);
  const edges = survey.sources.map((sources, flop) => (isFree.has(flop) ? sources : []));
  const chainOf = new Map(toggleChains(survey, flops).flatMap((chain) => chain.map((flop) => [flop, chain] as const)));
  const { cycles, isOnCycle } = strongComponents(toAdjacency(edges));
  return cycles.flatMap((loop) => {
    // Two bits of a long counter can read each other where synthesis shared a gate.
    const cutsAChain = loop.some((flop) => chainOf.get(flop)?.some((other) => !isOnCycle[other]));
    const found =
      asLfsr(survey, loop) ?? (loop.length <= MOST_WALKED_FLOPS && !cutsAChain ? asCounter(survey, loop) : undefined);
    return found ? [found.members] : [];
  });
}

/**
 * Chains of one length whose heads are fed alike are the lanes of one wide shift register. If they are more lanes
 * than stages they are a pipeline, whose stages are left to be grouped as words.
 */
function shiftRegisters(survey: Survey, flops: Vertex[], classes: number[]): Vertex[][] {
  const isFree = new Set(flops);
  const successorCounts = new Int32Array(survey.flops.length);
  for (const { shiftsFrom } of survey.flops) for (const source of shiftsFrom) successorCounts[source]++;
  const previous = new Map<Vertex, Vertex>();
  for (const flop of flops) {
    const isStageBefore = (other: Vertex): boolean =>
      isFree.has(other) && classes[other] === classes[flop] && successorCounts[other] <= MOST_SUCCESSORS;
    const source = survey.flops[flop].shiftsFrom.find(isStageBefore);
    if (source !== undefined) previous.set(flop, source);
  }
  const skipClasses = classesOf(survey.activity.skips);
  const chains = pathsOf(previous).map((path) => openedAtItsEntry(survey, path));
  const controlOf = (chain: Vertex[]): string => {
    const skips = chain.slice(isRing(survey, chain) ? 0 : 1).map((stage) => skipClasses[stage]);
    return [classes[chain[0]], chain.length, ...skips].join();
  };
  // Where the lanes come from an adder, each reads more than the one below it.
  chains.sort(
    (a, b) =>
      survey.sources[a[0]].length - survey.sources[b[0]].length || busPlace(survey, a[0]) - busPlace(survey, b[0]),
  );
  return groupBy(chains, controlOf)
    .flatMap((alike) =>
      gather(
        alike.map((chain) => [chain]),
        ([a], [b]) => feedLikeness(survey, classes, a[0], b[0]) - FED_ALIKE,
      ),
    )
    .flatMap((lanes) => (lanes.length < FEWEST_LANES ? lanes.map((lane) => [lane]) : [lanes]))
    .filter((lanes) => lanes[0].length >= lanes.length)
    .map((lanes) => lanes[0].flatMap((_, stage) => lanes.map((lane) => lane[stage])));
}

const isRing = ({ flops }: Survey, path: Vertex[]): boolean =>
  flops[path[0]].shiftsFrom.includes(path[path.length - 1]);

/** Rises with the bit of an input bus that a flop reads. */
const busPlace = ({ flops, portBits, sources }: Survey, flop: Vertex): number =>
  sources[flop].reduce((sum, source) => sum + (portBits[source - flops.length]?.place ?? 0), 0);

/** A ring starts at the stage that has most else to load. */
function openedAtItsEntry(survey: Survey, path: Vertex[]): Vertex[] {
  const { sources } = survey;
  if (!isRing(survey, path)) return path;
  const entry = path.reduce((best, flop, at) => (sources[flop].length > sources[path[best]].length ? at : best), 0);
  return [...path.slice(entry), ...path.slice(0, entry)];
}

function feedLikeness({ flops, portBits, sources }: Survey, classes: number[], a: Vertex, b: Vertex): number {
  const origins = (flop: Vertex): Set<number> =>
    new Set(
      sources[flop].map((source) => (source < flops.length ? classes[source] : ~portBits[source - flops.length].port)),
    );
  return Math.max(likeness(origins(a), origins(b)), likeness(new Set(sources[a]), new Set(sources[b])));
}
