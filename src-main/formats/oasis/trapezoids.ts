/**
 * The corners of a trapezoid in a box at the origin. Its level sides are parallel, or its upright ones if
 * `isUpright`; `start` and `end` say how far the other two sides lean.
 */
export function trapezoid(width: number, height: number, isUpright: boolean, start: number, end: number): number[] {
  const [startIn, startOut, endIn, endOut] = [start, -start, -end, end].map((lean) => Math.max(lean, 0));
  return isUpright
    ? [0, startIn, 0, height - endIn, width, height - endOut, width, startOut]
    : [startIn, height, width - endIn, height, width - endOut, 0, startOut, 0];
}

/** How the sides of compact types 0 to 15 lean, each by 45 degrees or not at all. Types from 8 on are upright. */
const START_LEANS = [0, 0, 1, -1, 1, -1, 1, -1, 0, 0, -1, 1, -1, 1, -1, 1];
const END_LEANS = [-1, 1, 0, 0, -1, 1, 1, -1, 1, -1, 0, 0, 1, -1, -1, 1];
/** Types 16 to 23 are triangles: these trapezoids with one side shrunk to nothing. Types 24 and 25 are boxes. */
const TRIANGLES = [0, 1, 2, 3, 4, 5, 12, 13];

export const LAST_COMPACT_TYPE = 25;

/** Some types give only one of the two, and imply the other. */
export function compactSize(type: number, width: number, height: number): [width: number, height: number] {
  if (type === 20 || type === 21) return [2 * height, height];
  if (type === 22 || type === 23) return [width, 2 * width];
  return type >= 16 && type !== 24 ? [width, width] : [width, height];
}

export function compactTrapezoid(type: number, width: number, height: number): number[] {
  if (type >= 24) return trapezoid(width, height, false, 0, 0);
  const shape = type < 16 ? type : TRIANGLES[type - 16];
  const lean = shape < 8 ? height : width;
  return trapezoid(width, height, shape >= 8, START_LEANS[shape] * lean, END_LEANS[shape] * lean);
}
