// Refinement alone matches nearly every netlist. Where symmetry leaves a choice, a vertex is paired with a candidate
// and the choice is taken back if it fails. The unsettled vertices fall into islands that do not affect each other,
// so a finished island is never opened again.
import { type Adjacency, itemsOf } from '../../base/graph';
import { BALANCED, Partition } from './partition';

export type Matching =
  | { kind: 'alike' }
  | { kind: 'different'; /** In either graph, with no partner in the other. */ vertex: number }
  | { kind: 'undecided' };

/** Only graphs that are built to defeat refinement come near this many steps. */
const MOST_EFFORT = 200_000_000;

/** `edges` and `colours` hold two graphs of `size` vertices each, one after the other. */
export function matchGraphs(edges: Adjacency, colours: Int32Array, size: number): Matching {
  const partition = new Partition(edges, size);
  let odd = partition.separate(Array.from(colours.keys()), colours);
  if (odd !== BALANCED) return { kind: 'different', vertex: odd };

  const islands = findIslands(edges, partition);
  const islandSizes = new Int32Array(2 * size);
  for (const island of islands) for (const vertex of island) islandSizes[vertex] = island.length;
  odd = partition.separate(islands.flat(), islandSizes);
  if (odd !== BALANCED) return { kind: 'different', vertex: odd };

  const mostEffort = partition.effort + MOST_EFFORT;
  for (const island of islands) {
    if (island[0] >= size || settle(partition, island, mostEffort)) continue;
    return partition.effort > mostEffort ? { kind: 'undecided' } : { kind: 'different', vertex: island[0] };
  }
  checkMatching(edges, colours, size, partition);
  return { kind: 'alike' };
}

function findIslands(edges: Adjacency, partition: Partition): number[][] {
  const isFound = new Uint8Array(edges.start.length - 1).map((_, vertex) => Number(partition.isSettled(vertex)));
  const islands: number[][] = [];
  for (let first = isFound.indexOf(0); first >= 0; first = isFound.indexOf(0, first)) {
    const island = [first];
    isFound[first] = 1;
    for (const vertex of island) {
      for (const neighbour of itemsOf(edges, vertex)) {
        if (!isFound[neighbour]) island.push(neighbour);
        isFound[neighbour] = 1;
      }
    }
    islands.push(island);
  }
  return islands;
}

interface Choice {
  /** Into the island. */
  index: number;
  classCount: number;
  first: number;
  /** The other candidates, which are listed only once the first has failed. */
  others?: number[];
}

function settle(partition: Partition, island: number[], mostEffort: number): boolean {
  const choices: Choice[] = [];
  for (let index = 0; index < island.length; index++) {
    if (partition.isSettled(island[index])) continue;
    const first = partition.firstPartner(island[index]);
    choices.push({ index, classCount: partition.classCount, first });
    let partner: number | undefined = first;
    while (partner === undefined || !partition.pair(island[index], partner)) {
      if (partner === undefined) choices.pop();
      const choice = choices.at(-1);
      if (!choice || partition.effort > mostEffort) return false;
      partition.undoTo(choice.classCount);
      index = choice.index;
      choice.others ??= partition.partners(island[index]).filter((other) => other !== choice.first);
      partner = choice.others.pop();
    }
  }
  return true;
}

/** Checks the pairing edge by edge, so that no mistake above can pass for a match. */
function checkMatching(edges: Adjacency, colours: Int32Array, size: number, partition: Partition): void {
  const { start, items } = edges;
  const isTaken = new Uint8Array(2 * size);
  const markedBy = new Int32Array(2 * size).fill(-1);
  for (let vertex = 0; vertex < size; vertex++) {
    const partner = partition.firstPartner(vertex);
    let isSound = partner >= size && isTaken[partner]++ === 0 && colours[vertex] === colours[partner];
    isSound &&= start[vertex + 1] - start[vertex] === start[partner + 1] - start[partner];
    for (let at = start[partner]; at < start[partner + 1]; at++) markedBy[items[at]] = vertex;
    for (let at = start[vertex]; at < start[vertex + 1]; at++)
      isSound &&= markedBy[partition.firstPartner(items[at])] === vertex;
    if (!isSound) throw new Error('The pairing of the two netlists failed its own check.');
  }
}
