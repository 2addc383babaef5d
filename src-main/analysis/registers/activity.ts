// Runs of one cycle from arbitrary states in which every flop gets to load and to toggle. Random values alone would
// never fire an address decoder or the top of a counter, so for each condition that is still rare a local search
// walks back from it along wrong values and flips the variables that it meets.
import { randomWords } from '../../base/random';
import { type Aig, type Literal, nodeOf } from '../../circuit/aig';
import { Prover } from '../../circuit/prover';
import { Cones, type LogicCone, evaluateWords, wordOf } from '../../circuit/words';
import type { FlopGraph } from './flop-graph';

const RANDOM_WORDS = 8;
const MOST_WORDS = 1024;
const ENOUGH_RUNS = 24;
const SEARCH_STEPS = 24;
/** Gate evaluations for the whole search, after which the rest stay rare. */
const MOST_WORK = 400_000_000;

/** A bit for each run. */
export type Signature = number[];

export interface Activity {
  /** For each 32 runs, a word for each variable, at the place that `placeOfNode` gives. */
  words: Int32Array[];
  placeOfNode: Int32Array;
  /** By flop. */
  loads: Signature[];
  toggles: Signature[];
  skips: Signature[];
  /** False where it is proved that the flop never toggles, as holds for most that only load or keep. */
  mayToggle: boolean[];
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of runs that are in both. */
export function overlap(a: Signature, b: Signature): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) count += countBits(a[word] & b[word]);
  return count;
}

export function findActivity({ circuit: { graph }, flops }: FlopGraph): Activity {
  const random = randomWords();
  const variables: number[] = [];
  const placeOfNode = new Int32Array(graph.nodeCount);
  for (let node = 1; node < graph.nodeCount; node++)
    if (!graph.isAnd(node)) placeOfNode[node] = variables.push(node) - 1;
  const targets = [...new Set(flops.flatMap(({ loads, toggles, skips }) => [loads, toggles, skips]))];
  const signatures = new Map(targets.map((target): [Literal, Signature] => [target, []]));
  const signatureOf = (target: Literal): Signature => signatures.get(target) as Signature;
  const words: Int32Array[] = [];
  const values = new Int32Array(graph.nodeCount);
  const shuffle = (): void => {
    for (const node of variables) values[node] = random();
  };
  const keep = (): void => {
    const kept = new Int32Array(variables.length);
    for (let place = 0; place < kept.length; place++) kept[place] = values[variables[place]];
    words.push(kept);
    evaluateWords(graph, values);
    signatures.forEach((signature, target) => signature.push(wordOf(values, target)));
    shuffle();
  };
  shuffle();
  for (let count = 0; count < RANDOM_WORDS; count++) keep();

  const cones = new Cones(graph);
  const wrong = new Int32Array(graph.nodeCount);
  const prover = new Prover(graph);
  const mayToggle = flops.map(({ toggles }) => signatureOf(toggles).some(Boolean) || !prover.isFalse(toggles));
  const isPossibleToggle = new Map(flops.map(({ toggles }, flop) => [toggles, mayToggle[flop]]));
  let work = 0;
  for (const [target, signature] of signatures) {
    if (words.length === MOST_WORDS || work > MOST_WORK) break;
    // Runs that toggle the top of a counter toggle all of it, so each bit needs runs of its own to be told apart.
    const runs = isPossibleToggle.has(target) ? signature.slice(0, RANDOM_WORDS) : signature;
    if (nodeOf(target) === 0 || isPossibleToggle.get(target) === false || overlap(runs, runs) >= ENOUGH_RUNS) continue;
    const cone = cones.of([target]);
    work += 2 * SEARCH_STEPS * cone.gates.length + graph.nodeCount;
    if (search(graph, target, cone, values, wrong, random)) keep();
  }
  return {
    words,
    placeOfNode,
    mayToggle,
    loads: flops.map(({ loads }) => signatureOf(loads)),
    skips: flops.map(({ skips }) => signatureOf(skips)),
    toggles: flops.map(({ toggles }) => signatureOf(toggles)),
  };
}

/** Moves `values` towards making the target true, and says whether it is in any run. `wrong` is all zeros. */
function search(
  graph: Aig,
  target: Literal,
  { gates, variables }: LogicCone,
  values: Int32Array,
  wrong: Int32Array,
  random: () => number,
): boolean {
  const { fanins } = graph;
  for (let step = 0; ; step++) {
    const hits = wordOf(evaluateWords(graph, values, gates), target);
    if (countBits(hits) >= ENOUGH_RUNS || step === SEARCH_STEPS) return hits !== 0;
    wrong[nodeOf(target)] = ~hits;
    for (let index = gates.length - 1; index >= 0; index--) {
      const node = gates[index];
      if (wrong[node] === 0) continue;
      const a = fanins[2 * node];
      const b = fanins[2 * node + 1];
      // A gate that should be 1 needs all its zeros mended, and one that should be 0 needs either input.
      const choice = random();
      wrong[a >> 1] |= wrong[node] & (~wordOf(values, a) | (values[node] & choice));
      wrong[b >> 1] |= wrong[node] & (~wordOf(values, b) | (values[node] & ~choice));
      wrong[node] = 0;
    }
    for (let index = 0; index < variables.length; index++) {
      const node = variables[index];
      values[node] ^= wrong[node] & (random() | random());
      wrong[node] = 0;
    }
  }
}
