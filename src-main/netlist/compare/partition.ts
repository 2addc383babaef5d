// Colour refinement on two graphs at once, after Hopcroft: classes of vertices are split until all members of a class
// have the same number of neighbours in every class. A class must keep as many vertices of one graph as of the
// other, or the graphs differ. Splits can be undone, newest first.
import type { Adjacency } from '../../base/graph';

export const BALANCED = -1;

/** Vertices below `size` are the first graph's, and the `size` after them the second's. */
export class Partition {
  /** Edges followed so far. */
  effort = 0;
  /** Both graphs' vertices by turns, class by class. */
  private readonly order: Int32Array;
  private readonly slotOf: Int32Array;
  private readonly classOf: Int32Array;
  private readonly starts = [0];
  private readonly ends: number[];
  private readonly parents = [0];
  private readonly waiting = [0];
  private readonly isWaiting: Uint8Array;
  private readonly neighbourCounts: Int32Array;

  constructor(
    private readonly edges: Adjacency,
    private readonly size: number,
  ) {
    this.slotOf = new Int32Array(2 * size).map((_, vertex) => (vertex < size ? 2 * vertex : 2 * (vertex - size) + 1));
    this.order = new Int32Array(2 * size).map((_, slot) => (slot >> 1) + (slot & 1) * size);
    this.classOf = new Int32Array(2 * size);
    this.neighbourCounts = new Int32Array(2 * size);
    this.isWaiting = new Uint8Array(size + 1).fill(1, 0, 1);
    this.ends = [2 * size];
  }

  get classCount(): number {
    return this.starts.length;
  }

  isSettled(vertex: number): boolean {
    return this.slotsOf(this.classOf[vertex]) === 2;
  }

  /** The first vertex of the second graph in a vertex's class. */
  firstPartner(vertex: number): number {
    return this.order[this.starts[this.classOf[vertex]] + 1];
  }

  partners(vertex: number): number[] {
    const own = this.classOf[vertex];
    return Array.from(this.order.subarray(this.starts[own], this.ends[own])).filter((_, slot) => slot % 2 === 1);
  }

  /** Parts `vertices` from the rest and by their keys, and refines. Returns BALANCED, or a vertex with no partner. */
  separate(vertices: number[], keys: ArrayLike<number>): number {
    const { order, waiting, neighbourCounts } = this;
    const { start, items } = this.edges;
    let odd = this.split(vertices, keys);
    for (let splitter = waiting.pop(); splitter !== undefined; splitter = waiting.pop()) {
      this.isWaiting[splitter] = 0;
      if (odd !== BALANCED) continue;
      const touched: number[] = [];
      for (let slot = this.starts[splitter]; slot < this.ends[splitter]; slot++) {
        for (let at = start[order[slot]]; at < start[order[slot] + 1]; at++, this.effort++) {
          if (neighbourCounts[items[at]]++ === 0) touched.push(items[at]);
        }
      }
      odd = this.split(touched, neighbourCounts);
      for (const vertex of touched) neighbourCounts[vertex] = 0;
    }
    return odd;
  }

  pair(first: number, second: number): boolean {
    return this.separate([first, second], this.neighbourCounts) === BALANCED;
  }

  undoTo(classCount: number): void {
    while (this.classCount > classCount) {
      const [start, end, parent] = [this.starts, this.ends, this.parents].map((list) => list.pop() as number);
      for (let slot = start; slot < end; slot++) this.classOf[this.order[slot]] = parent;
      this.ends[parent] = end;
    }
  }

  private slotsOf(own: number): number {
    return this.ends[own] - this.starts[own];
  }

  private split(vertices: number[], keys: ArrayLike<number>): number {
    const { classOf } = this;
    vertices.sort((a, b) => classOf[a] - classOf[b] || keys[a] - keys[b]);
    for (let from = 0; from < vertices.length;) {
      const parent = classOf[vertices[from]];
      const firstChild = this.classCount;
      while (from < vertices.length && classOf[vertices[from]] === parent) {
        let to = from;
        let surplus = 0;
        for (
          ;
          to < vertices.length && classOf[vertices[to]] === parent && keys[vertices[to]] === keys[vertices[from]];
          to++
        ) {
          surplus += vertices[to] < this.size ? 1 : -1;
        }
        if (surplus !== 0)
          return vertices.slice(from, to).find((vertex) => vertex < this.size === surplus > 0) as number;
        if (to - from < this.slotsOf(parent)) this.carve(parent, vertices, from, to);
        from = to;
      }
      this.schedule(parent, firstChild);
    }
    return BALANCED;
  }

  /** Moves some vertices to the end of their class, and makes that a class of its own. */
  private carve(parent: number, vertices: number[], from: number, to: number): void {
    const { order, slotOf } = this;
    const end = this.ends[parent];
    const freeSlots = [end - 2, end - 1];
    for (let index = from; index < to; index++) {
      const vertex = vertices[index];
      const side = vertex < this.size ? 0 : 1;
      const displaced = order[freeSlots[side]];
      order[(slotOf[displaced] = slotOf[vertex])] = displaced;
      order[(slotOf[vertex] = freeSlots[side])] = vertex;
      freeSlots[side] -= 2;
      this.classOf[vertex] = this.classCount;
    }
    this.ends[parent] = end - (to - from);
    this.starts.push(this.ends[parent]);
    this.ends.push(end);
    this.parents.push(parent);
  }

  /** The largest part of a class tells nothing that the class and its other parts do not. */
  private schedule(parent: number, firstChild: number): void {
    let skipped = parent;
    for (let child = firstChild; child < this.classCount; child++) {
      let next = child;
      if (!this.isWaiting[parent] || skipped !== parent) {
        if (this.slotsOf(child) > this.slotsOf(skipped)) [next, skipped] = [skipped, child];
      }
      this.isWaiting[next] = 1;
      this.waiting.push(next);
    }
  }
}
