// All that the waveform says about a source as a whole.
import type { Span } from '../../trace/compare';
import { compareWaves, type Comparison, countUnchecked } from '../../trace/compare';
import type { GridReading, TextReading } from '../../trace/decode';
import { forceNotes, forcesOf, type Setting } from '../../trace/play';
import { guessReadings, type Readings } from '../../trace/readings';
import type { Call } from '../api/method';
import { describeTrace, type Trace, type TraceInfo } from '../traces';
import { historyOf } from './history';
import type { RecordingSource } from './recording-source';
import { traceSource } from './sources';

export interface Overview {
  /** Where the time axis ends. */
  end: number;
  cycleCount: number;
  /** The guesses at what is worth decoding. */
  texts: TextReading[];
  grids: GridReading[];
  /** Resets after the one before cycle 0. */
  resets: Span[];
  forces: Setting[];
  forceNotes: string[];
  pins: Setting[];
  /** Only on an edited trace. */
  edited?: { original: TraceInfo; outcome?: string };
  replay?: { notes: string[]; pattern: string[]; outputCount: number; unchecked: number };
  /** With the trace that is compared, or else with the outputs that were recorded. */
  comparison?: Comparison;
}

const FEWEST_PULSES_OF_A_RECORDED_KEY = 8;

const guessesOf = ({ texts, grids }: Readings): Pick<Overview, 'texts' | 'grids'> => ({
  texts: texts.map(({ reading }) => reading),
  grids: grids.map(({ reading }) => reading),
});

export async function recordingOverview(source: RecordingSource): Promise<Overview> {
  const { end, cycleCount } = source;
  const { texts, grids } = guessReadings(await source.ports());
  // Any pin of a VCD might be an input, so only a busy one is taken for a key.
  const keys = grids.filter(({ rows }) => rows.join('').split('01').length > FEWEST_PULSES_OF_A_RECORDED_KEY);
  return {
    end,
    cycleCount,
    ...guessesOf({ texts, grids: keys }),
    resets: [],
    forces: [],
    forceNotes: [],
    pins: [],
  };
}

const originalGuesses = new WeakMap<Trace, Readings>();

/** An edit must not move the grid under the pointer, so the original's guesses stand wherever it has any. */
export async function readingsOf(call: Call, trace: Trace): Promise<Pick<Overview, 'texts' | 'grids'>> {
  const guess = async (one: Trace): Promise<Readings> => guessReadings(await traceSource(call, one).ports());
  const { original } = historyOf(trace);
  const first = originalGuesses.get(original) ?? (await guess(original));
  originalGuesses.set(original, first);
  if (trace === original || (first.texts.length > 0 && first.grids.length > 0)) return guessesOf(first);
  const own = await guess(trace);
  return guessesOf({
    texts: (first.texts.length > 0 ? first : own).texts,
    grids: (first.grids.length > 0 ? first : own).grids,
  });
}

export async function traceOverview(call: Call, trace: Trace, against?: Trace): Promise<Overview> {
  const design = call.document.plainDesign;
  const { stimulus, replay } = trace;
  const { original, edits, outcome } = historyOf(trace);
  const ports = await traceSource(call, trace).ports();
  const forces = forcesOf(design, stimulus);
  return {
    end: stimulus.cycleCount,
    cycleCount: stimulus.cycleCount,
    ...(await readingsOf(call, trace)),
    resets: (stimulus.forces ?? []).filter((force) => !forces.includes(force)),
    forces,
    forceNotes: forceNotes(design, stimulus),
    pins: edits.flatMap(({ pins }) => pins),
    edited: edits.length > 0 ? { original: describeTrace(original), outcome } : undefined,
    replay: replay && {
      notes: replay.notes,
      pattern: replay.pattern,
      outputCount: replay.recorded.length,
      unchecked: countUnchecked(ports, replay.recorded),
    },
    comparison: against
      ? compareWaves(ports, await traceSource(call, against).ports(), 'exact')
      : replay && compareWaves(ports, replay.recorded, 'known'),
  };
}
