// 32 two-valued runs of a graph at once: a word for each node, and a run in each bit.
import type { Aig, Literal } from './aig';

export const wordOf = (words: ArrayLike<number>, literal: Literal): number => words[literal >> 1] ^ -(literal & 1);

/** Works out the given gates, which are in the graph's order, or else all of them. Returns `words`. */
export function evaluateWords({ fanins, nodeCount }: Aig, words: Int32Array, gates?: ArrayLike<number>): Int32Array {
  const count = gates ? gates.length : nodeCount;
  for (let index = 0; index < count; index++) {
    const node = gates ? gates[index] : index;
    const a = fanins[2 * node];
    const b = fanins[2 * node + 1];
    if (a !== 0) words[node] = (words[a >> 1] ^ -(a & 1)) & (words[b >> 1] ^ -(b & 1));
  }
  return words;
}
