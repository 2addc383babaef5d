// A maze router on a grid of tracks. Even layers run across and odd layers up. Nothing is ever ripped up, so each pin
// has a way out reserved for it.
export const LAYERS = 4;
const VIA_COST = 3;

export class Router {
  /** By grid point: the net that has it, or -1. */
  owners;

  constructor(
    readonly width,
    readonly height,
  ) {
    this.owners = new Int32Array(width * height * LAYERS).fill(-1);
  }

  point(x, y, layer) {
    return (layer * this.height + y) * this.width + x;
  }

  coordinates(point) {
    const { width, height } = this;
    return { x: point % width, y: Math.floor(point / width) % height, layer: Math.floor(point / width / height) };
  }

  /**
   * Joins the terminals, each a list of points that are connected already. Returns the ways as lists of points,
   * every one from a terminal to something that was joined before.
   */
  route(net, [first, ...terminals]) {
    const joined = new Set(first);
    return terminals.map((terminal) => {
      const way = this.search(net, terminal, joined);
      for (const point of way) this.owners[point] = net;
      for (const point of [...way, ...terminal]) joined.add(point);
      return way;
    });
  }

  private search(net, starts, goals) {
    const { width, height, owners } = this;
    const cameFrom = new Int32Array(owners.length).fill(-2);
    const byCost = [starts.map((point) => [point, -1])];
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const [point, before] of byCost[cost] ?? []) {
        if (cameFrom[point] !== -2 || (owners[point] !== -1 && owners[point] !== net)) continue;
        cameFrom[point] = before;
        if (goals.has(point)) return wayTo(point, cameFrom);
        const { x, y, layer } = this.coordinates(point);
        const step = (isOpen, distance, more) => isOpen && (byCost[cost + more] ??= []).push([point + distance, point]);
        const [along, end, stride] = layer % 2 === 0 ? [x, width, 1] : [y, height, width];
        step(along > 0, -stride, 1);
        step(along + 1 < end, stride, 1);
        step(layer > 0, -width * height, VIA_COST);
        step(layer + 1 < LAYERS, width * height, VIA_COST + layer);
      }
    }
    throw new Error(`There is no room for net ${net}. Try another seed.`);
  }
}

function wayTo(goal, cameFrom) {
  const way = [];
  for (let point = goal; point !== -1; point = cameFrom[point]) way.push(point);
  return way.reverse();
}
