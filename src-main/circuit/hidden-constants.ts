// Three values miss a reset that synthesis has spread through reconverging logic, or that waits on a divider in an
// unknown phase. So what they leave unknown is run at random and, where it looks constant, unrolled and proved so.
import { randomWords } from '../base/random';
import { type Bit, X } from '../cells/logic';
import { Aig, FALSE, type Literal, nodeOf, TRUE } from './aig';
import type { Circuit, Register } from './circuit';
import { Prover } from './prover';

/** How many cycles the search for hidden constants looks back, and how many gates it may make for that. */
const MOST_FRAMES = 32;
const MOST_GATES = 200_000;

/** A register takes a value within so many cycles. */
export interface Finding {
  register: Register;
  value: Bit;
  cycles: number;
}

/** The unknown registers that hold a constant some cycles after any state that agrees with `known`, by node. */
export function hiddenConstants(circuit: Circuit, known: Uint8Array): Finding[] {
  const unknown = circuit.registers.filter(({ current }) => known[nodeOf(current)] === X);
  if (unknown.length === 0) return [];
  const logic = new UnknownLogic(circuit.graph, known, unknown);
  const suspects = logic.constantInRandomRuns();
  const frames = new Aig();
  const prover = new Prover(frames);
  let state = unknown.map(() => frames.addVariable());
  for (let cycles = 1; suspects.length > 0 && cycles <= MOST_FRAMES && frames.nodeCount < MOST_GATES; cycles++) {
    state = logic.step(
      state,
      () => frames.addVariable(),
      (a, b) => frames.and(a, b),
      TRUE,
    );
    // Proofs are tried at doubling depths: what is constant after some cycles is so after more.
    if (cycles & (cycles - 1)) continue;
    const proved = suspects.filter(({ index, value }) => prover.isFalse(state[index] ^ value));
    if (proved.length > 0) return proved.map(({ index, value }) => ({ register: unknown[index], value, cycles }));
  }
  return [];
}

/** The part of a graph that three values leave unknown and that feeds some registers. */
class UnknownLogic {
  private readonly gates: number[] = [];
  private readonly freeVariables: number[] = [];
  private readonly scratch: Int32Array;

  constructor(
    private readonly graph: Aig,
    private readonly known: Uint8Array,
    private readonly registers: Register[],
  ) {
    const isRead = new Uint8Array(graph.nodeCount);
    for (const { next } of registers) isRead[nodeOf(next)] = 1;
    for (let node = graph.nodeCount - 1; node > 0; node--) {
      if (!isRead[node] || known[node] !== X) continue;
      (graph.isAnd(node) ? this.gates : this.freeVariables).push(node);
      isRead[graph.fanins[2 * node] >> 1] = isRead[graph.fanins[2 * node + 1] >> 1] = 1;
    }
    this.gates.reverse();
    this.scratch = new Int32Array(graph.nodeCount);
  }

  /** One cycle on words or literals, in both of which 0 is false and `^ one` inverts. */
  step(state: number[], fresh: () => number, and: (a: number, b: number) => number, one: number): number[] {
    const { known, scratch } = this;
    const { fanins } = this.graph;
    const valueOf = (literal: Literal): number =>
      (known[literal >> 1] === X ? scratch[literal >> 1] : known[literal >> 1] * one) ^ ((literal & 1) * one);
    for (const node of this.freeVariables) scratch[node] = fresh();
    this.registers.forEach(({ current }, index) => (scratch[nodeOf(current)] = state[index]));
    for (const node of this.gates) scratch[node] = and(valueOf(fanins[2 * node]), valueOf(fanins[2 * node + 1]));
    return this.registers.map(({ next }) => valueOf(next));
  }

  constantInRandomRuns(): { index: number; value: Bit }[] {
    const random = randomWords(1);
    let state = this.registers.map(random);
    for (let cycle = 0; cycle < MOST_FRAMES; cycle++) state = this.step(state, random, (a, b) => a & b, -1);
    return state.flatMap((word, index) => (word === 0 || word === -1 ? { index, value: word === FALSE ? 0 : 1 } : []));
  }
}
