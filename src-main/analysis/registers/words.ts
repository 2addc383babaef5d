// Groups flops into words. Those that load in exactly the same runs are split by the groups that they read and feed.
// Stragglers then join a word that is wired like them and loads at much the same times.
import { overlap, type Signature } from './activity';
import type { Vertex } from './flop-graph';
import type { Survey } from './survey';

const WIRED_ALIKE = 0.5;
const STRAGGLER_WIRED_ALIKE = 0.75;
const STRAGGLER_FLOPS = 2;
const SHARED_LOADS = 0.4;
/** Bounds the comparisons for each flop. */
const MOST_RIVALS = 400;

/** A number for each signature, the same for equal ones. */
export function classesOf(signatures: Signature[]): number[] {
  const numbers = new Map<string, number>();
  return signatures.map((signature) => {
    const key = signature.join();
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  });
}

/** The share of their members that two sets have in common. */
export function likeness(a: Set<number>, b: Set<number>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return a.size + b.size === 0 ? 1 : shared / (a.size + b.size - shared);
}

interface Wiring {
  reads: Set<number>;
  feeds: Set<number>;
}

export function groupWords(survey: Survey, flops: Vertex[], classes: number[], others: Vertex[][]): Vertex[][] {
  const byClass = groupBy(flops, (flop) => `${classes[flop]}`);
  const wirings = wiringsOf(survey, [...others, ...byClass]);
  const alikeness = ([a]: Vertex[], [b]: Vertex[]): number =>
    (likeness(wirings[a].reads, wirings[b].reads) + likeness(wirings[a].feeds, wirings[b].feeds)) / 2;
  const words = byClass.flatMap((members) =>
    gather(
      groupBy(members, (flop) => spelled(wirings[flop])),
      (word, part) => alikeness(word, part) - WIRED_ALIKE,
    ),
  );
  return gather(words, (word, part) => {
    const margin = part.length > STRAGGLER_FLOPS ? -1 : alikeness(word, part) - STRAGGLER_WIRED_ALIKE;
    return margin >= 0 && loadTogether(survey, word[0], part[0]) ? margin : -1;
  });
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const spelled = ({ reads, feeds }: Wiring): string => `${[...reads].sort().join()};${[...feeds].sort().join()}`;

/** Each flop's neighbours, as groups and ports. */
function wiringsOf({ flops, portBits, sources, sinks }: Survey, groups: Vertex[][]): Wiring[] {
  const labels = [...flops.map(() => 0), ...portBits.map(({ port }) => ~port)];
  groups.forEach((group, index) => group.forEach((flop) => (labels[flop] = index)));
  const labelled = (vertices: Vertex[]): Set<number> => new Set(vertices.map((vertex) => labels[vertex]));
  return flops.map((_, flop) => ({ reads: labelled(sources[flop]), feeds: labelled(sinks[flop]) }));
}

/** The largest parts lead. Each other one joins the leader with which it has the best margin, if that is not negative. */
export function gather<Item>(parts: Item[][], margin: (leader: Item[], part: Item[]) => number): Item[][] {
  const leaders: Item[][] = [];
  for (const part of [...parts].sort((a, b) => b.length - a.length)) {
    let best: { leader?: Item[]; margin: number } = { margin: -1e-9 };
    for (const leader of leaders.slice(-MOST_RIVALS)) {
      const found = margin(leader, part);
      if (found > best.margin) best = { leader, margin: found };
    }
    if (best.leader) for (const item of part) best.leader.push(item);
    else leaders.push([...part]);
  }
  return leaders;
}

function loadTogether({ activity: { loads } }: Survey, a: Vertex, b: Vertex): boolean {
  return (
    overlap(loads[a], loads[b]) >= SHARED_LOADS * Math.max(overlap(loads[a], loads[a]), overlap(loads[b], loads[b]))
  );
}
