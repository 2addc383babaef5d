// How two outlines meet, for the few pieces that are not upright boxes. The arithmetic is on whole numbers, and is
// exact for edges of up to 2^25 units: 3 cm on a 1 nm grid.

export const APART = 0;
export const AT_POINT = 1;
export const ALONG_EDGE = 2;
export const OVERLAPPING = 3;

/** Positive if (x, y) is to the left of the line from a to b. */
const side = (ax: number, ay: number, bx: number, by: number, x: number, y: number): number =>
  Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

/** 1 inside the outline, 0 on it, -1 outside. */
export function locate(outline: readonly number[], x: number, y: number): number {
  let winding = 0;
  for (let at = 0, before = outline.length - 2; at < outline.length; before = at, at += 2) {
    const [ax, ay, bx, by] = [outline[before], outline[before + 1], outline[at], outline[at + 1]];
    const turn = side(ax, ay, bx, by, x, y);
    if (turn === 0 && (x - ax) * (x - bx) <= 0 && (y - ay) * (y - by) <= 0) return 0;
    if (ay <= y && by > y && turn > 0) winding++;
    if (ay > y && by <= y && turn < 0) winding--;
  }
  return winding === 0 ? -1 : 1;
}

function turningSense(outline: readonly number[]): number {
  let area = 0;
  for (let at = 0, before = outline.length - 2; at < outline.length; before = at, at += 2) {
    area += (outline[at] - outline[before]) * (outline[at + 1] + outline[before + 1] - 2 * outline[1]);
  }
  return Math.sign(area);
}

/** The contact that the edges of `a` make with `b`. */
function reachInto(a: readonly number[], b: readonly number[], isSameSense: boolean): number {
  let contact = APART;
  for (let at = 0, before = a.length - 2; at < a.length; before = at, at += 2) {
    const [ax, ay, bx, by] = [a[before], a[before + 1], a[at], a[at + 1]];
    const along = (x: number, y: number): number => (x - ax) * (bx - ax) + (y - ay) * (by - ay);
    const deepest = Math.max(locate(b, ax, ay), locate(b, (ax + bx) / 2, (ay + by) / 2));
    if (deepest > 0) return OVERLAPPING;
    if (deepest === 0) contact = Math.max(contact, AT_POINT);
    for (let to = 0, from = b.length - 2; to < b.length; from = to, to += 2) {
      const [cx, cy, dx, dy] = [b[from], b[from + 1], b[to], b[to + 1]];
      const [startSide, endSide] = [side(ax, ay, bx, by, cx, cy), side(ax, ay, bx, by, dx, dy)];
      if (startSide * endSide < 0 && side(cx, cy, dx, dy, ax, ay) * side(cx, cy, dx, dy, bx, by) < 0)
        return OVERLAPPING;
      if (startSide !== 0 || endSide !== 0) continue;
      const [start, end] = [along(cx, cy), along(dx, dy)];
      if (Math.min(Math.max(start, end), along(bx, by)) <= Math.max(Math.min(start, end), 0)) continue;
      // The edges share a stretch. The insides are on one side of it if both run the same way round.
      if (start < end === isSameSense) return OVERLAPPING;
      contact = ALONG_EDGE;
    }
  }
  return contact;
}

export function contactBetween(a: readonly number[], b: readonly number[]): number {
  const isSameSense = turningSense(a) === turningSense(b);
  const contact = reachInto(a, b, isSameSense);
  return contact === OVERLAPPING ? contact : Math.max(contact, reachInto(b, a, isSameSense));
}
