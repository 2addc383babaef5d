// Which source a call means.
import * as z from 'zod';
import { InputError } from '../../base/errors';
import { type Call, natural } from '../api/method';
import type { Trace } from '../traces';
import type { Workbench } from '../workbench';
import type { RecordingSource } from './recording-source';
import { TraceSource } from './trace-source';

export const sourceId = z.union([z.object({ trace: natural }), z.object({ recording: natural })]);
export type SourceId = z.infer<typeof sourceId>;

/** The one VCD that is open on its own. */
const recordings = new WeakMap<Workbench, { id: number; source: RecordingSource }>();

export function holdRecording(workbench: Workbench, source: RecordingSource): number {
  const id = (recordings.get(workbench)?.id ?? 0) + 1;
  recordings.set(workbench, { id, source });
  return id;
}

export function recordingOf({ workbench }: Call, id: number): RecordingSource {
  const held = recordings.get(workbench);
  if (held?.id !== id) throw new InputError('This waveform is no longer held. Open its file again.');
  return held.source;
}

export const traceSource = ({ document, workbench }: Call, trace: Trace): TraceSource =>
  new TraceSource(document.plainDesign, trace, workbench.jobs);

export const sourceOf = (call: Call, id: SourceId): TraceSource | RecordingSource =>
  'trace' in id ? traceSource(call, call.document.traces.get(id.trace)) : recordingOf(call, id.recording);
