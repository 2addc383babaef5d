// Puts cells in rows, and anneals their order so that wires are short.
import { itemsOf } from '../../../src-main/base/graph';
import { NO_NET, typeOf } from '../../../src-main/netlist/netlist';
import { dice } from '../../support/random-netlist';
import { ROW_TRACKS, widthOf } from './cell-shapes';

/** The share of each row that cells fill. The rest is room for wires. */
const DENSITY = 0.72;
const SWAPS_PER_CELL = 1500;
const WIDE_NET = 24;

/** Each cell's row and first column, and the size of the core, in tracks. */
export function place(netlist, seed) {
  const widths = netlist.cellNames.map((_, cell) => widthOf(typeOf(netlist, cell)));
  const tracks = widths.reduce((sum, width) => sum + width, 0) / DENSITY;
  const rowCount = Math.max(2, Math.round(Math.sqrt(tracks / ROW_TRACKS / 1.5)));
  const columns = Math.ceil(tracks / rowCount) + Math.max(...widths);
  const rows = Array.from({ length: rowCount }, () => []);
  widths.forEach((_, cell) => rows[cell % rowCount].push(cell));
  const spots = widths.map(() => ({ row: 0, column: 0 }));

  /** Spreads a row's cells evenly, and says whether they fit. */
  const spread = (row) => {
    const spare = columns - rows[row].reduce((sum, cell) => sum + widths[cell], 0);
    let used = 0;
    rows[row].forEach((cell, index) => {
      spots[cell] = { row, column: used + Math.floor((spare * (index + 0.5)) / rows[row].length) };
      used += widths[cell];
    });
    return spare >= columns * (1 - DENSITY) * 0.6;
  };
  const cellsOfNet = netlist.netNames.map((_, net) => [
    ...itemsOf(netlist.drivers, net),
    ...itemsOf(netlist.loads, net),
  ]);
  const netsOfCell = widths.map((_, cell) =>
    [...itemsOf(netlist.pins, cell)].filter((net) => net !== NO_NET && cellsOfNet[net].length < WIDE_NET),
  );
  const span = (values) => Math.max(...values) - Math.min(...values);
  const lengthOf = (net) =>
    span(cellsOfNet[net].map((cell) => spots[cell].column)) +
    ROW_TRACKS * span(cellsOfNet[net].map((cell) => spots[cell].row));
  const cost = (a, b) => [...netsOfCell[a], ...netsOfCell[b]].reduce((sum, net) => sum + lengthOf(net), 0);
  const swap = (a, b) => {
    const [first, second] = [spots[a].row, spots[b].row];
    const [firstIndex, secondIndex] = [rows[first].indexOf(a), rows[second].indexOf(b)];
    [rows[first][firstIndex], rows[second][secondIndex]] = [b, a];
    return [spread(first), spread(second)].every(Boolean);
  };

  rows.forEach((_, row) => spread(row));
  const { below } = dice(seed);
  const swaps = Math.min(SWAPS_PER_CELL, 5 * widths.length) * widths.length;
  for (let step = 0; step < swaps; step++) {
    const [a, b] = [below(widths.length), below(widths.length)];
    const allowed = cost(a, b) + (columns / 3) * (1 - step / swaps) ** 3;
    if (!swap(a, b) || cost(a, b) > allowed) swap(a, b);
  }
  return { spots, rowCount, columns };
}
