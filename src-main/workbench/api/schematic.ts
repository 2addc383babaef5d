import * as z from 'zod';
import { drawingContext, wiringOf } from '../schematic/context';
import { drawSheet } from '../schematic/drafter';
import { countThatFits } from '../schematic/fit';
import { coneTree, folded, grown, MOST_CELLS, nearestFirst, rewired } from '../schematic/sheet';
import { method, natural } from './method';

/** What one click adds at a pin, so that a net with a thousand loads does not flood the sheet. */
const MOST_AT_ONE_PIN = 40;
const MOST_ANCHORS = 128;

const ids = z.array(natural);
const direction = z.enum(['fanin', 'fanout']);
const sheet = z.object({ cells: ids.max(MOST_CELLS), nets: ids, hidesBuffers: z.boolean() });
const size = z.union([natural, z.object({ rows: natural.max(200), columns: natural.max(200) })]);
const pins = z.object({ sheet, nets: ids, direction });

export const schematicApi = {
  draw: method(sheet, (shown, { document }) =>
    drawSheet(drawingContext(document.plainDesign, shown.hidesBuffers), shown),
  ),

  /** The nearest cells of a cone, by number or by the room for them, and how many it has in all. */
  cone: method(
    z.object({ nets: ids, direction, throughFlops: z.boolean(), hidesBuffers: z.boolean(), size }),
    ({ nets, hidesBuffers, size, ...reach }, { document }) => {
      const context = drawingContext(document.plainDesign, hidesBuffers);
      const tree = coneTree(context.wiring, nets, reach);
      const empty = { cells: [], nets: nets.slice(0, MOST_ANCHORS), hidesBuffers };
      const most = typeof size === 'number' ? size : countThatFits(context, empty, tree, size);
      return { sheet: grown(empty, [...tree.keys()], most), total: tree.size };
    },
  ),

  /** As many of the cells as can be drawn. Buffers stay if there is nothing else. */
  cells: method(z.object({ cells: ids, hidesBuffers: z.boolean() }), ({ cells, hidesBuffers }, { design }) => {
    const others = cells.filter((cell) => !wiringOf(design.netlist, hidesBuffers).isHidden(cell));
    const wanted = others.length > 0 ? others : cells;
    const empty = { cells: [], nets: [], hidesBuffers: hidesBuffers && others.length > 0 };
    return { sheet: grown(empty, wanted, MOST_CELLS), total: wanted.length };
  }),

  /** Adds the cells on the nets, or with `toFlops` all the logic from there to the next flops. */
  grow: method(pins.extend({ toFlops: z.boolean() }), ({ sheet, nets, direction, toFlops }, { design }) => {
    const wiring = wiringOf(design.netlist, sheet.hidesBuffers);
    const cells = toFlops
      ? nearestFirst(wiring, nets, { direction, throughFlops: false })
      : [...new Set(nets.flatMap((net) => wiring.cellsOn(net, direction)))];
    return grown(sheet, cells, MOST_AT_ONE_PIN);
  }),

  fold: method(pins.extend({ keep: natural.optional() }), ({ sheet, nets, direction, keep }, { design }) =>
    folded(wiringOf(design.netlist, sheet.hidesBuffers), sheet, nets, direction, keep),
  ),

  toggleBuffers: method(sheet, (shown, { design: { netlist } }) =>
    rewired(shown, wiringOf(netlist, false), wiringOf(netlist, true), !shown.hidesBuffers),
  ),
};
