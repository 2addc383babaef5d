// Every record is written out by hand here, and KLayout says what it means.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseGds } from '../../src-main/formats/gds/parse';
import { readOasis } from '../../src-main/formats/oasis';
import { parseOasis } from '../../src-main/formats/oasis/parse';
import { forEachCopy } from '../../src-main/layout/drawing';
import { lacks } from '../support/outside';
import { cell, EVERY_RECORD, oasisFile, unsigned } from './oasis-sample';
import { request } from './support';

/** A drawing as sorted lines, the same for any way of writing it. */
function spell({ structures, unitsPerMicron }) {
  const lines = [`${unitsPerMicron} units`];
  for (const { name, layers, labels, placements } of structures) {
    for (const [layer, shapes] of layers) {
      const pieces = shapes.cutUp();
      for (let piece = 0; piece < pieces.count; piece++) {
        const corners = new Set(
          pieces
            .outlineOf(piece)
            .join()
            .match(/[^,]+,[^,]+/g),
        );
        lines.push(`${name} ${layer} ${[...corners].sort().join(' ')}`);
      }
    }
    for (const label of labels) lines.push(`${name} ${JSON.stringify(label)}`);
    for (const { structure, transform, repetition, name: instance } of placements) {
      const { xx, xy, yx, yy, x, y } = transform;
      const turn = [xx, xy, yx, yy].map((value) => Math.round(1e6 * value));
      forEachCopy(repetition, (dx, dy) =>
        lines.push(`${name} ${structure.name} ${instance} ${turn} ${x + dx},${y + dy}`),
      );
    }
  }
  return lines.sort();
}

describe.skipIf(lacks('klayout'))('with KLayout', () => {
  test('every record means the same, and so do its own ways of writing it', () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'unroll-'));
    writeFileSync(path.join(folder, 'given.oas'), EVERY_RECORD);
    execFileSync('klayout', ['-b', '-r', path.join(import.meta.dirname, 'rewrite.py'), '-rd', `folder=${folder}`]);
    const read = (parse, name) => spell(parse(readFileSync(path.join(folder, name)), name));
    const expected = read(parseGds, 'rewritten.gds');
    expect(expected.length).toBeGreaterThan(100);
    for (const name of ['given', 'plain', 'packed', 'strict'])
      expect(read(parseOasis, `${name}.oas`), name).toEqual(expected);
  });
});

test('a circle', () => {
  const [{ layers }] = parseOasis(oasisFile([cell('top'), 27, 0b111011, 1, 0, 50, 20, 41]), 'a.oas').structures;
  expect([...layers.values()][0].pieces.boxOf(0)).toEqual([-40, -70, 60, 30]);
});

test('a file that is cut off anywhere before its end record', () => {
  for (let length = 13; length < EVERY_RECORD.length - 256; length += 3) {
    expect(() => parseOasis(EVERY_RECORD.subarray(0, length), 'a.oas')).toThrow('cut short');
  }
});

test.each([
  ['a value that was never set', [cell('top'), 20, 0], 'a record has no layer'],
  ['a name that is in no table', [13, 7], 'name number 7 is in no table'],
  ['an unknown record', [99], 'no record of type 99'],
  [
    'a huge repetition',
    [cell('top'), 20, 0b1100111, 1, 0, 5, 5, 1, unsigned(1e6), unsigned(1e6), 9, 9],
    'elements in expanded arrays',
  ],
  ['a huge block', [34, 0, unsigned(1e12), 1, 0], 'bytes after unpacking'],
])('refuses %s', (_, records, message) => {
  expect(() => parseOasis(oasisFile(records), 'a.oas')).toThrow(message);
});

test("a polygon's name does not pass to the wire after it", () => {
  const name = [28, 0b100101, 14, ...Buffer.from('S_GDS_PROPERTY'), 8, 1, 11, 1, 0x61];
  const records = [cell('top'), 21, 0b100011, 1, 0, 0, 2, 20, 20, name, 20, 0b1100000, 5, 5];
  expect(parseOasis(oasisFile(records), 'a.oas').structures[0].wireNames.size).toBe(0);
});

test('huge arrays cost nothing until they are needed, and are then refused', async () => {
  const arrayOn = (layer, type) => [20, 0b1100111, layer, type, 5, 5, 1, unsigned(4000), unsigned(4000), 9, 9];
  const records = [cell('top'), [20, 44].map((type) => arrayOn(66, type)), new Array(50).fill(arrayOn(67, 20))];
  await expect(readOasis(request('a.oas', oasisFile(records)))).rejects.toThrow('shapes in a flattened layout');
});
