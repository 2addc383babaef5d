import type { Pieces } from './pieces';

const CIRCLE_CORNERS = 32;

export function addCircle(pieces: Pieces, x: number, y: number, radius: number): void {
  const outline: number[] = [];
  for (let corner = 0; corner < CIRCLE_CORNERS; corner++) {
    const angle = (2 * Math.PI * corner) / CIRCLE_CORNERS;
    outline.push(Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle)));
  }
  pieces.addSlanted(outline);
}

/** Adds a wire as one piece for each segment. Its ends reach `before` and `after` past its first and last points. */
export function addPath(pieces: Pieces, centre: number[], halfWidth: number, before: number, after: number): void {
  if (halfWidth === 0) return;
  const points = withoutRepeats(centre);
  if (points.length === 2)
    return addSegment(pieces, [...points, points[0] + 1, points[1]], 0, halfWidth, before, after - 1);
  for (let at = 0, reach = before; at + 2 < points.length; at += 2) {
    const nextReach = at + 4 === points.length ? after : halfWidth * mitre(points, at);
    addSegment(pieces, points, at, halfWidth, reach, nextReach);
    reach = nextReach;
  }
}

function withoutRepeats(points: number[]): number[] {
  if (points.length === 4 && (points[0] !== points[2] || points[1] !== points[3])) return points;
  return points.filter((_, index) => {
    const at = index & ~1;
    return points[at] !== points[at - 2] || points[at + 1] !== points[at - 1];
  });
}

/** How many half-widths two segments reach past their joint to fill its outer corner. Sharp corners are cut off. */
function mitre(points: number[], at: number): number {
  const ax = points[at + 2] - points[at];
  const ay = points[at + 3] - points[at + 1];
  const bx = points[at + 4] - points[at + 2];
  const by = points[at + 5] - points[at + 3];
  const dot = ax * bx + ay * by;
  return dot <= 0 ? 1 : Math.abs(ax * by - ay * bx) / (Math.hypot(ax, ay) * Math.hypot(bx, by) + dot);
}

function addSegment(pieces: Pieces, points: number[], at: number, half: number, before: number, after: number): void {
  const dx = points[at + 2] - points[at];
  const dy = points[at + 3] - points[at + 1];
  const isSlanted = dx !== 0 && dy !== 0;
  const length = isSlanted ? Math.hypot(dx, dy) : Math.abs(dx + dy);
  if (before + length + after <= 0) return;
  if (!isSlanted) {
    const start = dx + dy > 0 ? at : at + 2;
    const end = dx + dy > 0 ? at + 2 : at;
    const back = dx + dy > 0 ? before : after;
    const on = before + after - back;
    const isLevel = dy === 0;
    return pieces.add(
      Math.round(points[start] - (isLevel ? back : half)),
      Math.round(points[start + 1] - (isLevel ? half : back)),
      Math.round(points[end] + (isLevel ? on : half)),
      Math.round(points[end + 1] + (isLevel ? half : on)),
    );
  }
  const ux = dx / length;
  const uy = dy / length;
  const x0 = points[at] - ux * before;
  const y0 = points[at + 1] - uy * before;
  const x1 = points[at + 2] + ux * after;
  const y1 = points[at + 3] + uy * after;
  const nx = -uy * half;
  const ny = ux * half;
  pieces.addSlanted([x0 + nx, y0 + ny, x0 - nx, y0 - ny, x1 - nx, y1 - ny, x1 + nx, y1 + ny].map(Math.round));
}
