import type { Logic } from '../cells/logic';

/** A decision diagram's node. 0 and 1 are the constants. */
type Node = number;

/** Stands for any function whose diagram did not fit. */
export const TOO_LARGE = -1;

/** Binary decision diagrams of a fixed greatest size. Equal functions are the same node. */
export class Bdd implements Logic<Node> {
  /** Three numbers for each node: its variable, and the nodes for that being 1 and 0. */
  private readonly nodes: Int32Array;
  private readonly unique: Int32Array;
  /** Four numbers for each remembered `mux`: its operands and its result. */
  private readonly cache: Int32Array;
  private nodeCount = 2;
  private variableCount = 0;
  private stepsLeft: number;

  /** `capacity` is a power of two. */
  constructor(private readonly capacity: number) {
    this.nodes = new Int32Array(3 * capacity);
    this.nodes[0] = this.nodes[3] = -1;
    this.unique = new Int32Array(2 * capacity);
    this.cache = new Int32Array(4 * capacity);
    this.stepsLeft = 16 * capacity;
  }

  /** It goes above all earlier variables. */
  addVariable(): Node {
    return this.node(this.variableCount++, 1, 0);
  }

  constant(value: boolean): Node {
    return value ? 1 : 0;
  }

  not(a: Node): Node {
    return this.mux(a, 0, 1);
  }

  and(a: Node, b: Node): Node {
    return b === 0 ? 0 : this.mux(a, b, 0);
  }

  or(a: Node, b: Node): Node {
    return b === 1 ? 1 : this.mux(a, 1, b);
  }

  xor(a: Node, b: Node): Node {
    return this.mux(a, this.not(b), b);
  }

  mux(select: Node, whenOne: Node, whenZero: Node): Node {
    if (select === 1 || whenOne === whenZero) return whenOne;
    if (select === 0) return whenZero;
    if (select < 0 || whenOne < 0 || whenZero < 0 || this.stepsLeft-- < 0) return TOO_LARGE;
    const { cache, nodes } = this;
    const entry = 4 * (hash(select, whenOne, whenZero) & (this.capacity - 1));
    if (cache[entry] === select && cache[entry + 1] === whenOne && cache[entry + 2] === whenZero) {
      return cache[entry + 3];
    }
    const top = Math.max(nodes[3 * select], nodes[3 * whenOne], nodes[3 * whenZero]);
    const high = this.mux(this.branch(select, top, 1), this.branch(whenOne, top, 1), this.branch(whenZero, top, 1));
    if (high < 0) return TOO_LARGE;
    const low = this.mux(this.branch(select, top, 2), this.branch(whenOne, top, 2), this.branch(whenZero, top, 2));
    const result = low < 0 ? TOO_LARGE : this.node(top, high, low);
    cache[entry] = select;
    cache[entry + 1] = whenOne;
    cache[entry + 2] = whenZero;
    cache[entry + 3] = result;
    return result;
  }

  /** Some way to 1: the value of each variable that it meets, by order of making. */
  pathToOne(root: Node): Map<number, boolean> {
    const { nodes } = this;
    const path = new Map<number, boolean>();
    for (let node = root; node > 1;) {
      const isHigh = nodes[3 * node + 2] !== 1 && nodes[3 * node + 1] !== 0;
      path.set(nodes[3 * node], isHigh);
      node = nodes[3 * node + (isHigh ? 1 : 2)];
    }
    return path;
  }

  private branch(node: Node, variable: number, field: 1 | 2): Node {
    return this.nodes[3 * node] === variable ? this.nodes[3 * node + field] : node;
  }

  private node(variable: number, high: Node, low: Node): Node {
    if (high === low) return high;
    const { nodes, unique } = this;
    const mask = unique.length - 1;
    let slot = hash(variable, high, low) & mask;
    for (let node = unique[slot]; node !== 0; node = unique[slot]) {
      if (nodes[3 * node] === variable && nodes[3 * node + 1] === high && nodes[3 * node + 2] === low) return node;
      slot = (slot + 1) & mask;
    }
    if (this.nodeCount === this.capacity) return TOO_LARGE;
    nodes[3 * this.nodeCount] = variable;
    nodes[3 * this.nodeCount + 1] = high;
    nodes[3 * this.nodeCount + 2] = low;
    unique[slot] = this.nodeCount;
    return this.nodeCount++;
  }
}

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}
