// The order of bits in a plain word comes from a neighbour whose order is known: a port, a counter, a shift
// register, or a word that was ordered before. Bit n reads no higher bit of it than n, or feeds no lower one.
import type { Vertex } from './flop-graph';
import type { Survey } from './survey';

/** The share of a word's bits that a neighbour must tell apart. */
const TOLD_APART = 0.7;

/** Sorts each of `words` in place. The groups in `ordered` stay as they are. */
export function orderBits(survey: Survey, ordered: Vertex[][], words: Vertex[][]): void {
  const { flops, portBits, sources, sinks } = survey;
  /** By vertex: which ordered group or port it is in, and where. */
  const seats = new Map(portBits.map(({ port, place }, index) => [flops.length + index, { owner: ~port, place }]));
  const seat = (group: Vertex[]): void => group.forEach((flop, place) => seats.set(flop, { owner: group[0], place }));
  ordered.forEach(seat);

  const placesBy = (
    word: Vertex[],
    neighbours: Vertex[][],
    pick: (a: number, b: number) => number,
  ): Map<Vertex, number>[] => {
    const byOwner = new Map<number, Map<Vertex, number>>();
    for (const flop of word) {
      const picked = new Map<number, number>();
      for (const vertex of neighbours[flop]) {
        const seated = seats.get(vertex);
        if (seated) picked.set(seated.owner, pick(seated.place, picked.get(seated.owner) ?? seated.place));
      }
      for (const [owner, place] of picked)
        byOwner.set(owner, (byOwner.get(owner) ?? new Map<Vertex, number>()).set(flop, place));
    }
    return [...byOwner.values()];
  };
  const tryToOrder = (word: Vertex[]): boolean => {
    const isMember = new Set(word);
    // In an accumulator each bit reads those below it.
    const byCarry = new Map(word.map((flop) => [flop, sources[flop].filter((source) => isMember.has(source)).length]));
    const guides = [byCarry, ...placesBy(word, sources, Math.max), ...placesBy(word, sinks, Math.min)];
    const counts = guides.map((places) => new Set(places.values()).size);
    const most = counts.reduce((a, b) => Math.max(a, b));
    if (most < Math.max(2, TOLD_APART * word.length)) return false;
    const guide = guides[counts.indexOf(most)];
    word.sort((a, b) => (guide.get(a) ?? word.length) - (guide.get(b) ?? word.length));
    seat(word);
    return true;
  };

  const wordOf = new Map(words.flatMap((word) => word.map((flop) => [flop, word] as const)));
  const pending = new Set(words);
  for (const word of words) word.sort((a, b) => a - b);
  // A set's iterator also visits what is added on the way.
  for (const word of pending) {
    pending.delete(word);
    if (seats.has(word[0]) || !tryToOrder(word)) continue;
    for (const vertex of word.flatMap((flop) => [...sources[flop], ...sinks[flop]])) {
      if (!seats.has(vertex)) pending.add(wordOf.get(vertex) as Vertex[]);
    }
  }
}
