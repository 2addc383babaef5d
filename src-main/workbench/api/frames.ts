import * as z from 'zod';
import { drawFrame, flopsFirst } from '../frames/frame-drawing';
import { describeFacts, explain, formulasUpTo } from '../frames/questions';
import { frameRows } from '../frames/rows';
import { drawingContext } from '../schematic/context';
import { coneTree, grown } from '../schematic/sheet';
import { method, natural } from './method';

const ids = z.array(natural);
const assumptions = z.array(z.string());
const question = z.object({ trace: natural, net: natural, cycle: natural });

export const framesApi = {
  rows: method(z.object({ targets: ids }), ({ targets }, { document }) => frameRows(document.plainDesign, targets)),

  /** For each of the nets, which are rows of the targets, a formula for each cycle, or null where it is too large. */
  formulas: method(
    z.object({ targets: ids, assumptions, nets: ids, from: natural, count: natural.max(1000) }),
    async ({ targets, assumptions, nets, from, count }, call) => {
      const frames = await formulasUpTo(from + count, targets, assumptions, call);
      return nets.map((net) => Array.from({ length: count }, (_, column) => frames.formula(net, from + column)));
    },
  ),

  /** One frame of `most` cells of the targets' cone, and how many the cone has in all. */
  draw: method(z.object({ targets: ids, most: natural }), ({ targets, most }, { document }) => {
    const context = drawingContext(document.plainDesign, true);
    const tree = coneTree(context.wiring, targets, { direction: 'fanin', throughFlops: true });
    const cells = flopsFirst(context.wiring, tree, most);
    const sheet = grown({ cells: [], nets: targets, hidesBuffers: true }, cells, most);
    return { drawing: drawFrame(context, sheet), shown: sheet.cells.length, total: cells.length };
  }),

  size: method(z.object({ goal: z.string(), assumptions, cycles: natural.min(1) }), ({ cycles, ...query }, call) =>
    call.runJob('unrollingSize', { design: call.document.plainDesign, query, cycles }),
  ),

  /** The input bits, undriven nets and power-up values that force a net's value in a cycle. */
  why: method(question, async (asked, call) => {
    const explanation = await explain(asked, call);
    const design = call.document.plainDesign;
    const [fact, ...unknowns] = describeFacts(design, [
      explanation.fact(asked.net, asked.cycle),
      ...explanation.neededUnknowns(),
    ]);
    const inputs = design.clocking.freeInputs.map((net) => ({ net, values: explanation.neededValues(net) }));
    return { fact, unknowns, inputs: inputs.filter(({ values }) => /[^-]/.test(values)) };
  }),

  /** One step of that explanation, back from a value that is part of it. */
  whyStep: method(z.object({ question, net: natural, cycle: natural }), async ({ question, net, cycle }, call) => {
    const explanation = await explain(question, call);
    const reasons = describeFacts(call.document.plainDesign, explanation.reasons(net, cycle));
    return { reasons, heldSince: explanation.heldSince(net, cycle) };
  }),

  /** For each net, a character for each cycle: its value where the explanation passes through it, or else `-`. */
  whyPath: method(z.object({ question, nets: ids }), async ({ question, nets }, call) => {
    const explanation = await explain(question, call);
    return new Map(nets.map((net) => [net, explanation.neededValues(net)]));
  }),
};
