// The unrolled circuit: a graph of small truth tables with no notion of time. Constants are folded and equal nodes
// are shared as they are made, across frames too. It costs little to make, as clauses are written only for the part
// that a solver asks about.
import type { Logic } from '../../cells/logic';
import { FALSE, TRUE } from '../../circuit/aig';
import { compose, dependsOn, INPUT_TABLES, MOST_INPUTS } from './truth-table';

/** Numbered like a graph literal: twice the node, plus one if inverted, with node 0 false. */
export type Term = number;

/** A node is its table, which is 0 for a variable, and then its input nodes in rising order, padded with 0. */
export const NODE_SIZE = 1 + MOST_INPUTS;

const [FIRST, SECOND, THIRD] = INPUT_TABLES;

export class Formula implements Logic<Term> {
  nodes = new Int32Array(1024 * NODE_SIZE);
  nodeCount = 1;
  /** The inputs for the next call of `apply`. */
  readonly operands = new Int32Array(MOST_INPUTS);
  private slots = new Int32Array(2048);
  private readonly inputs = new Int32Array(MOST_INPUTS);
  private readonly feeds = new Int32Array(MOST_INPUTS);

  addVariable(): Term {
    this.makeRoom();
    this.nodes.fill(0, this.nodeCount * NODE_SIZE, (this.nodeCount + 1) * NODE_SIZE);
    return 2 * this.nodeCount++;
  }

  /** The function `table` of the first `size` operands. */
  apply(table: number, size: number): Term {
    const { operands, inputs, feeds } = this;
    const count = this.sortDistinctInputs(size);
    for (let index = 0; index < size; index++) {
      const node = operands[index] >> 1;
      let place = 0;
      while (node !== 0 && inputs[place] !== node) place++;
      feeds[index] = (node === 0 ? 0 : INPUT_TABLES[place]) ^ -(operands[index] & 1);
    }
    let folded = compose(table, size, feeds);
    let kept = 0;
    for (let place = 0; place < count; place++) {
      const matters = dependsOn(folded, place);
      feeds[place] = matters ? INPUT_TABLES[kept] : 0;
      if (matters) inputs[kept++] = inputs[place];
    }
    if (kept < count) folded = compose(folded, count, feeds);
    const inversion = folded & 1;
    if (kept === 0) return inversion;
    return 2 * (kept === 1 ? inputs[0] : this.findOrAdd(folded ^ -inversion, kept)) + inversion;
  }

  constant(value: boolean): Term {
    return value ? TRUE : FALSE;
  }

  not(a: Term): Term {
    return a ^ 1;
  }

  and(a: Term, b: Term): Term {
    return this.applyTo(FIRST & SECOND, a, b, FALSE);
  }

  or(a: Term, b: Term): Term {
    return this.applyTo(FIRST | SECOND, a, b, FALSE);
  }

  xor(a: Term, b: Term): Term {
    return this.applyTo(FIRST ^ SECOND, a, b, FALSE);
  }

  mux(select: Term, whenOne: Term, whenZero: Term): Term {
    return this.applyTo((FIRST & SECOND) | (~FIRST & THIRD), select, whenOne, whenZero);
  }

  private applyTo(table: number, first: Term, second: Term, third: Term): Term {
    this.operands[0] = first;
    this.operands[1] = second;
    this.operands[2] = third;
    return this.apply(table, 3);
  }

  private sortDistinctInputs(size: number): number {
    const { operands, inputs } = this;
    let count = 0;
    for (let index = 0; index < size; index++) {
      const node = operands[index] >> 1;
      if (node === 0) continue;
      let place = 0;
      while (place < count && inputs[place] < node) place++;
      if (place < count && inputs[place] === node) continue;
      for (let later = count++; later > place; later--) inputs[later] = inputs[later - 1];
      inputs[place] = node;
    }
    return count;
  }

  private findOrAdd(table: number, size: number): number {
    this.makeRoom();
    const at = this.nodeCount * NODE_SIZE;
    this.nodes[at] = table;
    for (let place = 0; place < MOST_INPUTS; place++)
      this.nodes[at + 1 + place] = place < size ? this.inputs[place] : 0;
    const slot = this.slotOf(at);
    if (this.slots[slot] === 0) this.slots[slot] = this.nodeCount++;
    return this.slots[slot];
  }

  /** Where a node like the one written at `at` is filed, or else would be. */
  private slotOf(at: number): number {
    const { nodes, slots } = this;
    const mask = slots.length - 1;
    let hash = 0;
    for (let offset = 0; offset < NODE_SIZE; offset++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ nodes[at + offset], 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 16)) & mask; ; slot = (slot + 1) & mask) {
      const other = slots[slot] * NODE_SIZE;
      if (other === 0) return slot;
      let offset = 0;
      while (offset < NODE_SIZE && nodes[other + offset] === nodes[at + offset]) offset++;
      if (offset === NODE_SIZE) return slot;
    }
  }

  private makeRoom(): void {
    if (this.nodeCount * NODE_SIZE < this.nodes.length) return;
    const nodes = new Int32Array(2 * this.nodes.length);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let node = 1; node < this.nodeCount; node++) {
      if (nodes[node * NODE_SIZE] !== 0) this.slots[this.slotOf(node * NODE_SIZE)] = node;
    }
  }
}
