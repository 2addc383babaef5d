// Three-valued evaluation of one frame, in 32 lanes at once. A literal's word says in which lanes it is surely 1;
// where neither it nor its inverse is, the value is unknown.
import { type Bit, X } from '../../cells/logic';
import { type Literal, TRUE } from '../../circuit/aig';
import { gatesOf } from './graph-walks';
import { rootsOf, type System } from './system';

export const ALL_LANES = -1;

export class Evaluator {
  readonly sure: Int32Array;
  readonly gates: Int32Array;
  private readonly fanins: Int32Array;
  private readonly currents: Int32Array;
  private readonly nexts: Int32Array;
  private readonly nextState: Int32Array;

  constructor(system: System) {
    this.currents = new Int32Array(system.registers.map(({ current }) => current));
    this.nexts = new Int32Array(system.registers.map(({ next }) => next));
    this.fanins = system.graph.fanins;
    this.gates = gatesOf(system.graph, rootsOf(system));
    this.sure = new Int32Array(2 * system.graph.nodeCount);
    this.sure[TRUE] = ALL_LANES;
    this.nextState = new Int32Array(2 * system.registers.length);
  }

  setBit(variable: Literal, bit: number): void {
    this.sure[variable] = bit === 1 ? ALL_LANES : 0;
    this.sure[variable ^ 1] = bit === 0 ? ALL_LANES : 0;
  }

  setWord(variable: Literal, word: number): void {
    this.sure[variable] = word;
    this.sure[variable ^ 1] = ~word;
  }

  /** The value that the literal has in all of these lanes. */
  bit(literal: Literal, lanes = ALL_LANES): Bit {
    if ((this.sure[literal] & lanes) === lanes) return 1;
    return (this.sure[literal ^ 1] & lanes) === lanes ? 0 : X;
  }

  setState(state: ArrayLike<number>): void {
    const { currents } = this;
    for (let index = 0; index < currents.length; index++) this.setBit(currents[index], state[index]);
  }

  state(): Uint8Array {
    return this.bits(this.currents, ALL_LANES);
  }

  stateAfter(lanes = ALL_LANES): Uint8Array {
    return this.bits(this.nexts, lanes);
  }

  private bits(literals: Int32Array, lanes: number): Uint8Array {
    const bits = new Uint8Array(literals.length);
    for (let index = 0; index < literals.length; index++) bits[index] = this.bit(literals[index], lanes);
    return bits;
  }

  /** Evaluates the gates, or those at some places in `gates`. */
  run(from = 0, to = this.gates.length): void {
    const { sure, gates, fanins } = this;
    for (let index = from; index < to; index++) {
      const output = 2 * gates[index];
      const first = fanins[output];
      const second = fanins[output + 1];
      sure[output] = sure[first] & sure[second];
      sure[output + 1] = sure[first ^ 1] | sure[second ^ 1];
    }
  }

  /** Moves every lane on to the next frame. */
  advance(): void {
    const { sure, nextState, currents, nexts } = this;
    for (let index = 0; index < nexts.length; index++) {
      nextState[2 * index] = sure[nexts[index]];
      nextState[2 * index + 1] = sure[nexts[index] ^ 1];
    }
    for (let index = 0; index < currents.length; index++) {
      sure[currents[index]] = nextState[2 * index];
      sure[currents[index] + 1] = nextState[2 * index + 1];
    }
  }

  /**
   * Marks, by node, a small set of values that are enough to give the roots theirs, which must be known in all lanes.
   * A gate at 1 needs both fan-ins; a gate at 0 needs one, and takes one that is needed already if it can.
   */
  justify(roots: Literal[], isNeeded: Uint8Array): void {
    const { sure, gates, fanins } = this;
    isNeeded.fill(0);
    for (const root of roots) isNeeded[root >> 1] = 1;
    for (let index = gates.length - 1; index >= 0; index--) {
      const gate = gates[index];
      if (!isNeeded[gate]) continue;
      const first = fanins[2 * gate];
      const second = fanins[2 * gate + 1];
      if (sure[2 * gate]) isNeeded[first >> 1] = isNeeded[second >> 1] = 1;
      else if (!sure[first ^ 1] || (sure[second ^ 1] && isNeeded[second >> 1])) isNeeded[second >> 1] = 1;
      else isNeeded[first >> 1] = 1;
    }
  }
}

export const initialState = (system: System): Uint8Array =>
  new Uint8Array(system.registers.map(({ initial }) => initial));
