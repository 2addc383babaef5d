import { allocate, Pieces } from './pieces';

/** Adds a polygon: as boxes if its edges are all upright or level, and otherwise whole. */
export function addPolygon(pieces: Pieces, points: number[]): void {
  const uprights: Upright[] = [];
  const heights = allocate(points.length >> 1);
  for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
    const from = points[before + 1];
    const to = points[at + 1];
    heights[at >> 1] = to;
    if (from === to) continue;
    if (points[at] !== points[before]) return pieces.addSlanted(points);
    const isRising = from < to;
    const bottom = isRising ? from : to;
    uprights.push({ x: points[at], bottom, top: isRising ? to : from, winding: isRising ? 1 : -1, piece: -1 });
  }
  slice(pieces, uprights.sort(byBottom), heights.sort());
}

interface Upright {
  x: number;
  bottom: number;
  top: number;
  winding: number;
  /** The last box that had this edge as its left side. */
  piece: number;
}

const byBottom = (a: Upright, b: Upright): number => a.bottom - b.bottom;

/** Cuts at every corner's height. A box grows upwards for as long as both of its sides go on. */
function slice(pieces: Pieces, uprights: Upright[], heights: Int32Array): void {
  const crossing: Upright[] = [];
  let started = 0;
  for (let level = 1; level < heights.length; level++) {
    const bottom = heights[level - 1];
    const top = heights[level];
    if (bottom === top) continue;
    let count = 0;
    for (let index = 0; index < crossing.length; index++) {
      if (crossing[index].top > bottom) crossing[count++] = crossing[index];
    }
    for (; started < uprights.length && uprights[started].bottom === bottom; started++) {
      let place = count++;
      for (; place > 0 && crossing[place - 1].x > uprights[started].x; place--) crossing[place] = crossing[place - 1];
      crossing[place] = uprights[started];
    }
    crossing.length = count;

    for (let index = 0, winding = 0, left = crossing[0]; index < count; index++) {
      if (winding === 0) left = crossing[index];
      winding += crossing[index].winding;
      const right = crossing[index].x;
      if (winding !== 0 || right === left.x) continue;
      if (!pieces.raiseTop(left.piece, right, bottom, top)) {
        left.piece = pieces.count;
        pieces.add(left.x, bottom, right, top);
      }
    }
  }
}

/** What is left of `pieces` outside of the boxes in `holes`. */
export function subtract(pieces: Pieces, holes: Pieces): Pieces {
  let rest = pieces;
  for (let hole = 0; hole < holes.count; hole++) {
    const [holeLeft, holeBottom, holeRight, holeTop] = holes.boxOf(hole);
    const whole = rest;
    rest = new Pieces();
    for (let piece = 0; piece < whole.count; piece++) {
      const [left, bottom, right, top] = whole.boxOf(piece);
      const isClear = left >= holeRight || right <= holeLeft || bottom >= holeTop || top <= holeBottom;
      if (isClear || whole.outlines?.has(piece)) {
        rest.addFrom(whole, piece, 0);
        continue;
      }
      if (bottom < holeBottom) rest.add(left, bottom, right, holeBottom);
      if (top > holeTop) rest.add(left, holeTop, right, top);
      if (left < holeLeft) rest.add(left, Math.max(bottom, holeBottom), holeLeft, Math.min(top, holeTop));
      if (right > holeRight) rest.add(holeRight, Math.max(bottom, holeBottom), right, Math.min(top, holeTop));
    }
  }
  return rest;
}
