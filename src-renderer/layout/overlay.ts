// What is drawn over the pictures in every frame: the few things that change with the cycle, and all text.
import type { Problem } from '../../src-main/netlist/netlist';
import type { LayoutScene } from '../../src-main/workbench/api/layout';
import { theme } from '../state/theme.svelte';
import {
  boxAt,
  type Camera,
  CELL,
  cellHeight,
  forEachIn,
  inSight,
  nearestEdge,
  onScreen,
  type Rectangle,
} from './die-geometry';

export interface Overlay {
  scene: LayoutScene;
  cellName(cell: number): string;
  /** By net, if flops are to show their values. */
  values?: Uint8Array;
  showsLabels: boolean;
  /** If some cells are lit, the rest are faint. */
  litCells?: Set<number>;
  problems: Problem[];
}

type Context = CanvasRenderingContext2D;

const VALUE_COLORS = ['value-zero', 'value-one', 'value-x'];
/** Heights of a cell on the screen, from which it gets one line of text, then two, and then room round them. */
const ONE_LINE_PIXELS = 20;
const TWO_LINES_PIXELS = 34;
const CORNER_PIXELS = 70;
const FONT_PIXELS = 10.5;
const CHARACTER_PIXELS = 0.6 * FONT_PIXELS;
const LINE_PIXELS = 13;
const FAINT = 0.45;
export const MARKER_RADIUS = 8;

