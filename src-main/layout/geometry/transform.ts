/** Takes (u, v) to (xx·u + xy·v + x, yx·u + yy·v + y). Results are rounded to the file's grid. */
export interface Transform {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
  x: number;
  y: number;
}

export const IDENTITY: Transform = { xx: 1, xy: 0, yx: 0, yy: 1, x: 0, y: 0 };

/** Mirrors in the x axis, magnifies, turns anticlockwise and then moves, as GDSII and OASIS both do. */
export function transformOf(x: number, y: number, degrees: number, isMirrored: boolean, magnification = 1): Transform {
  if (degrees === 0 && magnification === 1) return { xx: 1, xy: 0, yx: 0, yy: isMirrored ? -1 : 1, x, y };
  const radians = (degrees * Math.PI) / 180;
  const isSquare = Math.abs(degrees - 90 * Math.round(degrees / 90)) < 1e-9;
  const cos = magnification * (isSquare ? Math.round(Math.cos(radians)) : Math.cos(radians));
  const sin = magnification * (isSquare ? Math.round(Math.sin(radians)) : Math.sin(radians));
  return { xx: cos + 0, xy: isMirrored ? sin + 0 : 0 - sin, yx: sin + 0, yy: isMirrored ? 0 - cos : cos + 0, x, y };
}

/** `inner`, then `outer`. */
export function compose(outer: Transform, inner: Transform): Transform {
  if (outer === IDENTITY) return inner;
  return {
    xx: outer.xx * inner.xx + outer.xy * inner.yx,
    xy: outer.xx * inner.xy + outer.xy * inner.yy,
    yx: outer.yx * inner.xx + outer.yy * inner.yx,
    yy: outer.yx * inner.xy + outer.yy * inner.yy,
    x: outer.xx * inner.x + outer.xy * inner.y + outer.x,
    y: outer.yx * inner.x + outer.yy * inner.y + outer.y,
  };
}

/** Points are flat lists: x, y, x, y and so on. */
export function transformPoints({ xx, xy, yx, yy, x, y }: Transform, points: readonly number[]): number[] {
  const moved: number[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const u = points[at];
    const v = points[at + 1];
    moved.push(Math.round(xx * u + xy * v + x), Math.round(yx * u + yy * v + y));
  }
  return moved;
}
