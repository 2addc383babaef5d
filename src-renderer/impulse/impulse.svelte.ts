import type { GridReading } from '../../src-main/trace/decode';
import type { Baseline, ImpulsePicture } from '../../src-main/trace/impulse-picture';
import { api } from '../state/api';
import { Request } from '../state/request.svelte';
import { shared } from '../state/shared.svelte';
import { shown } from '../waveform/shown.svelte';

/** The impulse response of the trace on show. Make one in a component. */
export function impulseOf(
  reading: () => GridReading | undefined,
  baseline?: () => Baseline | undefined,
): Request<ImpulsePicture> {
  return new Request((options) => {
    const [{ source }, wanted] = [shown, reading()];
    void [shared.design, shared.annotations];
    return source && 'trace' in source && wanted
      ? api.impulse.picture({ ...source, reading: wanted, baseline: baseline?.() }, options)
      : undefined;
  });
}
