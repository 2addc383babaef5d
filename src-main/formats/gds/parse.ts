import { checkLimit } from '../../base/limits';
import { type Drawing, isNameProperty, layerKey, type Repetition, Structure } from '../../layout/drawing';
import { addCircle, addPath } from '../../layout/geometry/paths';
import type { Pieces } from '../../layout/geometry/pieces';
import { transformOf } from '../../layout/geometry/transform';
import * as Gds from './records';

const ROUND_ENDS = 1;
const SQUARE_ENDS = 2;
const EXPLICIT_ENDS = 4;
const MIRRORED = 0x8000;

export const parseGds = (bytes: Buffer, file: string): Drawing => new GdsParser(bytes, file).parse();

class GdsParser {
  private readonly records: Gds.Records;
  private readonly structures = new Map<string, Structure>();
  /** Shared by all elements, so that a box allocates nothing. */
  private readonly points: number[] = [];
  private lastReference?: { structure: Structure; nameStart: number };

  constructor(
    bytes: Buffer,
    private readonly file: string,
  ) {
    this.records = new Gds.Records(bytes, file);
    if (bytes.length >= 4 && (bytes[0] !== 0 || bytes[2] !== Gds.HEADER)) {
      throw this.records.error('This is not a GDSII file: it does not start with a header record.');
    }
  }

  parse(): Drawing {
    const { records } = this;
    let unitsPerMicron = 1000;
    for (let type = records.next(); type !== Gds.ENDLIB; type = records.next()) {
      if (type === Gds.BGNSTR) this.structure();
      else if (type === Gds.UNITS) unitsPerMicron = Number((1e-6 / records.real(1)).toPrecision(9));
      else if (isElement(type)) throw records.damaged('an element lies outside of any cell');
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
    const { records } = this;
    const offset = records.start;
    if (records.next() !== Gds.STRNAME) throw records.damaged('a cell has no name');
    let structure = this.named(records.text());
    // Files that were made by joining others repeat their library cells. The first definition counts.
    if (structure.offset !== undefined) structure = new Structure(structure.name);
    structure.offset = offset;
    for (let type = records.next(); type !== Gds.ENDSTR; type = records.next()) {
      if (isElement(type)) this.element(structure, type);
      else if (type === Gds.BGNSTR || type === Gds.ENDLIB) throw records.damaged(`cell ${structure.name} has no end`);
    }
  }

  /** Tools write an element's records in any order, so nothing is made until its end. */
  private element(structure: Structure, kind: number): void {
    const { records, points } = this;
    let layer = 0;
    let dataType = 0;
    let count = 0;
    let width = 0;
    let ends = 0;
    let before = 0;
    let after = 0;
    let isMirrored = false;
    let degrees = 0;
    let magnification = 1;
    let columns = 1;
    let rows = 1;
    let attribute = 0;
    let text = '';
    let name: string | undefined;
    let child: Structure | undefined;
    for (let type = records.next(); type !== Gds.ENDEL; type = records.next()) {
      if (type === Gds.XY) count = records.coordinates(points, count);
      else if (type === Gds.LAYER) layer = records.unsigned16();
      else if (type === Gds.DATATYPE || type === Gds.TEXTTYPE || type === Gds.BOXTYPE) dataType = records.unsigned16();
      else if (type === Gds.SNAME) child = this.referenced();
      else if (type === Gds.STRANS) isMirrored = (records.unsigned16() & MIRRORED) !== 0;
      else if (type === Gds.WIDTH) width = Math.abs(records.signed32());
      else if (type === Gds.PATHTYPE) ends = records.unsigned16();
      else if (type === Gds.BGNEXTN) before = records.signed32();
      else if (type === Gds.ENDEXTN) after = records.signed32();
      else if (type === Gds.ANGLE) degrees = records.real();
      else if (type === Gds.MAG) magnification = records.real();
      else if (type === Gds.STRING) text = records.text();
      else if (type === Gds.COLROW) [columns, rows] = [records.unsigned16(0), records.unsigned16(1)];
      else if (type === Gds.PROPATTR) attribute = records.unsigned16();
      else if (type === Gds.PROPVALUE && isNameProperty(attribute)) name = records.text() || undefined;
      else if (isElement(type) || type === Gds.ENDSTR) throw records.damaged('an element has no end');
    }
    if (kind === Gds.NODE) return;
    if (count < (kind === Gds.AREF ? 6 : 2)) throw records.damaged('an element lacks its coordinates');

    const key = layerKey(layer, dataType);
    if (kind === Gds.SREF || kind === Gds.AREF) {
      if (!child) throw records.damaged('a reference names no cell');
      if (!(magnification > 0)) throw records.damaged('a reference has a magnification that is not positive');
      const transform = transformOf(points[0], points[1], degrees, isMirrored, magnification);
      const repetition = kind === Gds.AREF ? this.lattice(columns, rows) : undefined;
      structure.placements.push({ structure: child, transform, repetition, name });
    } else if (kind === Gds.TEXT) {
      structure.labels.push({ text, layer: key, x: points[0], y: points[1] });
    } else {
      const { pieces, polygons } = structure.shapesOn(key);
      const first = pieces.count;
      if (kind === Gds.PATH) addWire(pieces, this.corners(count), width / 2, ends, before, after);
      else if (isBox(points, count)) pieces.add(points[0], points[1], points[4], points[5]);
      else polygons.push(this.corners(count));
      if (name !== undefined) structure.nameWire(key, first, name);
    }
  }

  private referenced(): Structure {
    const { records, lastReference } = this;
    if (lastReference && records.sameBytesAs(lastReference.nameStart)) return lastReference.structure;
    this.lastReference = { structure: this.named(records.text()), nameStart: records.start };
    return this.lastReference.structure;
  }

  private corners(count: number): number[] {
    if (count > 1000) checkLimit('polygonCorners', count / 2, { file: this.file, offset: this.records.start });
    return this.points.slice(0, count);
  }

  /** The second and third points are one step past the last column and the last row, already turned and mirrored. */
  private lattice(columns: number, rows: number): Repetition {
    if (columns === 0 || rows === 0) throw this.records.damaged('an array has no rows or no columns');
    checkLimit('arrayElements', columns * rows, { file: this.file, offset: this.records.start });
    const [x, y, columnsX, columnsY, rowsX, rowsY] = this.points;
    const [columnX, columnY] = [(columnsX - x) / columns, (columnsY - y) / columns];
    return { columns, rows, columnX, columnY, rowX: (rowsX - x) / rows, rowY: (rowsY - y) / rows };
  }
}

const isElement = (type: number): boolean =>
  (type >= Gds.BOUNDARY && type <= Gds.TEXT) || type === Gds.BOX || type === Gds.NODE;

function isBox(at: number[], count: number): boolean {
  if (count !== 10 || at[0] !== at[8] || at[1] !== at[9] || at[0] === at[4] || at[1] === at[5]) return false;
  return at[0] === at[2]
    ? at[3] === at[5] && at[4] === at[6] && at[7] === at[1]
    : at[1] === at[3] && at[2] === at[4] && at[5] === at[7] && at[6] === at[0];
}

function addWire(pieces: Pieces, centre: number[], half: number, ends: number, before: number, after: number): void {
  const reach = ends === SQUARE_ENDS ? half : 0;
  addPath(pieces, centre, half, ends === EXPLICIT_ENDS ? before : reach, ends === EXPLICIT_ENDS ? after : reach);
  if (ends !== ROUND_ENDS || half === 0) return;
  addCircle(pieces, centre[0], centre[1], half);
  addCircle(pieces, centre[centre.length - 2], centre[centre.length - 1], half);
}
