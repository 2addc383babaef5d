// Follows a value back through the frames. A 1 out of an and-gate needs both its inputs; a 0 needs only one, and the
// one that rests on fewer input bits is taken. The bits that are reached force the value whatever the others are.
// They are few, though not always the fewest. An x is followed in the same way, to the unknowns that it comes from.
import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import { type Bit, ternaryLogic, X } from '../../cells/logic';
import { type Literal, nodeOf } from '../../circuit/aig';
import type { Circuit, Clocking, Register } from '../../circuit/circuit';
import type { NetId } from '../../netlist/netlist';
import type { Stimulus } from '../../sim/stimulus';
import type { Wiring } from '../schematic/wiring';

/** A byte is kept for each node in each frame. */
const MOST_NODE_FRAMES = 200_000_000;
const VALUE = 3;
const FOLLOWS_FIRST = 4;
const FOLLOWS_SECOND = 8;
const IS_NEEDED = 16;

export interface Fact {
  net: NetId;
  cycle: number;
  value: Bit;
}

export class Explanation {
  private readonly frames: Uint8Array[] = [];
  private readonly literals: Map<NetId, Literal>;
  private readonly registers = new Map<number, Register>();
  /** The net that each variable of the graph stands for. */
  private readonly variableNets = new Map<number, NetId>();
  /** By node, in the latest frame: the input bits behind its value, counted once for each path. */
  private readonly costs: Float64Array;

  /** The circuit's roots are the nets that the explanation may speak of. */
  constructor(
    private readonly wiring: Wiring,
    private readonly clocking: Clocking,
    private readonly circuit: Circuit,
    private readonly stimulus: Stimulus,
  ) {
    this.costs = new Float64Array(circuit.graph.nodeCount);
    this.literals = new Map(circuit.roots);
    for (const { net, literal } of [...circuit.inputs, ...circuit.undriven]) {
      this.literals.set(net, literal);
      this.variableNets.set(nodeOf(literal), net);
    }
    for (const register of circuit.registers) {
      const node = nodeOf(register.current);
      this.registers.set(node, register);
      const outputs = register.cell === undefined ? [] : wiring.netsOf(register.cell, 'fanout');
      const net = outputs.find((output) => this.nodeAt(output) === node);
      if (net !== undefined) this.variableNets.set(node, net);
    }
  }

  get frameCount(): number {
    return this.frames.length;
  }

  addFrame(): void {
    const { graph } = this.circuit;
    if ((this.frames.length + 1) * graph.nodeCount > MOST_NODE_FRAMES) {
      throw new InputError(
        `This cone can be followed back from its first ${counted(this.frames.length, 'cycle')} only.`,
      );
    }
    const frame = this.startFrame();
    const { costs } = this;
    for (let node = 1; node < graph.nodeCount; node++) {
      if (!graph.isAnd(node)) continue;
      const first = graph.fanins[2 * node];
      const second = graph.fanins[2 * node + 1];
      const a = valueIn(frame, first);
      const b = valueIn(frame, second);
      const value = ternaryLogic.and(a, b);
      const followsFirst = a === value && (value !== 0 || b !== 0 || costs[nodeOf(first)] <= costs[nodeOf(second)]);
      const followsSecond = b === value && (value !== 0 || !followsFirst);
      frame[node] = value | (followsFirst ? FOLLOWS_FIRST : 0) | (followsSecond ? FOLLOWS_SECOND : 0);
      costs[node] = (followsFirst ? costs[nodeOf(first)] : 0) + (followsSecond ? costs[nodeOf(second)] : 0);
    }
    this.frames.push(frame);
  }

  /** Marks all that the net's value in the last frame rests on. */
  markReasons(net: NetId): void {
    const { fanins, nodeCount } = this.circuit.graph;
    const last = this.frames[this.frames.length - 1];
    if (last[this.nodeAt(net)] & IS_NEEDED) return;
    last[this.nodeAt(net)] |= IS_NEEDED;
    for (let cycle = this.frames.length - 1; cycle >= 0; cycle--) {
      const frame = this.frames[cycle];
      for (let node = nodeCount - 1; node > 0; node--) {
        if (!(frame[node] & IS_NEEDED)) continue;
        if (frame[node] & FOLLOWS_FIRST) frame[nodeOf(fanins[2 * node])] |= IS_NEEDED;
        if (frame[node] & FOLLOWS_SECOND) frame[nodeOf(fanins[2 * node + 1])] |= IS_NEEDED;
      }
      if (cycle === 0) break;
      for (const [node, { next }] of this.registers) this.frames[cycle - 1][nodeOf(next)] |= frame[node] & IS_NEEDED;
    }
  }

  /** A character for each frame: the net's value where it is part of the explanation, and otherwise `-`. */
  neededValues(net: NetId): string {
    const literal = this.literalOf(net);
    const isNeeded = (frame: Uint8Array): boolean => literal > 1 && (frame[nodeOf(literal)] & IS_NEEDED) !== 0;
    return this.frames.map((frame) => (isNeeded(frame) ? '01x'[valueIn(frame, literal)] : '-')).join('');
  }

