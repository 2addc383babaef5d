import * as z from 'zod';
import { structureOf } from '../registers';
import { method, natural } from './method';

export const structureApi = {
  find: method(z.void(), (_, call) => structureOf(call)),

  states: method(z.object({ flops: z.array(natural).min(1) }), ({ flops }, { design: { netlist, clocking }, runJob }) =>
    runJob('stateDiagram', { netlist, clocking, flops }),
  ),
};
