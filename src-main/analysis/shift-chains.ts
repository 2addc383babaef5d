import { strongComponents, toAdjacency } from '../base/graph';
import { nodeOf } from '../circuit/aig';
import type { Circuit } from '../circuit/circuit';
import { Cones } from '../circuit/words';
import type { CellId } from '../netlist/netlist';
import { stageSources } from './stages';

/** A stage may choose between two predecessors, as with a scan input or a shift in both directions. */
const MOST_PREDECESSORS = 2;

/** How many flops at the end of a chain are suspected of only checking it. */
const MOST_CHECKER_FLOPS = 3;

/** For each register, by index, the registers that it can load as a stage of a shift register. */
export function predecessors(circuit: Circuit, sources = stageSources(circuit)): number[][] {
  const { registers } = circuit;
  const indexOfNode = new Map<number, number>();
  registers.forEach(({ current, cell }, index) => {
    if (cell !== undefined) indexOfNode.set(nodeOf(current), index);
  });
  const candidates = sources.map((nodes) => nodes.flatMap((node) => indexOfNode.get(node) ?? []));
  const successorCounts = new Int32Array(registers.length);
  for (const index of candidates.flat()) successorCounts[index]++;
  // In `data & keep` the two look alike, but a synchronous reset or a mask feeds many stages.
  return candidates.map((all, stage) => {
    const kept = sources[stage].length > 1 ? all.filter((index) => successorCounts[index] <= MOST_PREDECESSORS) : all;
    return all.length - kept.length <= MOST_PREDECESSORS && kept.length <= MOST_PREDECESSORS ? kept : [];
  });
}

/** The flops of the longest shift chain, the first stage first. */
export function longestShiftChain(circuit: Circuit): CellId[] {
  const sources = stageSources(circuit);
  const before = predecessors(circuit, sources);
  let chain = longestPath(circuit, sources, before);
  for (let tries = 0; tries < MOST_CHECKER_FLOPS; tries++) {
    const checker = findChecker(chain, circuit);
    if (checker === undefined) break;
    before[checker] = [];
    chain = longestPath(circuit, sources, before);
  }
  return chain.map((index) => circuit.registers[index].cell as CellId);
}

function longestPath({ registers }: Circuit, sources: number[][], before: number[][]): number[] {
  const lengths = new Int32Array(registers.length);
  const previous = new Int32Array(registers.length).fill(-1);
  let last = -1;
  // In a ring the stage that comes first in this order finds no length before it, which cuts the ring there.
  for (const stage of strongComponents(toAdjacency(before)).order) {
    lengths[stage] = 1;
    for (const other of before[stage]) {
      if (lengths[other] < lengths[stage]) continue;
      lengths[stage] = lengths[other] + 1;
      previous[stage] = other;
    }
    const isStage = sources[stage].length > 0 && registers[stage].cell !== undefined;
    if (isStage && (last < 0 || lengths[stage] > lengths[last])) last = stage;
  }
  const chain: number[] = [];
  for (let stage = last; stage >= 0; stage = previous[stage]) chain.push(stage);
  return lengthened(chain, before);
}

/** A flop that compares the whole register can pass for one more stage, but reads stages that a true one does not. */
function findChecker(chain: number[], { graph, registers }: Circuit): number | undefined {
  const cones = new Cones(graph);
  const readsFarBack = (place: number): boolean => {
    const read = new Set(cones.of([registers[chain[place]].next]).variables);
    return chain.slice(0, place - 1).filter((stage) => read.has(nodeOf(registers[stage].current))).length > 1;
  };
  // Before the fifth stage there are too few others to tell by.
  for (let place = Math.max(4, chain.length - MOST_CHECKER_FLOPS); place < chain.length; place++) {
    if (readsFarBack(place) && !readsFarBack(place - 1)) return chain[place];
  }
  return undefined;
}

/** Takes a chain from its last stage back. A register that shifts both ways may have been cut in its middle. */
function lengthened(chain: number[], before: number[][]): number[] {
  const stages = new Set(chain);
  for (let first = chain.at(-1); first !== undefined; first = before[first].find((other) => !stages.has(other))) {
    stages.add(first);
  }
  return [...stages].reverse();
}