  /** What the value rests on that no input sets: undriven nets, and flops that reset leaves unknown. */
  neededUnknowns(): Fact[] {
    const { registers, undriven } = this.circuit;
    const nodes = [
      ...undriven.map(({ literal }) => nodeOf(literal)).filter((node) => this.frames.some((f) => f[node] & IS_NEEDED)),
      ...registers
        .filter(({ initial, current }) => initial === X && this.frames[0][nodeOf(current)] & IS_NEEDED)
        .map(({ current }) => nodeOf(current)),
    ];
    return nodes.flatMap((node) => this.variableNets.get(node) ?? []).map((net) => this.fact(net, 0));
  }

  fact(net: NetId, cycle: number): Fact {
    return { net, cycle, value: valueIn(this.frames[cycle], this.literalOf(net)) };
  }

  /** One step back: the values at the pins of the net's driver that decide it. */
  reasons(net: NetId, cycle: number): Fact[] {
    const { wiring } = this;
    const pins = wiring.drivers(net).flatMap((cell) => wiring.netsOf(cell, 'fanin'));
    const pinNets = new Map(pins.map((pin) => [this.nodeAt(pin), wiring.sources[pin]]));
    const start = this.nodeAt(net);
    return this.walk(start, cycle, (node, at) => {
      if (node !== start || at !== cycle) return pinNets.get(node) ?? this.variableNets.get(node);
      return this.isStored(net) ? undefined : pinNets.get(node);
    });
  }

  /** The first cycle of the run, up to this one, in which a flop has kept its value by feeding itself. */
  heldSince(net: NetId, cycle: number): number {
    if (!this.isStored(net)) return cycle;
    const node = this.nodeAt(net);
    const { value } = this.fact(net, cycle);
    const keptItself = (now: number): boolean =>
      this.walk(node, now, (other, at) => (at < now ? this.variableNets.get(other) : undefined)).some(
        (fact) => this.nodeAt(fact.net) === node && fact.value === value,
      );
    let since = cycle;
    while (since > 0 && keptItself(since)) since--;
    return since;
  }

  /** Follows the chosen reasons from a node until `netAt` gives a name to each. */
  private walk(start: number, cycle: number, netAt: (node: number, cycle: number) => NetId | undefined): Fact[] {
    const { fanins, nodeCount } = this.circuit.graph;
    const facts: Fact[] = [];
    const places = new Set([cycle * nodeCount + start]);
    for (const place of places) {
      const node = place % nodeCount;
      const at = (place - node) / nodeCount;
      const net = node === 0 ? undefined : netAt(node, at);
      if (net !== undefined) {
        facts.push(this.fact(net, at));
        continue;
      }
      const register = this.registers.get(node);
      if (register && at > 0) places.add((at - 1) * nodeCount + nodeOf(register.next));
      if (this.frames[at][node] & FOLLOWS_FIRST) places.add(at * nodeCount + nodeOf(fanins[2 * node]));
      if (this.frames[at][node] & FOLLOWS_SECOND) places.add(at * nodeCount + nodeOf(fanins[2 * node + 1]));
    }
    return facts;
  }

  private startFrame(): Uint8Array {
    const { circuit, costs, stimulus } = this;
    const { freeInputs } = this.clocking;
    const cycle = this.frames.length;
    const frame = new Uint8Array(circuit.graph.nodeCount);
    const nextCosts = circuit.registers.map(({ next }) => costs[nodeOf(next)]);
    const set = (literal: Literal, value: number, cost: number): void => {
      frame[nodeOf(literal)] = value;
      costs[nodeOf(literal)] = cost;
    };
    circuit.registers.forEach(({ current, next, initial, cell }, index) => {
      if (cycle > 0) set(current, valueIn(this.frames[cycle - 1], next), nextCosts[index]);
      else if (initial !== X) set(current, initial, 0);
      else set(current, stimulus.powerUp?.get(cell ?? -1) ?? X, Infinity);
    });
    for (const { net, literal } of circuit.inputs) {
      const place = cycle * freeInputs.length + freeInputs.indexOf(net);
      // A bit that the goal does not need is a poor reason for it.
      set(literal, stimulus.inputs[place], stimulus.dontCare?.[place] ? Infinity : 1);
    }
    for (const { net, literal } of circuit.undriven) set(literal, stimulus.undriven?.get(net) ?? X, Infinity);
    for (const literal of circuit.noise) set(literal, stimulus.noise ?? X, Infinity);
    return frame;
  }

  private isStored(net: NetId): boolean {
    const node = this.nodeAt(net);
    return this.registers.has(node) && this.variableNets.get(node) === this.wiring.sources[net];
  }

  /** A net outside the cone counts as a constant: nothing rests on it. */
  private literalOf(net: NetId): Literal {
    return this.literals.get(net) ?? this.literals.get(this.wiring.sources[net]) ?? 0;
  }

  private nodeAt(net: NetId): number {
    return nodeOf(this.literalOf(net));
  }
}

function valueIn(frame: Uint8Array, literal: Literal): Bit {
  const value = frame[nodeOf(literal)] & VALUE;
  return (value === X ? X : value ^ (literal & 1)) as Bit;
}
