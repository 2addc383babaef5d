import type { Point } from '../diagram/geometry';

/**
 * One SVG path for a net's routes. ELK gives a whole route for each load, so that a trunk comes many times over, and
 * would be drawn too dark and with its dashes filled in. Here each stretch is drawn once.
 */
export function traceRoutes(routes: Point[][]): string {
  const lines = new Map<string, { isLevel: boolean; at: number; spans: number[][] }>();
  for (const route of routes) {
    route.slice(1).forEach((to, place) => {
      const from = route[place];
      const isLevel = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
      const [at, ...span] = isLevel ? [from.y, from.x, to.x] : [from.x, from.y, to.y];
      const key = `${isLevel} ${at}`;
      lines
        .set(key, lines.get(key) ?? { isLevel, at, spans: [] })
        .get(key)
        ?.spans.push(span.sort((a, b) => a - b));
    });
  }
  let path = '';
  for (const { isLevel, at, spans } of lines.values()) {
    let reached = -Infinity;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
      if (end <= Math.max(start, reached)) continue;
      if (start > reached) path += isLevel ? `M${start} ${at}` : `M${at} ${start}`;
      path += `${isLevel ? 'H' : 'V'}${end}`;
      reached = end;
    }
  }
  return path;
}
