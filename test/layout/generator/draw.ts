// Draws a netlist as a GDSII layout. Only the ports are labelled, as on a chip that someone hands you.
import { itemsOf } from '../../../src-main/base/graph';
import { builtinLibrary } from '../../../src-main/cells/builtin';
import { bitName, NO_NET, typeOf } from '../../../src-main/netlist/netlist';
import * as Shapes from './cell-shapes';
import { array, box, label, library, path, reference, structure } from './gds-writer';
import { place } from './place';
import { LAYERS, Router } from './route';

const { CUT, LABEL, metal, PIN, PIN_TRACKS, PITCH, ROW_HEIGHT, ROW_TRACKS, square } = Shapes;
const MARGIN = 8;
const WIRE_WIDTH = 180;
const FILL = builtinLibrary.find('sky130_fd_sc_hd__fill_1');

export function drawLayout(netlist, seed = 1) {
  const placement = place(netlist, seed);
  const router = new Router(placement.columns + 2 * MARGIN + 1, placement.rowCount * ROW_TRACKS + 2 * MARGIN + 1);
  const terminals = netlist.netNames.map(() => []);
  const top = [
    box(Shapes.OUTLINE, 0, 0, (router.width - 1) * PITCH, (router.height - 1) * PITCH),
    ...drawCells(netlist, placement, router, terminals),
    ...drawSupplies(placement, router),
    ...drawPorts(netlist, router, terminals),
    ...drawWires(router, terminals),
  ];
  const vias = Array.from({ length: LAYERS }, (_, layer) => {
    const [below, cut] = layer === 0 ? [Shapes.LI1, Shapes.MCON] : [metal(layer - 1), metal(layer - 1, CUT)];
    return structure(`via${layer}`, [square(below, 0, 0, 120), square(cut, 0, 0, 75), square(metal(layer), 0, 0, 120)]);
  });
  return library([...[...netlist.types, FILL].map(Shapes.drawCell), ...vias, structure(netlist.name, top)]);
}

const via = (layer, x, y) => reference(`via${layer}`, x * PITCH, y * PITCH);

/** Odd rows are upside down, so that neighbours share a rail. */
function drawCells(netlist, { spots, rowCount, columns }, router, terminals) {
  const origin = (row, column) => [(MARGIN + column) * PITCH, MARGIN * PITCH + (row + (row % 2)) * ROW_HEIGHT];
  const isUsed = Array.from({ length: rowCount }, () => new Uint8Array(columns + 1).fill(1, columns));
  const cells = spots.map(({ row, column }, cell) => {
    const type = typeOf(netlist, cell);
    isUsed[row].fill(1, column, column + Shapes.widthOf(type));
    itemsOf(netlist.pins, cell).forEach((net, pin) => {
      if (net === NO_NET) return;
      const x = MARGIN + column + Shapes.pinColumn(type, pin);
      const pointsOn = (layer) => PIN_TRACKS.map((track) => router.point(x, MARGIN + row * ROW_TRACKS + track, layer));
      for (const layer of [0, 1]) router.owners[pointsOn(layer)[1]] = net;
      terminals[net].push(pointsOn(0));
    });
    return reference(type.name, ...origin(row, column), { isMirrored: row % 2 === 1 });
  });
  isUsed.forEach((used, row) => {
    for (let from = used.indexOf(0); from >= 0; from = used.indexOf(0, used.indexOf(1, from))) {
      const lattice = { columns: used.indexOf(1, from) - from, rows: 1, column: [PITCH, 0], row: [0, ROW_HEIGHT] };
      cells.push(array(FILL.name, ...origin(row, from), { ...lattice, isMirrored: row % 2 === 1 }));
    }
  });
  return cells;
}

/** Rails on met1, which end at a strap on met2: ground on the left and power on the right. */
function drawSupplies({ rowCount }, router) {
  const { width, height, owners } = router;
  const blocked = owners.length;
  const straps = [MARGIN / 2, width - 1 - MARGIN / 2];
  const shapes = straps.flatMap((x, index) => {
    for (let y = 0; y < height; y++) owners.fill(blocked, router.point(x - 1, y, 1), router.point(x + 2, y, 1));
    const ends = [x * PITCH, (MARGIN - 1) * PITCH, x * PITCH, (height - MARGIN) * PITCH];
    return [path(metal(1), 2 * PITCH, ends), label(metal(1, LABEL), ends[0], ends[1] + PITCH, ['VGND', 'VPWR'][index])];
  });
  for (let rail = 0; rail <= rowCount; rail++) {
    const y = MARGIN + rail * ROW_TRACKS;
    const ends = rail % 2 === 0 ? [straps[0] - 1, width - 1 - MARGIN] : [MARGIN, straps[1] + 1];
    owners.fill(blocked, router.point(0, y, 0), router.point(width, y, 0));
    shapes.push(
      path(
        metal(0),
        2 * Shapes.RAIL_HALF_WIDTH,
        ends.flatMap((x) => [x * PITCH, y * PITCH]),
      ),
      via(1, straps[rail % 2], y),
    );
  }
  return shapes;
}

/** On met3: inputs on the left edge and outputs on the right. */
function drawPorts({ ports }, router, terminals) {
  return ['input', 'output'].flatMap((direction, side) => {
    const bits = ports
      .filter((port) => port.direction === direction)
      .flatMap((port) => port.nets.map((net, place) => ({ net, name: bitName(port, place) })));
    return bits.flatMap(({ net, name }, index) => {
      const [x, y] = [
        side * (router.width - 1),
        Math.round(((bits.length - index) * router.height) / (bits.length + 1)),
      ];
      router.owners[router.point(x, y, 2)] = net;
      terminals[net].push([router.point(x, y, 2)]);
      const [centreX, centreY] = [x * PITCH, y * PITCH];
      return [
        square(metal(2), centreX, centreY, 200),
        square(metal(2, PIN), centreX, centreY, 200),
        label(metal(2, LABEL), centreX, centreY, name),
      ];
    });
  });
}

function drawWires(router, terminals) {
  const shapes = [];
  const nets = [...terminals.keys()].filter((net) => terminals[net].length > 1);
  for (const net of nets.sort((a, b) => terminals[a].length - terminals[b].length)) {
    const pinPoints = new Set(terminals[net].flat());
    for (const way of router.route(net, terminals[net])) {
      const points = way.map((point) => router.coordinates(point));
      for (const end of [0, way.length - 1]) {
        if (points[end].layer === 0 && pinPoints.delete(way[end])) shapes.push(via(0, points[end].x, points[end].y));
      }
      let start = points[0];
      points.forEach((point, index) => {
        const next = points[index + 1];
        if (next?.layer === point.layer) return;
        const ends = [start.x, start.y, point.x, point.y].map((track) => track * PITCH);
        if (start !== point) shapes.push(path(metal(point.layer), WIRE_WIDTH, ends, { ends: 2 }));
        if (next) shapes.push(via(Math.max(point.layer, next.layer), point.x, point.y));
        start = next;
      });
    }
  }
  return shapes;
}
