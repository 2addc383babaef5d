// The `signals` and `stimulus` fields of the command line's JSON.
import { cycleCountOf, type PortWave, wordAt } from './wave';

/** Port name to one word for each cycle. */
export type PortWords = Record<string, string[]>;

function wordsOf(waves: PortWave[], letters?: string): PortWords {
  return Object.fromEntries(
    waves.map((wave) => [
      wave.name,
      Array.from({ length: cycleCountOf(wave) }, (_, cycle) => wordAt(wave, cycle, letters)),
    ]),
  );
}

/** Every port, with `x` for unknown. */
export const signalWords = (waves: PortWave[]): PortWords => wordsOf(waves);

/** The ports with a free bit, with `-` for don't-care. A clock or reset bit in such a bus shows its sampled value. */
export const stimulusWords = (waves: PortWave[]): PortWords =>
  wordsOf(
    waves.filter((wave) => wave.isFree.includes(true)),
    '01xx----',
  );
