// Works out which pieces are one conductor. Pieces of a layer join where they overlap or share a stretch of edge.
// A cut joins the conductors that it overlaps. Anything less carries no current, and is only noted.
import { ALONG_EDGE, APART, AT_POINT, contactBetween, locate, OVERLAPPING } from './geometry/contact';
import { allocate, NODE, Pieces, STRIDE } from './geometry/pieces';
import { forEachMeeting } from './geometry/sweep';
import type { Transform } from './geometry/transform';
import { isCut } from './process';

/** Pieces by level in the process's stack. Those with the same node are known to be connected. */
export interface Board {
  layers: Pieces[];
  nodeCount: number;
}

export const emptyBoard = (levels: number): Board => ({
  layers: Array.from({ length: levels }, () => new Pieces()),
  nodeCount: 0,
});

/** Copies the levels from `lowest` up, and returns what was added to the numbers of the source's nodes. */
export function placeBoard(board: Board, source: Board, transform: Transform, lowest = 0): number {
  const firstNode = board.nodeCount;
  for (let level = lowest; level < source.layers.length; level++) {
    if (source.layers[level].count > 0) board.layers[level].place(source.layers[level], transform, firstNode);
  }
  board.nodeCount += source.nodeCount;
  return firstNode;
}

/** A point on a level. */
export interface Probe {
  level: number;
  x: number;
  y: number;
}

/** Two nodes that meet without making contact. */
export interface Graze extends Probe {
  nodes: [number, number];
}

export class Connections {
  /** By probe: a node under it, or -1. */
  readonly probed: Int32Array;
  readonly grazes: Graze[] = [];
  /** By level and piece: in how many conductors it lies wholly inside another piece. */
  readonly enclosed: Uint8Array[];
  private readonly parents: Int32Array;

  constructor(board: Board, probes: readonly Probe[], onLevel?: (level: number) => void) {
    this.parents = allocate(board.nodeCount).fill(-1);
    this.probed = new Int32Array(probes.length).fill(-1);
    this.enclosed = board.layers.map(({ count }) => new Uint8Array(count));
    for (let level = 0; level < board.layers.length; level += 2) {
      onLevel?.(level);
      if (board.layers[level].count > 0) this.connectConductor(board.layers, level, probes);
    }
  }

  /** The node that stands for all that are connected to `node`. */
  rootOf(node: number): number {
    const { parents } = this;
    let root = node;
    while (parents[root] >= 0) root = parents[root];
    for (let at = node; at !== root;) {
      const next = parents[at];
      parents[at] = root;
      at = next;
    }
    return root;
  }

  join(a: number, b: number): void {
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    if (first < second) this.parents[second] = first;
    else if (second < first) this.parents[first] = second;
  }

  /** Sweeps one list: the conductor's pieces, the cuts below, the cuts above, and the probes as negative nodes. */
  private connectConductor(layers: Pieces[], level: number, probes: readonly Probe[]): void {
    const levels = [level, level - 1, level + 1].filter((each) => each in layers);
    const sheet = new Pieces();
    sheet.reserve(levels.reduce((sum, each) => sum + layers[each].count, probes.length));
    for (const each of levels) sheet.append(layers[each]);
    const cutsStart = layers[level].count;
    const secondCutsStart = cutsStart + (layers[levels[1]]?.count ?? 0);
    const probesStart = sheet.count;
    probes.forEach(({ level: own, x, y }, index) => own === level && sheet.add(x, y, x, y, ~index));

    const { data, outlines } = sheet;
    const isEnclosed = new Uint8Array(probesStart);
    forEachMeeting(sheet, (one, other) => {
      const a = one < other ? one : other;
      const b = one < other ? other : one;
      if (b >= probesStart) {
        if (a < cutsStart) this.probe(sheet, a, b);
        return;
      }
      // The cuts below and the cuts above meet only through the conductor.
      if (a >= cutsStart && a < secondCutsStart && b >= secondCutsStart) return;
      const isOneLayer = b < cutsStart || a >= cutsStart;
      const isSlanted = outlines !== undefined && (outlines.has(a) || outlines.has(b));
      const at = a * STRIDE;
      const bt = b * STRIDE;
      const contact = isSlanted ? contactBetween(sheet.outlineOf(a), sheet.outlineOf(b)) : boxContact(data, at, bt);
      if (contact >= (isOneLayer ? ALONG_EDGE : OVERLAPPING)) this.join(data[at + NODE], data[bt + NODE]);
      else if (contact !== APART) this.graze(data, at, bt, level);
      if (isSlanted || a >= cutsStart) return;
      if (holds(data, at, bt)) isEnclosed[b] = 1;
      else if (isOneLayer && holds(data, bt, at)) isEnclosed[a] = 1;
    });

    let start = 0;
    for (const each of levels) {
      addTo(this.enclosed[each], isEnclosed, start);
      start += layers[each].count;
    }
  }

  private probe(sheet: Pieces, piece: number, point: number): void {
    const outline = sheet.outlines?.get(piece);
    const at = point * STRIDE;
    if (outline && locate(outline, sheet.data[at], sheet.data[at + 1]) < 0) return;
    this.probed[~sheet.nodeOf(point)] = sheet.nodeOf(piece);
  }

  private graze(data: Int32Array, a: number, b: number, level: number): void {
    const nodes: Graze['nodes'] = [data[a + NODE], data[b + NODE]];
    if (this.rootOf(nodes[0]) === this.rootOf(nodes[1])) return;
    this.grazes.push({ nodes, level, x: Math.max(data[a], data[b]), y: Math.max(data[a + 1], data[b + 1]) });
  }
}

/** Whether a piece adds nothing: whatever touches it also touches the pieces that enclose it. */
export const isHidden = ({ enclosed }: Connections, level: number, piece: number): boolean =>
  enclosed[level][piece] === (isCut(level) ? 2 : 1);

function addTo(counts: Uint8Array, flags: Uint8Array, start: number): void {
  for (let index = 0; index < counts.length; index++) counts[index] += flags[start + index];
}

/** For two boxes that are known to meet. */
function boxContact(data: Int32Array, a: number, b: number): number {
  const sharesWidth = data[a] < data[b + 2] && data[b] < data[a + 2];
  const sharesHeight = data[a + 1] < data[b + 3] && data[b + 1] < data[a + 3];
  if (sharesWidth && sharesHeight) return OVERLAPPING;
  return sharesWidth || sharesHeight ? ALONG_EDGE : AT_POINT;
}

const holds = (data: Int32Array, a: number, b: number): boolean =>
  data[a] <= data[b] && data[a + 1] <= data[b + 1] && data[a + 2] >= data[b + 2] && data[a + 3] >= data[b + 3];
