// Looking at a trace, or at a VCD on its own.
import path from 'node:path';
import * as z from 'zod';
import { namesIn, readStream, readText, spellStream } from '../../trace/decode';
import { formatWord, withValues } from '../../trace/radix';
import { bitWaves } from '../../trace/wave';
import { describeTrace, type Trace } from '../traces';
import { type Overview, recordingOverview, traceOverview } from '../waves/overview';
import { RecordingSource } from '../waves/recording-source';
import { presentIn, type Reference, rowsOf, timesOfValue } from '../waves/rows';
import { rowRequest, stream, textReading } from '../waves/schemas';
import { holdRecording, recordingOf, type SourceId, sourceId, sourceOf, traceSource } from '../waves/sources';
import { annotationsApi } from './annotations';
import { type Call, method, natural } from './method';

/** More than these would not be read, and would slow the page. */
const MOST_CELLS = 4096;
const MOST_CHARACTERS = 2000;

export interface RecordingInfo {
  id: number;
  name: string;
  timescale?: string;
  signalCount: number;
  firstRows: RecordingSource['firstRows'];
  notes: string[];
}

const shown = z.object({ source: sourceId, against: natural.optional() });

const traceOf = ({ document }: Call, id: number | undefined): Trace | undefined =>
  id === undefined ? undefined : document.traces.get(id);

async function referenceOf(
  call: Call,
  source: SourceId,
  against: number | undefined,
  names: string[],
): Promise<Reference | undefined> {
  if (!('trace' in source)) return undefined;
  const other = traceOf(call, against);
  if (other) return { find: await traceSource(call, other).waves(names), strictness: 'exact' };
  const recorded = traceOf(call, source.trace)?.replay?.recorded;
  const byName = new Map(recorded?.flatMap((wave) => [...bitWaves(wave), wave]).map((wave) => [wave.name, wave]));
  return recorded && { find: (name) => byName.get(name), strictness: 'known' };
}

export const wavesApi = {
  /** Replays a VCD on the open design and gives the new trace. If it cannot, or is not to, gives the file as it is. */
  open: method(z.object({ file: z.string(), isReplayed: z.boolean() }), async ({ file, isReplayed }, call) => {
    const { workbench } = call;
    const document = isReplayed ? workbench.document : undefined;
    const opened = await call.runJob('openVcd', { file: workbench.files.check(file), design: document?.plainDesign });
    const name = path.basename(file);
    if ('stimulus' in opened) return { trace: describeTrace(call.document.traces.add({ ...opened, label: name })) };
    const { vcd, whyNotReplayed } = opened;
    const source = new RecordingSource(vcd);
    const recording: RecordingInfo = {
      id: holdRecording(workbench, source),
      name,
      timescale: vcd.timescale,
      signalCount: vcd.signals.length,
      firstRows: source.firstRows,
      notes: [
        whyNotReplayed ?? [],
        vcd.isCutShort ? 'The file is cut short. It is shown as far as it goes.' : [],
      ].flat(),
    };
    return { recording };
  }),

  /** The names in a VCD on its own that hold the text. */
  search: method(z.object({ recording: natural, text: z.string(), most: natural }), ({ recording, text, most }, call) =>
    [...recordingOf(call, recording).signals]
      .filter(([name]) => name.toLowerCase().includes(text.toLowerCase()))
      .slice(0, most)
      .map(([name, { kind, width }]) => ({ name, detail: kind !== 'bits' ? kind : width > 1 ? `${width} bits` : '' })),
  ),

  /** Builds a bus, left to right. In a design it becomes one of the user's names. */
  join: method(
    z.object({ source: sourceId, name: z.string().min(1, 'Give the bus a name.'), parts: z.array(z.string()).min(1) }),
    ({ source: id, name, parts }, call) => {
      const source = sourceOf(call, id);
      if (source instanceof RecordingSource) return source.join(name, parts);
      return annotationsApi.name.run(
        { name, nets: parts.flatMap((part) => source.signal(part).nets), replacing: [] },
        call,
      );
    },
  ),

  overview: method(shown, ({ source, against }, call): Promise<Overview> =>
    'trace' in source
      ? traceOverview(call, call.document.traces.get(source.trace), traceOf(call, against))
      : recordingOverview(recordingOf(call, source.recording)),
  ),

  /** `soon` are the signals of the other rows, which one simulation can cover too. */
  rows: method(
    shown.extend({ rows: z.array(rowRequest), soon: z.array(z.string()) }),
    async ({ source: id, against, rows, soon }, call) => {
      const source = sourceOf(call, id);
      const present = presentIn(source, [...new Set([...rows.map(({ signal }) => signal), ...soon])]);
      return rowsOf(source, rows, present, await referenceOf(call, id, against, present));
    },
  ),

  find: method(z.object({ source: sourceId, row: rowRequest, value: z.string() }), ({ source, row, value }, call) =>
    timesOfValue(sourceOf(call, source), row, value),
  ),

  /** Each character comes with its place on the time axis. */
  text: method(z.object({ source: sourceId, reading: textReading }), async ({ source: id, reading }, call) => {
    const source = sourceOf(call, id);
    let room = MOST_CHARACTERS;
    const passages = readText(reading, await source.waves(namesIn(reading))).flatMap(({ text, cycles }) => {
      const length = Math.max(0, Math.min(room, text.length));
      room -= text.length;
      return length > 0 ? { text: text.slice(0, length), times: cycles.slice(0, length).map(source.timeOf) } : [];
    });
    return { passages, isCut: room < 0 };
  }),

  /** `bits` are spelt 0, 1 and x, or l, h and - where they are don't-cares. */
  grid: method(z.object({ source: sourceId, reading: stream }), async ({ source: id, reading }, call) => {
    const source = sourceOf(call, id);
    const { samples, cycles } = readStream(reading, await source.waves(namesIn(reading)));
    return {
      ...source.describe(reading.signal),
      bits: spellStream(samples.subarray(0, MOST_CELLS)),
      times: Float64Array.from(cycles.subarray(0, MOST_CELLS), source.timeOf),
      bitCount: samples.length,
    };
  }),

  /** A whole stream, for the clipboard. */
  spell: method(
    z.object({ source: sourceId, reading: textReading, as: z.enum(['bits', 'hex', 'text']) }),
    async ({ source, reading, as }, call) => {
      const find = await sourceOf(call, source).waves(namesIn(reading));
      if (as === 'text')
        return readText(reading, find)
          .map(({ text }) => text)
          .join('\n');
      const bits = withValues(spellStream(readStream(reading, find).samples)).replaceAll('-', 'x');
      return as === 'bits' ? bits : formatWord(bits, { radix: 'hex' });
    },
  ),
};
