// A signal read as a stream of bits: each chosen cycle gives its bits, left to right. Cut into characters the stream
// is a text, and folded it is a grid, whether the signal is a serial pin or a bus.
import { InputError } from '../base/errors';
import { didYouMean } from '../base/near-names';
import { bitOf, bitWaves, cycleCountOf, isKnown, SAMPLE_LETTERS, type Wave } from './wave';

/** Which of a signal's cycles are read. */
export interface Stream {
  signal: string;
  from: number;
  /** Inclusive. Left out, the end of the trace. */
  to?: number;
  /** Only the cycles in which this one-bit signal is at this level. */
  enable?: { signal: string; level: 0 | 1 };
  /** Only every so many of those cycles, for a signal that holds each value for a while. */
  step?: number;
}

export interface TextReading extends Stream {
  characterBits: 7 | 8;
  leastSignificantFirst?: boolean;
  /** The last character first, as in a little-endian key. */
  backwards?: boolean;
}

export interface GridReading extends Stream {
  width: number;
}

export interface StreamBits {
  samples: Uint8Array;
  /** The cycle of each sample. */
  cycles: Int32Array;
}

/** Characters with no zero byte between them. */
export interface Passage {
  text: string;
  /** The first cycle of each character. */
  cycles: number[];
}

export type WaveFinder = (name: string) => Wave;

export const UNKNOWN_CHARACTER = -1;

export const namesIn = ({ signal, enable }: Stream): string[] => (enable ? [signal, enable.signal] : [signal]);

export const spellStream = (samples: Uint8Array, letters = SAMPLE_LETTERS): string =>
  Array.from(samples, (sample) => letters[sample]).join('');

export function readStream({ signal, from, to = Infinity, enable, step = 1 }: Stream, find: WaveFinder): StreamBits {
  const wave = find(signal);
  const gate = enable && find(enable.signal).bits[0];
  const last = Math.min(to, cycleCountOf(wave) - 1);
  const room = Math.max(0, Math.ceil((last - from + 1) / step)) * wave.bits.length;
  const samples = new Uint8Array(room);
  const cycles = new Int32Array(room);
  let length = 0;
  for (let cycle = from, enabled = 0; cycle <= last; cycle++) {
    if ((gate && bitOf(gate[cycle]) !== enable.level) || enabled++ % step !== 0) continue;
    for (const bit of wave.bits) {
      cycles[length] = cycle;
      samples[length++] = bit[cycle];
    }
  }
  return { samples: samples.slice(0, length), cycles: cycles.slice(0, length) };
}

/** In the order of time. Bits left over at the end make no character. */
export function characterCodes(samples: Uint8Array, characterBits: number, leastSignificantFirst = false): Int16Array {
  const codes = new Int16Array(Math.floor(samples.length / characterBits));
  for (let index = 0; index < codes.length; index++) {
    let code = 0;
    for (let place = 0; place < characterBits; place++) {
      const sample = samples[index * characterBits + place];
      const weight = leastSignificantFirst ? place : characterBits - 1 - place;
      code |= isKnown(sample) ? bitOf(sample) << weight : UNKNOWN_CHARACTER;
    }
    codes[index] = code;
  }
  return codes;
}

export const isPrintable = (code: number): boolean => code >= 0x20 && code < 0x7f;

/** One visible character for any code, so that a design cannot send control codes to a terminal. */
export function characterOf(code: number): string {
  if (isPrintable(code)) return String.fromCharCode(code);
  return code === UNKNOWN_CHARACTER ? '\uFFFD' : code === 0x0a ? '↵' : '·';
}

export function readText(reading: TextReading, find: WaveFinder): Passage[] {
  const { characterBits, leastSignificantFirst, backwards } = reading;
  const { samples, cycles } = readStream(reading, find);
  const codes = characterCodes(samples, characterBits, leastSignificantFirst);
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (let count = 0; count < codes.length; count++) {
    const index = backwards ? codes.length - 1 - count : count;
    if (codes[index] === 0) {
      open = undefined;
      continue;
    }
    if (!open) passages.push((open = { text: '', cycles: [] }));
    open.text += characterOf(codes[index]);
    open.cycles.push(cycles[index * characterBits]);
  }
  return passages.filter(({ text }) => /[^\uFFFD]/.test(text));
}

/** Finds whole waves by name, and their bits by names such as `O[3]`. */
export function finderOf(waves: Wave[]): WaveFinder {
  const whole = new Map(waves.map((wave) => [wave.name, wave]));
  return (name) => {
    const wave = whole.get(name) ?? waves.flatMap(bitWaves).find((bit) => bit.name === name);
    if (!wave) throw new InputError(`There is no signal ${name}.${didYouMean(name, whole.keys())}`);
    return wave;
  };
}
