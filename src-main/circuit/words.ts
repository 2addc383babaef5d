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

/** Nodes, in the graph's order. */
export interface LogicCone {
  gates: Int32Array;
  variables: Int32Array;
}

/** Finds what literals read, each time at a cost that goes with the cone and not with the graph. */
export class Cones {
  private readonly lastVisits: Int32Array;
  private visit = 0;

  /** Knows only the nodes that the graph has now. */
  constructor(private readonly graph: Aig) {
    this.lastVisits = new Int32Array(graph.nodeCount);
  }

  of(roots: Literal[]): LogicCone {
    const { graph, lastVisits } = this;
    const gates: number[] = [];
    const variables: number[] = [];
    const pending = [...roots];
    lastVisits[0] = ++this.visit;
    while (pending.length > 0) {
      const node = (pending.pop() as Literal) >> 1;
      if (lastVisits[node] === this.visit) continue;
      lastVisits[node] = this.visit;
      (graph.isAnd(node) ? gates : variables).push(node);
      pending.push(graph.fanins[2 * node], graph.fanins[2 * node + 1]);
    }
    return { gates: new Int32Array(gates).sort(), variables: new Int32Array(variables).sort() };
  }
}
