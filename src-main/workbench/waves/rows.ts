// The rows that the waveform draws, and the search for a value in one.
import { InputError } from '../../base/errors';
import { differingCycles, type Strictness } from '../../trace/compare';
import { readText, type WaveFinder } from '../../trace/decode';
import { type Notation, parseWords, withValues } from '../../trace/radix';
import { type Row, runsOfWave, toRow } from '../../trace/row';
import { type Wave, wordAt } from '../../trace/wave';
import type { SignalFacts, WaveSource } from './source';

export interface RowRequest extends Notation {
  signal: string;
}

/** A text that takes several cycles, for where its characters are too narrow to label one by one. */
export interface Caption {
  text: string;
  from: number;
  to: number;
}

export interface RowData extends SignalFacts {
  row: Row;
  captions: Caption[];
  /** Where it differs from what it is compared with: the other's values, and a pin that is high where they differ. */
  compared?: { other: Row; differs: Row };
}

/** What the rows are compared with. */
export interface Reference {
  find(name: string): Wave | undefined;
  strictness: Strictness;
}

const MOST_CAPTIONS = 200;
const LONGEST_CAPTION = 80;

function captionsOf(source: WaveSource, { signal, isReversed }: RowRequest, width: 7 | 8, find: WaveFinder): Caption[] {
  return readText({ signal, from: 0, characterBits: width, leastSignificantFirst: isReversed }, find)
    .filter(({ text }) => text.length > 1 && text.length <= LONGEST_CAPTION && !/^(.)\1*$/.test(text))
    .slice(0, MOST_CAPTIONS)
    .map(({ text, cycles }) => ({
      text,
      from: source.timeOf(cycles[0]),
      to: source.timeOf(cycles[cycles.length - 1] + 1),
    }));
}

function comparedOf(request: RowRequest, find: WaveFinder, reference: Reference): RowData['compared'] {
  const other = reference.find(request.signal);
  const differs = other && differingCycles(find(request.signal), other, reference.strictness);
  if (!other || !differs?.includes(1)) return undefined;
  // One more sample ends the last run of a shorter trace.
  const ended = new Uint8Array(differs.length + 1);
  ended.set(differs);
  return { other: toRow(runsOfWave(other), request), differs: toRow(runsOfWave({ name: '', bits: [ended] }), request) };
}

/** The names that the source has. A project may hold rows whose nets an edit has since taken away. */
export const presentIn = (source: WaveSource, names: string[]): string[] =>
  names.filter((name) => {
    try {
      return source.describe(name);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });

/** `present` are simulated along with the rows, and a row that is not among them gives null. */
export async function rowsOf(
  source: WaveSource,
  requests: RowRequest[],
  present: string[],
  reference?: Reference,
): Promise<(RowData | null)[]> {
  const runsOf = await source.runs(present);
  const find = await source.waves(present);
  return requests.map((request) => {
    if (!present.includes(request.signal)) return null;
    const row = toRow(runsOf(request.signal), request);
    const { width } = row;
    const captions =
      request.radix === 'text' && (width === 7 || width === 8) ? captionsOf(source, request, width, find) : [];
    return {
      ...source.describe(request.signal),
      row,
      captions,
      compared: reference && comparedOf(request, find, reference),
    };
  });
}

/** Every time at which the signal takes the value, or starts on the values, that `typed` spells. */
export async function timesOfValue(source: WaveSource, request: RowRequest, typed: string): Promise<Float64Array> {
  const { signal } = request;
  const { starts, valueIndex, words, width } = (await source.runs([signal]))(signal);
  const wanted = width > 0 ? parseWords(typed, width, request) : [typed];
  if (wanted.length === 1) {
    const matches = words.map((word) => (width > 0 ? withValues(word) === wanted[0] : word.includes(typed)));
    return starts.filter((_, run) => matches[valueIndex[run]]);
  }
  const wave = (await source.waves([signal]))(signal);
  const times: number[] = [];
  for (let cycle = 0; cycle + wanted.length <= source.cycleCount; cycle++) {
    if (wanted.every((word, step) => wordAt(wave, cycle + step) === word)) times.push(source.timeOf(cycle));
  }
  return Float64Array.from(times);
}
