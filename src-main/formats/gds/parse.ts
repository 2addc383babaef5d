import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import {
  type Drawing,
  isNameProperty,
  type LayerKey,
  layerKey,
  type Repetition,
  Structure,
} from '../../layout/drawing';
import { addCircle, addPath } from '../../layout/geometry/paths';
import type { Pieces } from '../../layout/geometry/pieces';
import { transformOf } from '../../layout/geometry/transform';
import * as Gds from './records';

const ROUND_ENDS = 1;
const SQUARE_ENDS = 2;
const EXPLICIT_ENDS = 4;
const MIRRORED = 0x8000;

export function parseGds(bytes: Buffer, file: string): Drawing {
  if (bytes.length >= 4 && (bytes[0] !== 0 || bytes[2] !== Gds.HEADER)) {
    throw new InputError('This is not a GDSII file: it does not start with a header record.', { file, offset: 0 });
  }
  return new GdsParser(new Gds.Records(bytes, file)).parse();
}

class GdsParser {
  private readonly structures = new Map<string, Structure>();
  /** Shared by all elements, so that a box allocates nothing. */
  private readonly points: number[] = [];

  constructor(private readonly records: Gds.Records) {}

  parse(): Drawing {
    const { records } = this;
    let unitsPerMicron = 1000;
    for (let type = records.next(); type !== Gds.ENDLIB; type = records.next()) {
      if (type === Gds.BGNSTR) this.structure();
      else if (type === Gds.UNITS) unitsPerMicron = Number((1e-6 / records.real(type, 1)).toPrecision(9));
      else if (Gds.isElement(type)) throw records.damaged('an element lies outside of any cell');
      if (!(unitsPerMicron > 0 && unitsPerMicron < Infinity))
        throw records.damaged('its unit of length is not positive');
    }
    return { unitsPerMicron, structures: [...this.structures.values()] };
  }

  private named(name: string): Structure {
    let structure = this.structures.get(name);
    if (!structure) this.structures.set(name, (structure = new Structure(name)));
    return structure;
  }

  private structure(): void {
    const { records, points } = this;
    const offset = records.start;
    if (records.next() !== Gds.STRNAME) throw records.damaged('a cell has no name');
    let structure = this.named(records.text(Gds.STRNAME));
    // Files that were made by joining others repeat their library cells. The first definition counts.
    if (structure.offset !== undefined) structure = new Structure(structure.name);
    structure.offset = offset;
    for (let type = records.next(); type !== Gds.ENDSTR; type = records.next()) {
      if (type === Gds.BGNSTR || type === Gds.ENDLIB) throw records.damaged(`cell ${structure.name} has no end`);
      if (!Gds.isElement(type)) continue;
      records.finishElement();
      const count = records.coordinates(points);
      if (count < (type === Gds.AREF ? 6 : 2)) throw records.damaged('an element lacks its coordinates');
      if (type === Gds.SREF || type === Gds.AREF) this.placement(structure, type);
      else if (type === Gds.TEXT) this.label(structure);
      else if (type !== Gds.NODE) this.shape(structure, type, count);
    }
  }

  private layer(typeRecord: number): LayerKey {
    return layerKey(this.records.unsigned16(Gds.LAYER), this.records.unsigned16(typeRecord));
  }

  private label({ labels }: Structure): void {
    const { records, points } = this;
    labels.push({ text: records.text(Gds.STRING), layer: this.layer(Gds.TEXTTYPE), x: points[0], y: points[1] });
  }

  private shape(structure: Structure, type: number, count: number): void {
    const { records, points } = this;
    const layer = this.layer(type === Gds.BOX ? Gds.BOXTYPE : Gds.DATATYPE);
    const { pieces, polygons } = structure.shapesOn(layer);
    const first = pieces.count;
    if (count > 1000) checkLimit('polygonCorners', count / 2, records.position());
    if (type === Gds.PATH) this.path(pieces, points.slice(0, count));
    else if (isBox(points, count)) pieces.add(points[0], points[1], points[4], points[5]);
    else polygons.push(points.slice(0, count));
    const name = records.property(isNameProperty);
    if (name) structure.nameWire(layer, first, name);
  }

  private path(pieces: Pieces, centre: number[]): void {
    const { records } = this;
    const half = Math.abs(records.signed32(Gds.WIDTH)) / 2;
    const ends = records.unsigned16(Gds.PATHTYPE);
    const reach = ends === SQUARE_ENDS ? half : 0;
    if (ends === EXPLICIT_ENDS)
      addPath(pieces, centre, half, records.signed32(Gds.BGNEXTN), records.signed32(Gds.ENDEXTN));
    else addPath(pieces, centre, half, reach, reach);
    if (ends !== ROUND_ENDS || half === 0) return;
    addCircle(pieces, centre[0], centre[1], half);
    addCircle(pieces, centre[centre.length - 2], centre[centre.length - 1], half);
  }

  private placement({ placements }: Structure, type: number): void {
    const { records, points } = this;
    if (!records.has(Gds.SNAME)) throw records.damaged('a reference names no cell');
    const magnification = records.has(Gds.MAG) ? records.real(Gds.MAG) : 1;
    if (magnification <= 0) throw records.damaged('a reference has a magnification that is not positive');
    const isMirrored = (records.unsigned16(Gds.STRANS) & MIRRORED) !== 0;
    placements.push({
      structure: this.named(records.text(Gds.SNAME)),
      transform: transformOf(points[0], points[1], records.real(Gds.ANGLE), isMirrored, magnification),
      repetition: type === Gds.AREF ? this.lattice() : undefined,
      name: records.property(isNameProperty) || undefined,
    });
  }

  /** The second and third points are one step past the last column and the last row, already turned and mirrored. */
  private lattice(): Repetition {
    const { records } = this;
    const [columns, rows] = [records.unsigned16(Gds.COLROW, 0), records.unsigned16(Gds.COLROW, 1)];
    if (columns === 0 || rows === 0) throw records.damaged('an array has no rows or no columns');
    checkLimit('arrayElements', columns * rows, records.position());
    const [x, y, columnsX, columnsY, rowsX, rowsY] = this.points;
    const [columnX, columnY] = [(columnsX - x) / columns, (columnsY - y) / columns];
    return { columns, rows, columnX, columnY, rowX: (rowsX - x) / rows, rowY: (rowsY - y) / rows };
  }
}

function isBox(at: number[], count: number): boolean {
  if (count !== 10 || at[0] !== at[8] || at[1] !== at[9] || at[0] === at[4] || at[1] === at[5]) return false;
  return at[0] === at[2]
    ? at[3] === at[5] && at[4] === at[6] && at[7] === at[1]
    : at[1] === at[3] && at[2] === at[4] && at[5] === at[7] && at[6] === at[0];
}
