// What a layout file holds, whatever its format: structures made of shapes, labels and placements of other structures.
import { centreOf, Pieces } from './geometry/pieces';
import { addPolygon } from './geometry/polygons';
import { IDENTITY, type Transform } from './geometry/transform';

/** A layer number and a data type in one. */
export type LayerKey = number;

export const layerKey = (layer: number, type: number): LayerKey => layer * 0x10000 + type;

export const layerText = (key: LayerKey): string => `${Math.floor(key / 0x10000)}/${key % 0x10000}`;

export interface Label {
  text: string;
  layer: LayerKey;
  x: number;
  y: number;
}

/** Where the copies of an element go: on a lattice, or at listed offsets (x, y, x, y and so on). */
export type Repetition =
  | { columns: number; rows: number; columnX: number; columnY: number; rowX: number; rowY: number }
  | { offsets: number[] };

export function copyCount(repetition: Repetition | undefined): number {
  if (!repetition) return 1;
  return 'offsets' in repetition ? repetition.offsets.length / 2 : repetition.columns * repetition.rows;
}

export function forEachCopy(repetition: Repetition | undefined, visit: (dx: number, dy: number) => void): void {
  if (!repetition) return visit(0, 0);
  if ('offsets' in repetition) {
    const { offsets } = repetition;
    for (let at = 0; at < offsets.length; at += 2) visit(offsets[at], offsets[at + 1]);
    return;
  }
  const { columns, rows, columnX, columnY, rowX, rowY } = repetition;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      visit(column * columnX + row * rowX, column * columnY + row * rowY);
  }
}

export interface Placement {
  structure: Structure;
  transform: Transform;
  repetition: Repetition | undefined;
  /** The instance name, which place-and-route flows leave as a property. */
  name: string | undefined;
}

/** The properties that hold the names of instances and nets: 61 from Magic, 1 from KLayout and OpenROAD. */
export const isNameProperty = (attribute: number): boolean => attribute === 1 || attribute === 61;

/** A figure at the origin, and where its copies go. */
export interface FigureArray {
  figure: Pieces;
  x: number;
  y: number;
  repetition: Repetition | undefined;
}

/**
 * One structure's shapes on one layer. Polygons are cut up, and large arrays laid out, only if extraction asks for the
 * layer: on a whole chip, most shapes are dummy fill.
 */
export class Shapes {
  readonly pieces = new Pieces();
  polygons: number[][] = [];
  arrays: FigureArray[] = [];

  layOut({ figure, x, y, repetition }: FigureArray): void {
    const shift = { ...IDENTITY };
    forEachCopy(repetition, (dx, dy) => {
      shift.x = x + dx;
      shift.y = y + dy;
      this.pieces.place(figure, shift, 0);
    });
  }

  cutUp(): Pieces {
    for (const polygon of this.polygons) addPolygon(this.pieces, polygon);
    for (const array of this.arrays) this.layOut(array);
    [this.polygons, this.arrays] = [[], []];
    return this.pieces;
  }

  /** What `pieces.weight()` will roughly be after `cutUp`. */
  weight(): number {
    let weight = this.pieces.weight();
    for (const { length } of this.polygons) weight += length / 8;
    for (const { figure, repetition } of this.arrays) weight += copyCount(repetition) * Math.max(1, figure.weight());
    return weight;
  }
}

export class Structure {
  /** Where the file defines it. A structure that is only referred to has none. */
  offset: number | undefined;
  readonly layers = new Map<LayerKey, Shapes>();
  readonly labels: Label[] = [];
  /** Net names that the file hangs on wires as properties, each with a point on its wire. */
  readonly wireNames = new Map<string, Label>();
  readonly placements: Placement[] = [];

  constructor(public name: string) {}

  shapesOn(layer: LayerKey): Shapes {
    let shapes = this.layers.get(layer);
    if (!shapes) this.layers.set(layer, (shapes = new Shapes()));
    return shapes;
  }

  /** Names the net of a piece, if there is such a piece and it is a box. */
  nameWire(layer: LayerKey, piece: number, text: string): void {
    const { pieces } = this.shapesOn(layer);
    if (this.wireNames.has(text) || piece < 0 || piece >= pieces.count || pieces.outlines?.has(piece)) return;
    const [x, y] = centreOf(pieces.boxOf(piece)).map(Math.round);
    this.wireNames.set(text, { text, layer, x, y });
  }
}

export interface Drawing {
  unitsPerMicron: number;
  structures: Structure[];
}
