import type { Aig, Literal } from '../../circuit/aig';

/** The AND nodes beneath the roots, each after its fan-ins. */
export function gatesOf(graph: Aig, roots: Literal[]): Int32Array {
  const { fanins, nodeCount } = graph;
  const isReached = new Uint8Array(nodeCount);
  for (const root of roots) isReached[root >> 1] = 1;
  const gates = new Int32Array(nodeCount);
  let start = nodeCount;
  for (let node = nodeCount - 1; node > 0; node--) {
    if (!isReached[node] || fanins[2 * node] === 0) continue;
    gates[--start] = node;
    isReached[fanins[2 * node] >> 1] = isReached[fanins[2 * node + 1] >> 1] = 1;
  }
  return gates.slice(start);
}

/** Copies the logic beneath the roots with some variables replaced, and returns the way from old literals to new. */
export function copyWith(
  graph: Aig,
  roots: Literal[],
  replacements: ReadonlyMap<Literal, Literal>,
): (literal: Literal) => Literal {
  const changes = new Int32Array(graph.nodeCount);
  const copyOf = (literal: Literal): Literal => literal ^ changes[literal >> 1];
  for (const [variable, replacement] of replacements) changes[variable >> 1] = variable ^ replacement;
  const gates = gatesOf(graph, roots);
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    const first = graph.fanins[2 * gate];
    const second = graph.fanins[2 * gate + 1];
    if (changes[first >> 1] | changes[second >> 1])
      changes[gate] = (2 * gate) ^ graph.and(copyOf(first), copyOf(second));
  }
  return copyOf;
}

/** The literals whose conjunction `root` is, as far as its ANDs go. */
export function conjunctsOf(graph: Aig, root: Literal): Literal[] {
  const found = new Set([root]);
  const isConjunction = (literal: Literal): boolean => (literal & 1) === 0 && graph.isAnd(literal >> 1);
  for (const literal of found)
    if (isConjunction(literal)) found.add(graph.fanins[literal]).add(graph.fanins[literal + 1]);
  return [...found].filter((literal) => !isConjunction(literal));
}
