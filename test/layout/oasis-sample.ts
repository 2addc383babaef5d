// An OASIS file with every kind of record, repetition, point list and trapezoid, as nested lists of bytes.
import { deflateRawSync } from 'node:zlib';

export const unsigned = (value) =>
  value < 128 ? [value] : [128 + (value % 128), ...unsigned(Math.floor(value / 128))];
const signed = (value) => unsigned(2 * Math.abs(value) + Number(value < 0));
const text = (value) => [unsigned(value.length), ...Buffer.from(value)];
const bytesOf = (parts) => Buffer.from(parts.flat(Infinity));
const at = (x, y) => [signed(x), signed(y)];
/** A displacement in one of eight directions, and in any. */
const compass = (direction, length) => unsigned(16 * length + 2 * direction);
const free = (x, y) => [unsigned(4 * Math.abs(x) + (x < 0 ? 3 : 1)), signed(y)];

export const cell = (name) => [14, text(name)];

export function oasisFile(records) {
  const start = [...Buffer.from('%SEMI-OASIS\r\n'), 1, text('1.0'), 0, unsigned(2000), 0, new Array(12).fill(0)];
  return bytesOf([start, records, 2, text(' '.repeat(252)), 0]);
}

function compressed(records) {
  const packed = deflateRawSync(bytesOf(records));
  return [34, 0, unsigned(bytesOf(records).length), unsigned(packed.length), ...packed];
}

const REPETITIONS = [
  [1, 1, 0, 20, 30],
  [0],
  [2, 1, 20],
  [3, 1, 30],
  [4, 1, 20, 45],
  [5, 1, 5, 4, 9],
  [6, 1, 20, 45],
  [7, 1, 5, 4, 9],
  [8, 1, 0, compass(4, 20), free(-35, 12)],
  [9, 1, compass(5, 25)],
  [10, 1, compass(3, 20), free(31, -17)],
  [11, 2, 5, compass(6, 4), free(-7, 9), compass(7, 11)],
];

const POINT_LISTS = [
  [0, 4, [40, 20, -10, 30].map(signed)],
  [1, 4, [40, 20, -10, 30].map(signed)],
  [2, 5, [4 * 40, 4 * 20 + 1, 4 * 10 + 2, 4 * 30 + 1, 4 * 30 + 2].map(unsigned)],
  [3, 7, [0, 4, 1, 5, 2, 6, 3].map((direction) => unsigned(8 * 20 + direction))],
  [4, 3, compass(0, 40), free(13, 29), free(-31, 7)],
  [5, 3, compass(0, 40), free(-27, 29), free(-44, -22)],
];

/** Which of width and height each compact type takes. */
function compactTrapezoid(type) {
  const sizes =
    type < 8 || type === 24
      ? [0x60, 100, 30]
      : type < 16
        ? [0x60, 30, 100]
        : type === 20 || type === 21
          ? [0x20, 30]
          : [0x40, 30];
  return [26, 0b10011011 | sizes[0], 5, type, type, sizes.slice(1), at(200 * type, 0)];
}

const shapes = [
  [20, 0b1111111, 9, 0, 10, 5, at(0, 0), 1, 10, 10, 20, 30],
  REPETITIONS.map((repetition, index) => [20, 0b1111111, 1, index, 10, 5, at(-100, 1000 * index), repetition]),
  [20, 0b11011000, 7, at(0, -50)],
  [16, 20, 0b10000, signed(100), 20, 0b1000, signed(-100), 15, 0],
  POINT_LISTS.map((points, index) => [21, 0b111011, 2, index, points, at(500 * index, 7)]),
  [21, 0b11100, at(0, 900), 2, 0, 100],
  [0b0101, 0b1010, 0b0000].map((ends, index) => [
    22,
    0b11111011,
    3,
    index,
    4,
    ends,
    POINT_LISTS[index],
    at(500 * index, 0),
  ]),
  [22, 0b10011000, 0b1111, signed(9), signed(-3), at(0, 500)],
  [0, 0x80].flatMap((upright) =>
    [
      [23, 10, -20],
      [23, -10, 20],
      [24, 15],
      [25, -15],
    ].map(([record, ...leans], index) => [
      record,
      upright | 0b1111011,
      4,
      index,
      100,
      90,
      leans.map(signed),
      at(200 * index, upright),
    ]),
  ),
  compressed(Array.from({ length: 26 }, (_, type) => compactTrapezoid(type))),
  [19, 0b1011011, text('inline'), 6, 5, at(1, 2)],
  [19, 0b1111100, 1, at(10, 20), 2, 0, 50],
  [19, 0b10000, signed(-9)],
  [32, 1, text('extension'), 33, 0b11011, 1, 7, 0, text('geometry'), at(3, 3)],
];

const FLOAT = [6, ...new Uint8Array(new Float32Array([1.5]).buffer)];
const DOUBLE = [7, ...new Uint8Array(new Float64Array([30]).buffer)];

const placements = [
  [17, 0b11110000, 0, at(100, 200), 28, 0b100111, 0, 8, 61, 14, 0],
  [17, 0b110011, at(300, 200), 29],
  [17, 0b10110100, text('leaf'), at(500, 200), 28, 0b100101, text('S_GDS_PROPERTY'), 8, 1, 11, text('second')],
  [17, 0b111110, at(700, 200), 1, 0, 1, 50, 60, 28, 0b11110100, text('other'), 3, 9, 3, 4, 1, 3, 10, text('x')],
  [18, 0b110111, FLOAT, DOUBLE, at(900, 200)],
  [18, 0b110110, 2, 2, 1, 90, at(1100, 200)],
  [18, 0b110110, 4, 5, 2, 5, 45, 2, at(1300, 200)],
];

/** The tables come last, and number their names both ways. */
const tables = [
  [3, text('leaf'), 6, text('zero'), 0, 6, text('from a table'), 1, 7, text('S_GDS_PROPERTY'), 10, text('first'), 0],
  [11, text('metal'), 3, 1, 4, 0, 9, 12, text('label'), 0, 2, 3, 30, 1, text('name')],
];

export const EVERY_RECORD = oasisFile([13, 0, shapes, cell('top'), placements, tables]);
