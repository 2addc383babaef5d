// Whether a stream of bits is a text, and in which coding. Each character scores the bits of evidence that it gives
// for "text" against "random bits", and a reading needs more evidence the more readings were tried.
import {
  characterCodes,
  isPrintable,
  readStream,
  type Stream,
  type TextReading,
  UNKNOWN_CHARACTER,
  type WaveFinder,
} from './decode';

type Coding = Pick<TextReading, 'characterBits' | 'leastSignificantFirst'>;

const CODINGS: Coding[] = [
  { characterBits: 8 },
  { characterBits: 7 },
  { characterBits: 8, leastSignificantFirst: true },
  { characterBits: 7, leastSignificantFirst: true },
];

/** The chance of each character of a kind in a flag or message. */
const CHANCES: [RegExp, number][] = [
  [/ /, 0.06],
  [/[a-z]/, 0.44 / 26],
  [/[A-Z]/, 0.3 / 26],
  [/[\d_{}!.\n]/, 0.14 / 16],
  [/[!-~]/, 0.06 / 27],
];
const CHANCE_OF_ANY_OTHER = 0.000_01;
const EVIDENCE_NEEDED = 6;
/** A last character that stays for longer than this is held, not printed again. */
const LONGEST_REPEAT = 4;

let logChances: number[] | undefined;

function evidenceOf(codes: Int16Array, index: number, characterBits: number): number {
  logChances ??= Array.from({ length: 256 }, (_, code) =>
    Math.log2(CHANCES.find(([kind]) => kind.test(String.fromCharCode(code)))?.[1] ?? CHANCE_OF_ANY_OTHER),
  );
  const code = codes[index];
  if (code === UNKNOWN_CHARACTER) return -2;
  // A held value, a counter and a repeating pattern spell letters too.
  const isPatterned = Math.abs(code - codes[index - 1]) <= 1 || code === codes[index - 2];
  const evidence = logChances[code] + characterBits;
  return code === 0 ? -0.01 : isPatterned ? Math.min(evidence, -0.01) : evidence;
}

/** The stretch of characters with the most evidence, widened over the printable ones beside it. */
function bestStretch(codes: Int16Array, characterBits: number): { first: number; last: number; evidence: number } {
  let best = { first: 0, last: -1, evidence: 0 };
  for (let last = 0, first = 0, evidence = 0; last < codes.length; last++) {
    if (evidence <= 0) [first, evidence] = [last, 0];
    evidence += evidenceOf(codes, last, characterBits);
    if (evidence > best.evidence) best = { first, last, evidence };
  }
  while (isPrintable(codes[best.first - 1])) best.first--;
  while (isPrintable(codes[best.last + 1])) best.last++;
  return best;
}

/** A bus of whole characters needs no more evidence than that it shows some, and nothing else. */
function isPlainText(codes: Int16Array): boolean {
  const shown = codes.filter((code) => code > 0);
  const unknownCount = codes.filter((code) => code === UNKNOWN_CHARACTER).length;
  // Two values that last are a pair of states, but two characters can be a word.
  const isVaried = new Set(shown).size > (shown.length > LONGEST_REPEAT ? 2 : 1);
  return isVaried && unknownCount <= shown.length && shown.every((code) => isPrintable(code) || code === 0x0a);
}

/** How many cycles a bus holds each value, where that is regular, and its first and last change. */
function rhythmOf(codes: Int16Array): { step: number; phase: number; lastChange: number } {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const changes: number[] = [];
  for (let index = 1; index < codes.length; index++) if (codes[index] !== codes[index - 1]) changes.push(index);
  const step = changes.length < 4 ? 1 : changes.reduce((found, change) => divisor(change - changes[0], found), 0);
  return { step, phase: step > 1 ? changes[0] % step : 0, lastChange: changes[changes.length - 1] };
}

function guessPlainText(stream: Stream, samples: Uint8Array, width: number): TextReading | undefined {
  for (const characterBits of [8, 7] as const) {
    if (width % characterBits !== 0) continue;
    const codes = characterCodes(samples, characterBits);
    if (!isPlainText(codes)) continue;
    if (width > characterBits || stream.enable) return { ...stream, characterBits };
    const { step, phase, lastChange } = rhythmOf(codes);
    const isLeftOn = codes[lastChange] !== 0 && codes.length - lastChange > LONGEST_REPEAT * step;
    const to = isLeftOn ? stream.from + lastChange : stream.to;
    return { ...stream, characterBits, to, ...(step > 1 && { step, from: stream.from + phase }) };
  }
  return undefined;
}

/** `rivals` is how many signals are tried alike, such as the bits of one bus. */
export function guessText(stream: Stream, find: WaveFinder, rivals = 1): TextReading | undefined {
  const width = find(stream.signal).bits.length;
  const { samples, cycles } = readStream(stream, find);
  const plain = guessPlainText(stream, samples, width);
  if (plain) return plain;

  let best: TextReading | undefined;
  let mostEvidence = EVIDENCE_NEEDED + Math.log2(1 + samples.length / width) + 2 * Math.log2(rivals);
  for (const coding of CODINGS) {
    const { characterBits, leastSignificantFirst } = coding;
    if (width % characterBits !== 0 && characterBits % width !== 0) continue;
    for (let skipped = 0; skipped < characterBits; skipped += width) {
      const codes = characterCodes(samples.subarray(skipped), characterBits, leastSignificantFirst);
      const { first, last, evidence } = bestStretch(codes, characterBits);
      // A key that is text from its first bit to its last was not picked from many stretches.
      const isWhole = (last - first + 1) * characterBits === samples.length;
      const weighed = evidence + (isWhole ? Math.log2(samples.length / width) + 1 : 0);
      if (weighed <= mostEvidence) continue;
      mostEvidence = weighed;
      const [from, to] = [first * characterBits, (last + 1) * characterBits - 1].map((bit) => cycles[skipped + bit]);
      best = { ...stream, ...coding, from, to };
    }
  }
  return best;
}
