import type { Point } from '../diagram/geometry';

interface Line {
  isLevel: boolean;
  /** The height of a level line, or how far across an upright one is. */
  at: number;
  spans: { start: number; end: number; isLeftOut: boolean }[];
}

function addRoute(lines: Map<string, Line>, route: Point[], isLeftOut: boolean): void {
  route.slice(1).forEach((to, place) => {
    const from = route[place];
    const isLevel = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
    const [at, ...ends] = isLevel ? [from.y, from.x, to.x] : [from.x, from.y, to.y];
    const line = lines.get(`${isLevel} ${at}`) ?? { isLevel, at, spans: [] };
    line.spans.push({ start: Math.min(...ends), end: Math.max(...ends), isLeftOut });
    lines.set(`${isLevel} ${at}`, line);
  });
}

function traceLine({ isLevel, at, spans }: Line): string {
  const stops = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  let [path, wasDrawn] = ['', false];
  stops.slice(1).forEach((to, place) => {
    const from = stops[place];
    const covering = spans.filter(({ start, end }) => start <= from && to <= end);
    const isDrawn = covering.length > 0 && !covering.some(({ isLeftOut }) => isLeftOut);
    if (isDrawn && !wasDrawn) path += isLevel ? `M${from} ${at}` : `M${at} ${from}`;
    if (isDrawn) path += `${isLevel ? 'H' : 'V'}${to}`;
    wasDrawn = isDrawn;
  });
  return path;
}

/**
 * One SVG path for a net's routes, less what they share with those left out. ELK gives a whole route for each load, so
 * that a trunk comes many times over, and would be drawn too dark and with its dashes filled in.
 */
export function traceRoutes(routes: Point[][], leftOut: Point[][] = []): string {
  const lines = new Map<string, Line>();
  for (const route of routes) addRoute(lines, route, false);
  for (const route of leftOut) addRoute(lines, route, true);
  return Array.from(lines.values(), traceLine).join('');
}
