// Paints the die's many shapes, away from the page's thread.
import type { Die, DieLayer } from '../../src-main/layout/die';
import { type Camera, CELL, cellHeight, forEachIn, inSight, NET, onScreen, PIECE, POWER_NET } from './die-geometry';

export interface WiresStyle {
  kind: 'wires';
  /** By layer, and none for one that is hidden. */
  layerColors: (string | undefined)[];
  colors: Record<'edge' | 'cell', string>;
  shows: Record<'cells' | 'fill' | 'supplies', boolean>;
}

export interface LitStyle {
  kind: 'lit';
  layerColors: string[];
  color: string;
  nets: readonly number[];
  cells: readonly number[];
}

export type PaintRequest = { die: Die } | { camera: Camera; style: WiresStyle | LitStyle };

type Context = OffscreenCanvasRenderingContext2D;

/** Heights of a cell on the picture, from which its edges and then vias are worth drawing. */
const EDGES_PIXELS = 7;
const CUTS_PIXELS = 24;
/** On a layer with more, what is under half a pixel is left out. */
const CROWDED_PIECES = 30_000;
const OPACITY = { fineWire: 0.9, wire: 0.6, pin: 0.3, cut: 0.9, supply: 0.09, litCell: 0.3 };

let die: Die;

onmessage = ({ data }: MessageEvent<PaintRequest>) => {
  if ('die' in data) return void (die = data.die);
  const { camera, style } = data;
  const context = newContext(camera);
  if (style.kind === 'wires') paintWires(context, camera, style);
  else paintLit(context, camera, style);
  const picture = context.canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
};

/** Painted by the processor, as a graphics card would take its time on the page's account. */
const newContext = ({ width, height }: Camera): Context =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Context;

function paintWires(context: Context, camera: Camera, { layerColors, colors, shows }: WiresStyle): void {
  const cellPixels = cellHeight(die) * camera.scale;
  context.strokeStyle = colors.edge;
  context.fillStyle = colors.cell;
  context.globalAlpha = 0.35;
  if (shows.fill) paintCells(context, camera, die.fillBoxes, () => true, cellPixels >= EDGES_PIXELS);
  context.globalAlpha = 0.7;
  if (shows.cells) paintCells(context, camera, die.cellBoxes, () => true, cellPixels >= EDGES_PIXELS);

  const wireOpacity = cellPixels < CUTS_PIXELS ? OPACITY.fineWire : OPACITY.wire;
  // A layer is painted opaque and then laid on, so that its own overlaps do not show.
  const sheet = newContext(camera);
  const layOn = (layer: DieLayer, color: string, opacity: number, isWanted: (net: number) => boolean): void => {
    sheet.fillStyle = color;
    if (paintPieces(sheet, camera, layer, isWanted, 0) === 0) return;
    context.globalAlpha = opacity;
    context.drawImage(sheet.canvas, 0, 0);
    sheet.clearRect(0, 0, camera.width, camera.height);
  };
  die.layers.forEach((layer, index) => {
    const color = layerColors[index];
    if (!color || (layer.isCut && cellPixels < CUTS_PIXELS)) return;
    if (shows.supplies) layOn(layer, color, OPACITY.supply, (net) => net <= POWER_NET);
    layOn(layer, color, layer.isCut ? OPACITY.cut : index === 0 ? OPACITY.pin : wireOpacity, (net) => net > POWER_NET);
  });
  context.globalAlpha = 1;
  context.fillStyle = 'transparent';
  if (shows.cells && cellPixels >= CUTS_PIXELS) paintCells(context, camera, die.cellBoxes, () => true, true);
  context.strokeRect(...onScreen(camera, die.bounds));
}

function paintLit(context: Context, camera: Camera, { nets, cells, color, layerColors }: LitStyle): void {
  const [litNets, litCells] = [new Set(nets), new Set(cells)];
  context.fillStyle = context.strokeStyle = color;
  context.globalAlpha = OPACITY.litCell;
  paintCells(context, camera, die.cellBoxes, (cell) => litCells.has(cell), false);
  context.globalAlpha = 1;
  context.fillStyle = 'transparent';
  context.lineWidth = cellHeight(die) * camera.scale < EDGES_PIXELS ? 1 : 1.5;
  paintCells(context, camera, die.cellBoxes, (cell) => litCells.has(cell), true);
  // A few nets are drawn wide enough to follow at any distance. Many would blot each other out.
  const thinnest = nets.length <= 64 ? 1.6 : 0;
  die.layers.forEach((layer, index) => {
    context.fillStyle = layerColors[index];
    paintPieces(context, camera, layer, (net) => litNets.has(net), layer.isCut ? 0 : thinnest);
  });
}

function paintCells(
  context: Context,
  camera: Camera,
  boxes: Int32Array,
  isWanted: (cell: number) => boolean,
  hasEdges: boolean,
): void {
  const { scale, left, top } = camera;
  forEachIn(boxes, CELL, inSight(camera), (cell) => {
    if (!isWanted(cell)) return;
    const at = CELL * cell;
    const [x, y] = [Math.round(left + boxes[at] * scale), Math.round(top - boxes[at + 3] * scale)];
    const width = Math.max(1, Math.round(left + boxes[at + 2] * scale) - x);
    const height = Math.max(1, Math.round(top - boxes[at + 1] * scale) - y);
    context.fillRect(x, y, width, height);
    if (hasEdges) context.strokeRect(x + 0.5, y + 0.5, width, height);
  });
}

/** Returns how many it painted. */
function paintPieces(
  context: Context,
  camera: Camera,
  layer: DieLayer,
  isWanted: (net: number) => boolean,
  thinnest: number,
): number {
  const { scale, left, top } = camera;
  const { pieces, outlines } = layer;
  const speck = pieces.length > CROWDED_PIECES * PIECE ? 0.5 : 0;
  let count = 0;
  forEachIn(pieces, PIECE, inSight(camera), (piece) => {
    const at = PIECE * piece;
    if (!isWanted(pieces[at + NET])) return;
    const outline = outlines.get(piece);
    const width = Math.max(thinnest, (pieces[at + 2] - pieces[at]) * scale);
    const height = Math.max(thinnest, (pieces[at + 3] - pieces[at + 1]) * scale);
    if (width < speck && height < speck) return;
    count++;
    if (outline) return paintOutline(context, camera, outline);
    const x = left + ((pieces[at] + pieces[at + 2]) / 2) * scale;
    const y = top - ((pieces[at + 1] + pieces[at + 3]) / 2) * scale;
    if (Math.min(width, height) < 2.5) return context.fillRect(x - width / 2, y - height / 2, width, height);
    // On whole pixels, boxes that abut leave no seam.
    const [x0, y0] = [Math.round(x - width / 2), Math.round(y - height / 2)];
    context.fillRect(x0, y0, Math.round(x + width / 2) - x0, Math.round(y + height / 2) - y0);
  });
  return count;
}

function paintOutline(context: Context, { scale, left, top }: Camera, points: number[]): void {
  context.beginPath();
  for (let at = 0; at < points.length; at += 2) context.lineTo(left + points[at] * scale, top - points[at + 1] * scale);
  context.fill();
}
