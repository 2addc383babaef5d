import type { Logic } from '../cells/logic';

/** Twice a node's index, plus one if it is inverted. Node 0 is the constant false. */
export type Literal = number;
export const FALSE = 0;
export const TRUE = 1;

export const nodeOf = (literal: Literal): number => literal >> 1;

/** An and-inverter graph with constant folding and structural hashing. A node comes after its two fan-ins. */
export class Aig implements Logic<Literal> {
  /** Node n's fan-ins are at 2n and 2n + 1. Both are 0 for a variable. Replaced when the graph grows. */
  fanins = new Int32Array(2048);
  nodeCount = 1;
  private table = new Int32Array(2048);

  /** A graph from the `fanins` of another, for instance on another thread. */
  static copyOf(fanins: Int32Array, nodeCount: number): Aig {
    const graph = new Aig();
    graph.fanins = fanins.slice();
    graph.nodeCount = nodeCount;
    graph.grow();
    return graph;
  }

  addVariable(): Literal {
    return 2 * this.addNode(0, 0);
  }

  isAnd(node: number): boolean {
    return this.fanins[2 * node] !== 0;
  }

  constant(value: boolean): Literal {
    return value ? TRUE : FALSE;
  }

  not(a: Literal): Literal {
    return a ^ 1;
  }

  and(a: Literal, b: Literal): Literal {
    const low = a < b ? a : b;
    const high = a < b ? b : a;
    if (low === FALSE || low === (high ^ 1)) return FALSE;
    if (low === TRUE || low === high) return high;
    const known = this.table[this.slotOf(low, high)];
    if (known !== 0) return 2 * known;
    const node = this.addNode(low, high);
    this.table[this.slotOf(low, high)] = node;
    return 2 * node;
  }

  or(a: Literal, b: Literal): Literal {
    return this.and(a ^ 1, b ^ 1) ^ 1;
  }

  xor(a: Literal, b: Literal): Literal {
    // Inversions move to the output, so that all eight spellings share their nodes.
    const inversion = (a ^ b) & 1;
    return this.or(this.and(a & ~1, b | 1), this.and(a | 1, b & ~1)) ^ inversion;
  }

  mux(select: Literal, whenOne: Literal, whenZero: Literal): Literal {
    if (whenOne === whenZero) return whenOne;
    if (whenOne === TRUE) return this.or(select, whenZero);
    if (whenZero === TRUE) return this.or(select ^ 1, whenOne);
    return this.or(this.and(select, whenOne), this.and(select ^ 1, whenZero));
  }

  private slotOf(low: Literal, high: Literal): number {
    const { table, fanins } = this;
    const mask = table.length - 1;
    const mixed = Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b);
    let slot = (mixed ^ (mixed >>> 15)) & mask;
    for (let node = table[slot]; node !== 0; node = table[slot]) {
      if (fanins[2 * node] === low && fanins[2 * node + 1] === high) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private addNode(low: Literal, high: Literal): number {
    if (2 * this.nodeCount === this.fanins.length) this.grow();
    this.fanins[2 * this.nodeCount] = low;
    this.fanins[2 * this.nodeCount + 1] = high;
    return this.nodeCount++;
  }

  private grow(): void {
    const fanins = new Int32Array(2 * this.fanins.length);
    fanins.set(this.fanins);
    this.fanins = fanins;
    this.table = new Int32Array(fanins.length);
    for (let node = 1; node < this.nodeCount; node++) {
      if (this.isAnd(node)) this.table[this.slotOf(fanins[2 * node], fanins[2 * node + 1])] = node;
    }
  }
}
