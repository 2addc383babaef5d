// Covers the graph with small cuts, chosen for the fewest clauses. A solver then sees about a third of the variables
// that a clause set per gate would give it. The cover is found once and copied into every frame. Each gate keeps only
// its best few cuts, ranked by area flow: a cut's own clauses plus its share of the clauses beneath it.
import type { Aig, Literal } from '../../circuit/aig';
import { gatesOf } from '../system/graph-walks';
import { clauseCount, compose, INPUT_TABLES, MOST_INPUTS } from './truth-table';

const CUT_INPUTS = 4;
const CUTS_PER_GATE = 4;
/** On a graph this large the search for cuts would cost more than better ones save. */
const LARGE_GATE_COUNT = 50_000;
const CUTS_PER_GATE_IF_LARGE = 1;
/** What one more variable costs the solver, in clauses. */
const VARIABLE_COST = 1;

/** A cut is its size, its table, and its leaves in rising order. */
const CUT_SIZE = 2 + MOST_INPUTS;
/** A step of the cover is the node that it computes, and then its cut. */
export const STEP_SIZE = 1 + CUT_SIZE;

class CutFinder {
  /** For each node, its own trivial cut and then the others, best first. */
  readonly cuts: Int32Array;
  private readonly cutCounts: Uint8Array;
  private readonly flows: Float32Array;
  private readonly cutFlows = new Float32Array(CUTS_PER_GATE + 1);
  private readonly merged = new Int32Array(CUT_SIZE);
  private readonly firstFeeds = new Int32Array(MOST_INPUTS);
  private readonly secondFeeds = new Int32Array(MOST_INPUTS);

  constructor(
    private readonly graph: Aig,
    /** Nodes are numbered afresh, so that memory follows the cone and not the whole graph. */
    private readonly places: Int32Array,
    private readonly readers: Int32Array,
    private readonly mostCuts: number,
  ) {
    this.cuts = new Int32Array(readers.length * (mostCuts + 1) * CUT_SIZE);
    this.cutCounts = new Uint8Array(readers.length);
    this.flows = new Float32Array(readers.length);
  }

  cutAt(node: number, rank: number): number {
    return (this.places[node] * (this.mostCuts + 1) + rank) * CUT_SIZE;
  }

  visit(gate: number): void {
    const first = this.graph.fanins[2 * gate];
    const second = this.graph.fanins[2 * gate + 1];
    const firstCount = this.prepare(first >> 1);
    const secondCount = this.prepare(second >> 1);
    for (let firstRank = 0; firstRank <= firstCount; firstRank++) {
      for (let secondRank = 0; secondRank <= secondCount; secondRank++) {
        const firstCut = this.cutAt(first >> 1, firstRank);
        const secondCut = this.cutAt(second >> 1, secondRank);
        if (!this.mergeLeaves(firstCut, secondCut)) continue;
        const firstTable = compose(this.cuts[firstCut + 1], this.cuts[firstCut], this.firstFeeds) ^ -(first & 1);
        const secondTable = compose(this.cuts[secondCut + 1], this.cuts[secondCut], this.secondFeeds) ^ -(second & 1);
        this.merged[1] = firstTable & secondTable;
        this.rankMerged(gate);
      }
    }
    this.flows[this.places[gate]] = this.cutFlows[1] / this.readers[this.places[gate]];
  }

  /** Writes the node's trivial cut and returns how many others it has. */
  private prepare(node: number): number {
    const at = this.cutAt(node, 0);
    this.cuts[at] = 1;
    this.cuts[at + 1] = INPUT_TABLES[0];
    this.cuts[at + 2] = node;
    return this.cutCounts[this.places[node]];
  }

  private mergeLeaves(firstCut: number, secondCut: number): boolean {
    const { cuts, merged } = this;
    let size = 0;
    for (let first = 0, second = 0; first < cuts[firstCut] || second < cuts[secondCut]; size++) {
      if (size === CUT_INPUTS) return false;
      const firstLeaf = first < cuts[firstCut] ? cuts[firstCut + 2 + first] : 0x3fffffff;
      const secondLeaf = second < cuts[secondCut] ? cuts[secondCut + 2 + second] : 0x3fffffff;
      merged[2 + size] = firstLeaf < secondLeaf ? firstLeaf : secondLeaf;
      if (firstLeaf <= secondLeaf) this.firstFeeds[first++] = INPUT_TABLES[size];
      if (secondLeaf <= firstLeaf) this.secondFeeds[second++] = INPUT_TABLES[size];
    }
    merged[0] = size;
    return true;
  }

  private rankMerged(gate: number): void {
    const { cuts, merged, cutFlows, places } = this;
    let flow = VARIABLE_COST + clauseCount(merged[1]);
    for (let leaf = 0; leaf < merged[0]; leaf++) flow += this.flows[places[merged[2 + leaf]]];
    const count = this.cutCounts[places[gate]];
    let rank = count + 1;
    while (rank > 1 && flow < cutFlows[rank - 1]) rank--;
    if (rank > this.mostCuts) return;
    const newCount = Math.min(count + 1, this.mostCuts);
    const at = this.cutAt(gate, rank);
    for (let moved = this.cutAt(gate, newCount) - 1; moved >= at; moved--) cuts[moved + CUT_SIZE] = cuts[moved];
    for (let moved = newCount; moved > rank; moved--) cutFlows[moved] = cutFlows[moved - 1];
    for (let offset = 0; offset < CUT_SIZE; offset++) cuts[at + offset] = merged[offset];
    cutFlows[rank] = flow;
    this.cutCounts[places[gate]] = newCount;
  }
}

/** The steps that compute the roots, in order. */
export function mapToCuts(graph: Aig, roots: Literal[]): Int32Array {
  const gates = gatesOf(graph, roots);
  // Place 0 stands for the nodes outside the cone.
  const places = new Int32Array(graph.nodeCount);
  const readers = [0];
  const read = (literal: Literal): void => {
    places[literal >> 1] ||= readers.push(0) - 1;
    readers[places[literal >> 1]]++;
  };
  roots.forEach(read);
  for (let index = 0; index < gates.length; index++) {
    read(graph.fanins[2 * gates[index]]);
    read(graph.fanins[2 * gates[index] + 1]);
  }
  const finder = new CutFinder(
    graph,
    places,
    new Int32Array(readers),
    gates.length < LARGE_GATE_COUNT ? CUTS_PER_GATE : CUTS_PER_GATE_IF_LARGE,
  );
  for (let index = 0; index < gates.length; index++) finder.visit(gates[index]);

  const isNeeded = new Uint8Array(graph.nodeCount);
  for (const root of roots) isNeeded[root >> 1] = 1;
  const steps = new Int32Array(gates.length * STEP_SIZE);
  let start = steps.length;
  for (let index = gates.length - 1; index >= 0; index--) {
    if (!isNeeded[gates[index]]) continue;
    const cut = finder.cutAt(gates[index], 1);
    start -= STEP_SIZE;
    steps[start] = gates[index];
    for (let offset = 0; offset < CUT_SIZE; offset++) steps[start + 1 + offset] = finder.cuts[cut + offset];
    for (let leaf = 0; leaf < finder.cuts[cut]; leaf++) isNeeded[finder.cuts[cut + 2 + leaf]] = 1;
  }
  return steps.slice(start);
}
