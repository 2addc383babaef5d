import type { Vertex } from './flop-graph';

/** Cuts "each vertex follows at most one other" into paths. At a fork the longest branch goes on; a ring is opened. */
export function pathsOf(previous: Map<Vertex, Vertex>): Vertex[][] {
  const depths = new Map<Vertex, number>();
  for (const start of previous.keys()) {
    const trail = new Set<Vertex>();
    let vertex: Vertex | undefined = start;
    for (; vertex !== undefined && !depths.has(vertex) && !trail.has(vertex); vertex = previous.get(vertex))
      trail.add(vertex);
    let depth = depths.get(vertex ?? -1) ?? 0;
    for (const member of [...trail].reverse()) depths.set(member, ++depth);
  }
  const isTaken = new Set<Vertex>();
  const paths: Vertex[][] = [];
  for (const [end] of [...depths].sort((a, b) => b[1] - a[1])) {
    const path: Vertex[] = [];
    for (
      let vertex: Vertex | undefined = end;
      vertex !== undefined && !isTaken.has(vertex);
      vertex = previous.get(vertex)
    ) {
      isTaken.add(vertex);
      path.push(vertex);
    }
    if (path.length > 1) paths.push(path.reverse());
  }
  return paths;
}
