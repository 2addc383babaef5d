import { type Adjacency, strongComponents } from '../../base/graph';
import type { Literal } from '../../circuit/aig';
import type { System } from './system';

/** Each node points to its fan-ins, and each register to its next-state function. */
function edgesOf({ graph, registers }: System): Adjacency {
  const start = new Int32Array(graph.nodeCount + 1);
  const items = new Int32Array(2 * graph.nodeCount);
  for (let index = 0; index < items.length; index++) items[index] = graph.fanins[index] >> 1;
  for (let node = 0; node < start.length; node++) start[node] = 2 * node;
  for (const { current, next } of registers) items[current] = next >> 1;
  return { start, items };
}

export interface Dependencies {
  /** By node: the masks of all the variables that it depends on over any number of frames, joined. */
  masks: Int32Array;
  /** The nodes of each feedback group. */
  loops: number[][];
}

export function findDependencies(system: System, variableMasks: [Literal, number][]): Dependencies {
  const edges = edgesOf(system);
  const { order, cycles } = strongComponents(edges);
  const masks = new Int32Array(order.length);
  for (const [variable, mask] of variableMasks) masks[variable >> 1] = mask;
  const gather = (node: number): number =>
    masks[node] | masks[edges.items[2 * node]] | masks[edges.items[2 * node + 1]];
  for (let place = 0, nextLoop = 0; place < order.length;) {
    if (nextLoop < cycles.length && order[place] === cycles[nextLoop][0]) {
      const loop = cycles[nextLoop++];
      const mask = loop.reduce((joined, node) => joined | gather(node), 0);
      for (const node of loop) masks[node] = mask;
      place += loop.length;
    } else {
      masks[order[place]] = gather(order[place]);
      place++;
    }
  }
  return { masks, loops: cycles };
}
