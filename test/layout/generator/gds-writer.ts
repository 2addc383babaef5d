// Just enough of a GDSII writer for the generator and the tests. Layers are [number, type].
import * as Gds from '../../../src-main/formats/gds/records';

const [BGNLIB, LIBNAME] = [0x01, 0x02];
const [NO_DATA, FLAGS, SHORTS, LONGS, REALS, CHARACTERS] = [0, 1, 2, 3, 5, 6];
/** Fixed, so that the same drawing is the same file. */
const DATES = [2000, 1, 1, 0, 0, 0, 2000, 1, 1, 0, 0, 0];

function record(type, dataType = NO_DATA, data = Buffer.alloc(0)) {
  return Buffer.concat([Buffer.from([(data.length + 4) >> 8, (data.length + 4) & 255, type, dataType]), data]);
}

const shorts = (type, values, dataType = SHORTS) =>
  record(type, dataType, Buffer.from(new Int16Array(values).buffer).swap16());
const longs = (type, values) => record(type, LONGS, Buffer.from(new Int32Array(values).buffer).swap32());

function characters(type, text) {
  const bytes = Buffer.from(text);
  return record(type, CHARACTERS, Buffer.concat([bytes, Buffer.alloc(bytes.length % 2)]));
}

function real(value) {
  const bytes = Buffer.alloc(8);
  if (value === 0) return bytes;
  const exponent = Math.floor(Math.log2(Math.abs(value)) / 4) + 1;
  bytes.writeBigUInt64BE(BigInt(Math.round((Math.abs(value) / 16 ** exponent) * 2 ** 56)));
  bytes[0] = (value < 0 ? 0x80 : 0) | (exponent + 64);
  return bytes;
}

const reals = (type, values) => record(type, REALS, Buffer.concat(values.map(real)));
const onLayer = ([layer, type], typeRecord = Gds.DATATYPE) => [shorts(Gds.LAYER, [layer]), shorts(typeRecord, [type])];
const named = (name) => (name === undefined ? [] : [shorts(Gds.PROPATTR, [61]), characters(Gds.PROPVALUE, name)]);
const element = (kind, records) => Buffer.concat([record(kind), ...records, record(Gds.ENDEL)]);
const closed = (points) => longs(Gds.XY, [...points, points[0], points[1]]);
const corners = (left, bottom, right, top) => [left, bottom, right, bottom, right, top, left, top];

export const polygon = (layer, points, name?) =>
  element(Gds.BOUNDARY, [...onLayer(layer), closed(points), ...named(name)]);

export const box = (layer, left, bottom, right, top, name?) => polygon(layer, corners(left, bottom, right, top), name);

/** A BOX element, which is not the usual way to draw a box. */
export const boxElement = (layer, ...sides) =>
  element(Gds.BOX, [...onLayer(layer, Gds.BOXTYPE), closed(corners(...sides))]);

export function path(
  layer,
  width,
  points,
  { ends = 0, before = 0, after = 0, isWidthLast = false, name = undefined } = {},
) {
  const extensions = ends === 4 ? [longs(Gds.BGNEXTN, [before]), longs(Gds.ENDEXTN, [after])] : [];
  const rest = [...extensions, longs(Gds.XY, points)];
  const sized = isWidthLast ? [...rest, longs(Gds.WIDTH, [width])] : [longs(Gds.WIDTH, [width]), ...rest];
  return element(Gds.PATH, [...onLayer(layer), shorts(Gds.PATHTYPE, [ends]), ...sized, ...named(name)]);
}

export const label = (layer, x, y, text) =>
  element(Gds.TEXT, [...onLayer(layer, Gds.TEXTTYPE), longs(Gds.XY, [x, y]), characters(Gds.STRING, text)]);

function orientation({ degrees = 0, isMirrored = false, magnification = 1 }) {
  if (degrees === 0 && !isMirrored && magnification === 1) return [];
  return [
    shorts(Gds.STRANS, [isMirrored ? 0x8000 : 0], FLAGS),
    ...(magnification === 1 ? [] : [reals(Gds.MAG, [magnification])]),
    ...(degrees === 0 ? [] : [reals(Gds.ANGLE, [degrees])]),
  ];
}

export const reference = (cell, x, y, options = {}) =>
  element(Gds.SREF, [
    characters(Gds.SNAME, cell),
    ...orientation(options),
    longs(Gds.XY, [x, y]),
    ...named(options.name),
  ]);

/** `column` and `row` are the steps, as they lie after turning. */
export function array(cell, x, y, { columns, rows, column, row, ...options }) {
  const points = [x, y, x + columns * column[0], y + columns * column[1], x + rows * row[0], y + rows * row[1]];
  return element(Gds.AREF, [
    characters(Gds.SNAME, cell),
    ...orientation(options),
    shorts(Gds.COLROW, [columns, rows]),
    longs(Gds.XY, points),
  ]);
}

export const structure = (name, elements) =>
  Buffer.concat([shorts(Gds.BGNSTR, DATES), characters(Gds.STRNAME, name), ...elements, record(Gds.ENDSTR)]);

/** On a grid of 1 nm. */
export const library = (structures) =>
  Buffer.concat([
    shorts(Gds.HEADER, [600]),
    shorts(BGNLIB, DATES),
    characters(LIBNAME, 'unroll'),
    reals(Gds.UNITS, [1e-3, 1e-9]),
    ...structures,
    record(Gds.ENDLIB),
  ]);
