/** The items of key k are `items[start[k]]` up to `items[start[k + 1]]`. */
export interface Adjacency {
  start: Int32Array;
  items: Int32Array;
}

export const itemsOf = ({ start, items }: Adjacency, key: number): Int32Array =>
  items.subarray(start[key], start[key + 1]);

export function toAdjacency(lists: readonly (readonly number[])[]): Adjacency {
  const start = new Int32Array(lists.length + 1);
  lists.forEach((list, key) => (start[key + 1] = start[key] + list.length));
  const items = new Int32Array(start[lists.length]);
  lists.forEach((list, key) => items.set(list, start[key]));
  return { start, items };
}

export interface Components {
  /** Every vertex, after those that it points to unless they share its component. A component is contiguous. */
  order: Int32Array;
  isOnCycle: Uint8Array;
  /** The components that hold a cycle, in the same order. */
  cycles: number[][];
}

/** Tarjan's algorithm, with its own stack so that depth is no limit. */
export function strongComponents(edges: Adjacency): Components {
  const { start, items } = edges;
  const count = start.length - 1;
  const finished = count + 1;
  const visitNumber = new Int32Array(count);
  const lowest = new Int32Array(count);
  const nextEdge = start.slice();
  const pointsToItself = new Uint8Array(count);
  const result: Components = { order: new Int32Array(count), isOnCycle: new Uint8Array(count), cycles: [] };
  const path: number[] = [];
  const open: number[] = [];
  let visited = 0;
  let ordered = 0;

  for (let root = 0; root < count; root++) {
    if (visitNumber[root] === 0) path.push(root);
    while (path.length > 0) {
      const vertex = path[path.length - 1];
      if (visitNumber[vertex] === 0) {
        visitNumber[vertex] = lowest[vertex] = ++visited;
        open.push(vertex);
      }
      if (nextEdge[vertex] < start[vertex + 1]) {
        const target = items[nextEdge[vertex]];
        if (visitNumber[target] === 0) {
          path.push(target);
          continue;
        }
        if (target === vertex) pointsToItself[vertex] = 1;
        lowest[vertex] = Math.min(lowest[vertex], lowest[target]);
        nextEdge[vertex]++;
        continue;
      }
      path.pop();
      if (lowest[vertex] !== visitNumber[vertex]) continue;
      const first = ordered;
      do {
        const member = open.pop() as number;
        lowest[member] = finished;
        result.order[ordered++] = member;
      } while (lowest[vertex] !== finished);
      if (ordered - first === 1 && !pointsToItself[vertex]) continue;
      const members = Array.from(result.order.subarray(first, ordered));
      for (const member of members) result.isOnCycle[member] = 1;
      result.cycles.push(members);
    }
  }
  return result;
}

/** Gathers values by key. `pairs` holds a key, its value, the next key, and so on. */
export function groupPairs(pairs: ArrayLike<number>, keyCount: number): Adjacency {
  const start = new Int32Array(keyCount + 1);
  for (let at = 0; at < pairs.length; at += 2) start[pairs[at]]++;
  for (let key = 1; key <= keyCount; key++) start[key] += start[key - 1];
  const items = new Int32Array(pairs.length / 2);
  for (let at = pairs.length - 2; at >= 0; at -= 2) items[--start[pairs[at]]] = pairs[at + 1];
  return { start, items };
}
