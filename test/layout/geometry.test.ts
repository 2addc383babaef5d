import { describe, expect, test } from 'vitest';
import { Connections } from '../../src-main/layout/connect';
import {
  ALONG_EDGE,
  APART,
  AT_POINT,
  contactBetween,
  locate,
  OVERLAPPING,
} from '../../src-main/layout/geometry/contact';
import { cornersOf, Pieces } from '../../src-main/layout/geometry/pieces';
import { addPolygon, subtract } from '../../src-main/layout/geometry/polygons';
import { forEachMeeting } from '../../src-main/layout/geometry/sweep';
import { dice } from '../support/random-netlist';

const boxesOf = (pieces) => Array.from({ length: pieces.count }, (_, piece) => pieces.boxOf(piece));
const coverAt = (pieces, x, y) =>
  boxesOf(pieces).filter(([left, bottom, right, top]) => left < x && x < right && bottom < y && y < top).length;

function randomBoxes(seed, count, room, size) {
  const { below, chance } = dice(seed);
  const pieces = new Pieces();
  for (let node = 0; node < count; node++) {
    const [x, y] = [below(room) - room / 2, below(room) - room / 2];
    pieces.add(x, y, x + 1 + below(chance(0.05) ? room : size), y + 1 + below(chance(0.05) ? room : size), node);
  }
  return pieces;
}

describe('against brute force', () => {
  test('the sweep meets each touching pair once', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const pieces = randomBoxes(seed, 150, seed % 2 ? 60 : 4_000_000, seed % 2 ? 6 : 300_000);
      const found = [];
      forEachMeeting(pieces, (a, b) => found.push(`${Math.min(a, b)} ${Math.max(a, b)}`));
      const boxes = boxesOf(pieces);
      const expected = boxes.flatMap((a, first) =>
        boxes.flatMap((b, second) =>
          first < second && a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3] ? `${first} ${second}` : [],
        ),
      );
      expect(found.sort()).toEqual(expected.sort());
    }
  });

  test('a polygon is cut into boxes that cover it once', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const { below } = dice(seed);
      const turns = Array.from({ length: 2 + below(7) }, () => [below(12), below(12)]);
      const outline = turns.flatMap(([x, y], index) => [x, y, turns[(index + 1) % turns.length][0], y]);
      const pieces = new Pieces();
      addPolygon(pieces, outline);
      const squares = Array.from({ length: 144 }, (_, index) => [(index % 12) + 0.5, Math.floor(index / 12) + 0.5]);
      expect(squares.map(([x, y]) => coverAt(pieces, x, y))).toEqual(
        squares.map(([x, y]) => Number(locate(outline, x, y) > 0)),
      );
    }
  });

  test('subtraction leaves what no hole covers', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const [pieces, holes] = [randomBoxes(seed, 4, 12, 8), randomBoxes(seed + 100, 3, 12, 5)];
      const rest = subtract(pieces, holes);
      const squares = Array.from({ length: 400 }, (_, index) => [(index % 20) - 6.5, Math.floor(index / 20) - 6.5]);
      expect(squares.map(([x, y]) => coverAt(rest, x, y))).toEqual(
        squares.map(([x, y]) => (coverAt(holes, x, y) ? 0 : coverAt(pieces, x, y))),
      );
    }
  });

  test('boxes connect the same when they are turned by an exact slant', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const upright = randomBoxes(seed, 40, 30, 5);
      const turned = new Pieces();
      turned.place(upright, { xx: 3, xy: -4, yx: 4, yy: 3, x: 0, y: 0 }, 0);
      const [first, second] = [upright, turned].map((pieces) => {
        const connections = new Connections({ layers: [pieces], nodeCount: 40 }, []);
        return boxesOf(pieces).map((_, node) => connections.rootOf(node));
      });
      expect(second).toEqual(first);
    }
  });
});

test.each([
  ['apart, though the extents overlap', [10, 10, 10, 1, 1, 10], APART],
  ['a corner on an edge', [5, 5, 10, 6, 6, 10], AT_POINT],
  ['a shared edge', [10, 0, 10, 10, 0, 10], ALONG_EDGE],
  ['the same outline, the other way round', [0, 10, 10, 0, 0, 0], OVERLAPPING],
  ['one inside the other', cornersOf([1, 1, 2, 2]), OVERLAPPING],
])('slanted contact: %s', (_, outline, contact) => {
  expect(contactBetween([0, 0, 10, 0, 0, 10], outline)).toBe(contact);
});
