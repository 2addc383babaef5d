// A signal as a waveform row draws it: runs of equal values, each distinct value spelt once.
import { formatWord, type Notation } from './radix';
import { cycleCountOf, SAMPLE_LETTERS, type Wave, wordAt } from './wave';

export interface Runs {
  /** Where each run starts, in cycles or in a recording's own time. It lasts until the next. */
  starts: Float64Array;
  /** For each run, an index into the values. */
  valueIndex: Int32Array;
}

export interface WordRuns extends Runs {
  /** Bits in `SAMPLE_LETTERS`, or as they are recorded where the signal is a real number or a string. */
  words: string[];
  /** 0 for a real number or a string. */
  width: number;
}

/** A bus of zeros is `low`. `free` is don't-care. */
export type ValueKind = 'low' | 'high' | 'word' | 'unknown' | 'floating' | 'free' | 'free-high' | 'partly-free';

export interface Row extends Runs {
  width: number;
  kinds: ValueKind[];
  labels: string[];
}

export function toRuns(
  width: number,
  count: number,
  startOf: (index: number) => number,
  wordOf: (index: number) => string,
): WordRuns {
  const indices = new Map<string, number>();
  const starts = new Float64Array(count);
  const valueIndex = new Int32Array(count);
  let length = 0;
  for (let change = 0; change < count; change++) {
    const word = wordOf(change);
    let index = indices.get(word);
    if (index === undefined) indices.set(word, (index = indices.size));
    if (length > 0 && valueIndex[length - 1] === index) continue;
    starts[length] = startOf(change);
    valueIndex[length++] = index;
  }
  return {
    width,
    words: [...indices.keys()],
    starts: starts.slice(0, length),
    valueIndex: valueIndex.slice(0, length),
  };
}

export function runsOfWave(wave: Wave): WordRuns {
  const hasChanged = new Uint8Array(cycleCountOf(wave)).fill(1, 0, 1);
  for (const samples of wave.bits) {
    for (let cycle = 1; cycle < samples.length; cycle++) hasChanged[cycle] |= samples[cycle] ^ samples[cycle - 1];
  }
  const changes = new Int32Array(hasChanged.length);
  let count = 0;
  for (let cycle = 0; cycle < hasChanged.length; cycle++) if (hasChanged[cycle]) changes[count++] = cycle;
  return toRuns(
    wave.bits.length,
    count,
    (index) => changes[index],
    (index) => wordAt(wave, changes[index], SAMPLE_LETTERS),
  );
}

/** Low while a cycle is sampled, then high. */
export const clockRuns = (cycleCount: number): WordRuns =>
  toRuns(
    1,
    2 * cycleCount,
    (half) => half / 2,
    (half) => '01'[half % 2],
  );

function kindOf(word: string): ValueKind {
  if (/^[01]+$/.test(word)) return word === '1' ? 'high' : word.includes('1') ? 'word' : 'low';
  if (/^[lh-]+$/.test(word)) return word === 'h' ? 'free-high' : 'free';
  return /^z+$/.test(word) ? 'floating' : /[xz]/.test(word) ? 'unknown' : 'partly-free';
}

export function toRow({ starts, valueIndex, words, width }: WordRuns, notation: Notation): Row {
  const kinds = words.map((word) => (width > 0 ? kindOf(word) : 'word'));
  const labels = width > 0 ? words.map((word) => formatWord(word, notation)) : words;
  return { starts, valueIndex, width, kinds, labels };
}