export function drawOverlay(context: Context, camera: Camera, overlay: Overlay): void {
  context.font = `500 ${FONT_PIXELS}px ${theme.color('font-mono')}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  if (overlay.values) drawValues(context, camera, overlay, overlay.values);
  if (overlay.showsLabels) {
    drawCellLabels(context, camera, overlay);
    drawPorts(context, camera, overlay.scene);
  }
  drawProblems(context, camera, overlay);
  drawScaleBar(context, camera, overlay.scene.die.unitsPerMicron);
}

const strengthOf = ({ litCells }: Overlay, cell: number): number => (litCells?.has(cell) === false ? FAINT : 1);

function drawValues(context: Context, camera: Camera, overlay: Overlay, values: Uint8Array): void {
  const { die, storedNets } = overlay.scene;
  const colors = VALUE_COLORS.map(theme.color);
  const opacity = cellHeight(die) * camera.scale >= TWO_LINES_PIXELS ? 0.35 : 0.9;
  forEachIn(die.cellBoxes, CELL, inSight(camera), (cell) => {
    if (storedNets[cell] < 0) return;
    const [x, y, width, height] = onScreen(camera, boxAt(die.cellBoxes, CELL * cell));
    const gap = Math.min(1, height / 12);
    context.globalAlpha = opacity * strengthOf(overlay, cell);
    context.fillStyle = colors[values[storedNets[cell]]];
    context.fillRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
  });
  context.globalAlpha = 1;
}

/** Lines of text on a plate, which keeps them legible over wires. */
function drawPlate(context: Context, [x, y, width, height]: Rectangle, lines: string[], strength = 1): void {
  context.globalAlpha = 0.82 * strength;
  context.fillStyle = theme.color('canvas');
  context.fillRect(Math.round(x), Math.round(y), width, height);
  context.globalAlpha = strength;
  lines.forEach((line, index) => {
    context.fillStyle = theme.color(index === 0 ? 'text' : 'text-muted');
    context.fillText(line, Math.round(x + width / 2), Math.round(y) + (index + 0.5) * LINE_PIXELS + 0.5);
  });
  context.globalAlpha = 1;
}

const plateWidth = (lines: string[]): number =>
  Math.ceil(Math.max(...lines.map(({ length }) => length)) * CHARACTER_PIXELS) + 4;

function drawCellLabels(context: Context, camera: Camera, overlay: Overlay): void {
  const { scene, cellName, values } = overlay;
  const { die, typeNames, cellTypeIndex, storedNets } = scene;
  const cellPixels = cellHeight(die) * camera.scale;
  if (cellPixels < ONE_LINE_PIXELS) return;
  forEachIn(die.cellBoxes, CELL, inSight(camera), (cell) => {
    const [x, y, width, height] = onScreen(camera, boxAt(die.cellBoxes, CELL * cell));
    const room = Math.floor((width - 6) / CHARACTER_PIXELS);
    const value = values && storedNets[cell] >= 0 ? ` = ${'01x'[values[storedNets[cell]]]}` : '';
    const [name, type] = [cellName(cell) + value, typeNames[cellTypeIndex[cell]]];
    const fittedType = [type, type.replace(/_\d+$/, '')].find(({ length }) => length <= room);
    const fittedName = name.length <= room ? name : room >= 8 ? `…${name.slice(1 - room)}` : undefined;
    const both = [fittedName, fittedType].filter((line) => line !== undefined);
    // With room for one line, a flop is best known by its name and a gate by its type.
    const lines = cellPixels >= TWO_LINES_PIXELS ? both : storedNets[cell] >= 0 ? both.slice(0, 1) : both.slice(-1);
    if (lines.length === 0) return;
    const [across, down] = [plateWidth(lines), lines.length * LINE_PIXELS];
    // A large cell has its label in a corner, off its pins.
    const [left, top] = cellPixels >= CORNER_PIXELS ? [2, 2] : [(width - across) / 2, (height - down) / 2];
    drawPlate(context, [x + left, y + top, across, down], lines, strengthOf(overlay, cell));
  });
}

/** Beside the nearest edge of the die, and only where no other port's name is in the way. */
function drawPorts(context: Context, camera: Camera, { die }: LayoutScene): void {
  const taken: Rectangle[] = [];
  for (const { name, x, y } of die.ports) {
    const [screenX, screenY] = onScreen(camera, [x, y, x, y]);
    if (screenX < 0 || screenY < 0 || screenX > camera.width || screenY > camera.height) continue;
    const edge = nearestEdge(die, x, y);
    const length = plateWidth([name]);
    const isUpright = edge % 2 === 1;
    const shift = (edge === 0 || edge === 3 ? -1 : 1) * (length / 2 + 5);
    const [middleX, middleY] = isUpright ? [screenX, screenY + shift] : [screenX + shift, screenY];
    const [width, height] = isUpright ? [LINE_PIXELS, length] : [length, LINE_PIXELS];
    const isInTheWay = (other: Rectangle): boolean =>
      2 * Math.abs(other[0] - middleX) < other[2] + width - 4 &&
      2 * Math.abs(other[1] - middleY) < other[3] + height - 4;
    if (taken.some(isInTheWay)) continue;
    taken.push([middleX, middleY, width, height]);
    context.save();
    context.translate(Math.round(middleX), Math.round(middleY));
    if (isUpright) context.rotate(-Math.PI / 2);
    drawPlate(context, [-length / 2, -LINE_PIXELS / 2, length, LINE_PIXELS], [name]);
    context.restore();
  }
}

export function markerOf(camera: Camera, { die }: LayoutScene, { place }: Problem): [x: number, y: number] | undefined {
  if (!place) return undefined;
  const [x, y] = place.map((microns) => microns * die.unitsPerMicron);
  return onScreen(camera, [x, y, x, y]).slice(0, 2) as [number, number];
}

function drawProblems(context: Context, camera: Camera, { scene, problems }: Overlay): void {
  const rings = new Path2D();
  for (const problem of problems) {
    const at = markerOf(camera, scene, problem);
    if (!at) continue;
    rings.moveTo(at[0] + MARKER_RADIUS, at[1]);
    rings.arc(...at, MARKER_RADIUS, 0, 2 * Math.PI);
  }
  for (const [token, width] of [
    ['canvas', 5],
    ['danger', 2.5],
  ] as const) {
    context.strokeStyle = theme.color(token);
    context.lineWidth = width;
    context.stroke(rings);
  }
}

function drawScaleBar(context: Context, { scale, height }: Camera, unitsPerMicron: number): void {
  const most = 90 / (scale * unitsPerMicron);
  const decade = 10 ** Math.floor(Math.log10(most));
  const microns = decade * ([5, 2, 1].find((step) => step * decade <= most) ?? 1);
  const text = `${Number(microns.toPrecision(1))} µm`;
  const length = Math.round(microns * scale * unitsPerMicron);
  drawPlate(context, [10, height - 26, Math.max(length, plateWidth([text])), LINE_PIXELS + 3], [text]);
  context.fillRect(10, height - 11, length, 2);
}
