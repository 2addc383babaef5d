// Impulse response: flip one input bit of a run at a time, and see which flops notice. Each word of the simulation
// carries 32 flips, and starts from the unflipped run's state in the cycle of its first one.
import { checkLimit } from '../base/limits';
import { X } from '../cells/logic';
import { nodeOf } from '../circuit/aig';
import type { Circuit, Clocking } from '../circuit/circuit';
import { wholeDesign } from '../circuit/whole-design';
import { evaluateWords, wordOf } from '../circuit/words';
import type { CellId, NetId, Netlist } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import { type Partition, partitionsOf } from './partitions';
import type { NamedFlops } from './registers/model';

export interface ImpulseRequest {
  /** The run to compare with. Whatever it leaves unknown counts as 0, and forces are not applied. */
  stimulus: Stimulus;
  /** The free inputs to flip, such as the bits of one port. */
  inputs: NetId[];
  /** The cycles in which to flip them, inclusive. */
  from: number;
  to: number;
  /** The cycle at whose start lasting differences are read. `to + 1` if left out. */
  observeAt?: number;
  groups: NamedFlops[];
}

/** Flips, in rising order. Flip n is of `inputs[n % inputs.length]` in cycle `from + floor(n / inputs.length)`. */
export interface Noticed {
  /** Those that still make a difference in cycle `observeAt`. */
  lasting: number[];
  /** Those that make one at any time until then. */
  ever: number[];
}

export interface ImpulseResponse {
  flipCount: number;
  observeAt: number;
  /** In the request's order, each with its flops in order. */
  groups: (Noticed & { name: string; flops: (Noticed & { cell: CellId })[] })[];
  /** Ways to colour the flips by who notices them, the most telling first. */
  partitions: Partition[];
}

export function impulseResponse(netlist: Netlist, clocking: Clocking, request: ImpulseRequest): ImpulseResponse {
  const { inputs, from, to, observeAt = to + 1 } = request;
  const circuit = wholeDesign(netlist, clocking);
  const flipCount = inputs.length * Math.max(0, to - from + 1);
  checkLimit('impulseSteps', Math.ceil(flipCount / 32 + 1) * observeAt * circuit.graph.nodeCount);
  const groups = byGroup(circuit, request.groups, flipEach(circuit, clocking, { ...request, observeAt }, flipCount));
  return { flipCount, observeAt, groups, partitions: partitionsOf(groups, flipCount) };
}

function byGroup({ registers }: Circuit, groups: NamedFlops[], noticed: Noticed[]): ImpulseResponse['groups'] {
  const byCell = new Map(registers.map(({ cell }, index) => [cell, noticed[index]]));
  return groups.map(({ name, flops: cells }) => {
    const flops = cells.map((cell) => ({ cell, ...(byCell.get(cell) ?? { lasting: [], ever: [] }) }));
    const union = (field: keyof Noticed): number[] =>
      [...new Set(flops.flatMap((flop) => flop[field]))].sort((a, b) => a - b);
    return { name, lasting: union('lasting'), ever: union('ever'), flops };
  });
}

/** By register. */
function flipEach(
  circuit: Circuit,
  clocking: Clocking,
  request: Required<ImpulseRequest>,
  flipCount: number,
): Noticed[] {
  const { stimulus, inputs, from, observeAt } = request;
  const { graph, registers } = circuit;
  const words = new Int32Array(graph.nodeCount);
  for (const { net, literal } of circuit.undriven) words[nodeOf(literal)] = stimulus.undriven?.get(net) === 1 ? -1 : 0;
  const placeOf = new Map(clocking.freeInputs.map((net, place) => [net, place]));
  const inputNodes = Int32Array.from(circuit.inputs, ({ literal }) => nodeOf(literal));
  const inputPlaces = Int32Array.from(circuit.inputs, ({ net }) => placeOf.get(net) as number);
  const flipPlaces = Int32Array.from(circuit.inputs, ({ net }) => inputs.indexOf(net));

  /** `firstFlip` is the flip in bit 0. */
  const step = (state: Int32Array, cycle: number, firstFlip: number): void => {
    for (let index = 0; index < state.length; index++) words[nodeOf(registers[index].current)] = state[index];
    for (let index = 0; index < inputNodes.length; index++) {
      const flip = (cycle - from) * inputs.length + flipPlaces[index];
      const isFlipped = flipPlaces[index] >= 0 && flip >= firstFlip && flip < Math.min(firstFlip + 32, flipCount);
      const bit = stimulus.inputs[cycle * placeOf.size + inputPlaces[index]];
      words[inputNodes[index]] = (bit === 1 ? -1 : 0) ^ (isFlipped ? 1 << (flip - firstFlip) : 0);
    }
    evaluateWords(graph, words);
    for (let index = 0; index < state.length; index++) state[index] = wordOf(words, registers[index].next);
  };

  const state = Int32Array.from(registers, ({ initial, cell = -1 }) =>
    (initial === X ? stimulus.powerUp?.get(cell) : initial) === 1 ? -1 : 0,
  );
  const unflipped = [new Int8Array(state)];
  for (let cycle = 0; cycle < observeAt; cycle++) {
    step(state, cycle, flipCount);
    unflipped.push(new Int8Array(state));
  }

  const noticed = registers.map((): Noticed => ({ lasting: [], ever: [] }));
  for (let firstFlip = 0; firstFlip < flipCount; firstFlip += 32) {
    const start = Math.min(observeAt, from + Math.floor(firstFlip / inputs.length));
    const ever = new Int32Array(state.length);
    state.set(unflipped[start]);
    for (let cycle = start; cycle < observeAt; cycle++) {
      step(state, cycle, firstFlip);
      for (let index = 0; index < state.length; index++) ever[index] |= state[index] ^ unflipped[cycle + 1][index];
    }
    noticed.forEach((register, index) => {
      addFlips(register.lasting, state[index] ^ unflipped[observeAt][index], firstFlip);
      addFlips(register.ever, ever[index], firstFlip);
    });
  }
  return noticed;
}

function addFlips(flips: number[], word: number, firstFlip: number): void {
  for (let bits = word; bits !== 0; bits &= bits - 1) flips.push(firstFlip + 31 - Math.clz32(bits & -bits));
}
