import * as z from 'zod';
import { X } from '../../cells/logic';
import { allNets, fitsAtOnce, valuesOf } from '../traces';
import { method, natural } from './method';

export const traceApi = {
  stimulus: method(z.object({ id: natural }), ({ id }, { document }) => document.traces.get(id).stimulus),

  /** Each net's `Bit` in each cycle. */
  values: method(z.object({ id: natural, nets: z.array(natural) }), ({ id, nets }, { document, workbench }) =>
    valuesOf(document.traces.get(id), nets, workbench.jobs),
  ),

  /** By net, its `Bit` in one cycle. */
  valuesInCycle: method(z.object({ id: natural, cycle: natural }), async ({ id, cycle }, call): Promise<Uint8Array> => {
    const trace = call.document.traces.get(id);
    const { stimulus } = trace;
    if (!fitsAtOnce(trace)) return call.runJob('sampleCycle', { design: call.document.plainDesign, stimulus, cycle });
    const values = await valuesOf(trace, allNets(trace.design), call.workbench.jobs);
    return Uint8Array.from(values.values(), (bits) => bits[cycle] ?? X);
  }),

  /** Without an id, shows none. */
  show: method(z.object({ id: natural.optional() }), ({ id }, { document: { traces } }) =>
    traces.show(id === undefined ? undefined : traces.get(id)),
  ),
};
