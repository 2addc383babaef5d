// Looking things up on the die. A million boxes are scanned in a few milliseconds, so there is no index.
import type { Die } from '../../src-main/layout/die';
import type { Box } from '../../src-main/layout/geometry/pieces';
import type { CellId, NetId } from '../../src-main/netlist/netlist';

/** The numbers for a piece of a layer, of which the last is its net. */
export const PIECE = 5;
export const NET = 4;
export const CELL = 4;
export const POWER_NET = -2;
export const GROUND_NET = -3;

/** A point (x, y) on the die is at (left + x·scale, top − y·scale) on a picture of this size. */
export interface Camera {
  scale: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Rectangle = [x: number, y: number, width: number, height: number];

export const onScreen = ({ scale, left, top }: Camera, [x0, y0, x1, y1]: Box): Rectangle => [
  left + x0 * scale,
  top - y1 * scale,
  (x1 - x0) * scale,
  (y1 - y0) * scale,
];

export const onDie = ({ scale, left, top }: Camera, [x, y, width, height]: Rectangle): Box => [
  (x - left) / scale,
  (top - y - height) / scale,
  (x + width - left) / scale,
  (top - y) / scale,
];

export const inSight = (camera: Camera): Box => onDie(camera, [0, 0, camera.width, camera.height]);

export const boxAt = (boxes: Int32Array, at: number): Box => [boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]];

export const holds = (outer: Box, inner: Box): boolean =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];

/** Visits the index of each box that meets `area`. */
export function forEachIn(
  boxes: Int32Array,
  stride: number,
  [left, bottom, right, top]: Box,
  visit: (index: number) => void,
): void {
  for (let at = 0; at < boxes.length; at += stride) {
    if (boxes[at] <= right && boxes[at + 2] >= left && boxes[at + 1] <= top && boxes[at + 3] >= bottom)
      visit(at / stride);
  }
}

/** The cells whose middles are in the area. */
export function cellsIn({ cellBoxes }: Die, area: Box): CellId[] {
  const cells: CellId[] = [];
  forEachIn(cellBoxes, CELL, area, (cell) => {
    const [left, bottom, right, top] = boxAt(cellBoxes, CELL * cell);
    const [x, y] = [(left + right) / 2, (bottom + top) / 2];
    if (holds(area, [x, y, x, y])) cells.push(cell);
  });
  return cells;
}

export const cellHeight = ({ cellBoxes, unitsPerMicron }: Die): number => cellBoxes[3] - cellBoxes[1] || unitsPerMicron;

/** 0 for the left, then bottom, right and top. */
export function nearestEdge({ bounds }: Die, x: number, y: number): number {
  const distances = bounds.map((side, edge) => Math.abs(side - (edge % 2 === 0 ? x : y)));
  return distances.indexOf(Math.min(...distances));
}

export type Hit = { cell: CellId } | { net: NetId; layer: string };

/** Below this height of a cell on the screen, its wires are too fine to aim at. */
const WIRES_FIRST_PIXELS = 28;
const REACH_PIXELS = 1.5;

/** What is under a point of the screen, the likeliest to be meant first. */
export function hitsAt(
  die: Die,
  camera: Camera,
  x: number,
  y: number,
  isShown: (layer: string, net: NetId) => boolean,
): Hit[] {
  const area = onDie(camera, [x - REACH_PIXELS, y - REACH_PIXELS, 2 * REACH_PIXELS, 2 * REACH_PIXELS]);
  const wires = new Map<NetId, Hit>();
  for (const { name, pieces } of [...die.layers].reverse()) {
    forEachIn(pieces, PIECE, area, (piece) => {
      const net = pieces[piece * PIECE + NET];
      if (!wires.has(net) && isShown(name, net)) wires.set(net, { net, layer: name });
    });
  }
  const cells: Hit[] = [];
  forEachIn(die.cellBoxes, CELL, onDie(camera, [x, y, 0, 0]), (cell) => cells.push({ cell }));
  const [signals, others] = [true, false].map((isSignal) =>
    [...wires].flatMap(([net, hit]) => (net >= 0 === isSignal ? hit : [])),
  );
  return cellHeight(die) * camera.scale >= WIRES_FIRST_PIXELS
    ? [...signals, ...cells, ...others]
    : [...cells, ...signals, ...others];
}

/** The extent of some cells, or, if there are none, of some nets' wires. */
export function extentOf(die: Die, cells: readonly CellId[], nets: readonly NetId[]): Box | undefined {
  const extent: Box = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (boxes: Int32Array, at: number): void => {
    for (let side = 0; side < 4; side++)
      extent[side] = (side < 2 ? Math.min : Math.max)(extent[side], boxes[at + side]);
  };
  for (const cell of cells) include(die.cellBoxes, CELL * cell);
  const wanted = new Set(nets);
  for (const { pieces } of cells.length === 0 && nets.length > 0 ? die.layers : []) {
    for (let at = 0; at < pieces.length; at += PIECE) if (wanted.has(pieces[at + NET])) include(pieces, at);
  }
  return extent[0] <= extent[2] ? extent : undefined;
}
