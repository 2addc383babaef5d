import * as z from 'zod';
import { namesIn, readStream } from '../../trace/decode';
import { type ImpulsePicture, impulsePicture } from '../../trace/impulse-picture';
import { structureOf } from '../registers';
import { stream } from '../waves/schemas';
import { traceSource } from '../waves/sources';
import { method, natural } from './method';

/** Past this many cell evaluations the work would hold up the window, and goes to a job. */
const MOST_EVALUATIONS_IN_PLACE = 3_000_000;

export const impulseApi = {
  picture: method(
    z.object({ trace: natural, reading: stream, baseline: z.enum(['trace', 'zeros']).optional() }),
    async ({ trace, reading, baseline }, call): Promise<ImpulsePicture> => {
      const source = traceSource(call, call.document.traces.get(trace));
      const {
        stimulus,
        design: { netlist, clocking },
      } = source.trace;
      const { cycles } = readStream(reading, await source.waves(namesIn(reading)));
      const { groups } = await structureOf(call);
      const request = {
        design: { netlist, clocking },
        stimulus,
        nets: source.signal(reading.signal).nets,
        cycles,
        groups,
        baseline,
      };
      const evaluations = netlist.cellNames.length * stimulus.cycleCount * Math.ceil(cycles.length / 32 + 4);
      return evaluations <= MOST_EVALUATIONS_IN_PLACE ? impulsePicture(request) : call.runJob('impulse', request);
    },
  ),
};
