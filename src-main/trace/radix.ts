// A word of bits as people read and type it.
import { InputError } from '../base/errors';
import { counted } from '../base/words';
import { characterOf, UNKNOWN_CHARACTER } from './decode';

export const RADIXES = ['binary', 'hex', 'decimal', 'signed', 'text'] as const;
export type Radix = (typeof RADIXES)[number];

export interface Notation {
  radix: Radix;
  /** The leftmost bit is the least significant. */
  isReversed?: boolean;
}

const reversed = (word: string): string => [...word].reverse().join('');

/** Cut from the right, so that only the first piece can be short. */
function pieces(word: string, size: number): string[] {
  const found: string[] = [];
  for (let end = word.length % size || size; end <= word.length; end += size) {
    found.push(word.slice(Math.max(0, end - size), end));
  }
  return found;
}

/** Without the marks of don't-cares. */
export const withValues = (word: string): string => word.replaceAll('l', '0').replaceAll('h', '1');

/** The one letter that stands for these bits, if they have no number. */
function letterFor(bits: string): string | undefined {
  if (/^[01]+$/.test(bits)) return undefined;
  if (/^[lh-]+$/.test(bits)) return '-';
  return /^z+$/.test(bits) ? 'z' : /[xz-]/.test(bits) ? 'x' : undefined;
}

const codeOf = (bits: string): number => parseInt(withValues(bits), 2);

/** `word` is spelt in `SAMPLE_LETTERS`. */
export function formatWord(word: string, { radix, isReversed }: Notation): string {
  const bits = isReversed ? reversed(word) : word;
  if (radix !== 'binary' && /^(x+|z+)$/.test(bits)) return bits[0];
  if (radix === 'binary' || bits.length === 1) return bits.replace(/[lh]/g, '-');
  if (radix === 'hex')
    return pieces(bits, 4).reduce((text, digit) => text + (letterFor(digit) ?? codeOf(digit).toString(16)), '');
  const letter = letterFor(bits);
  if (radix !== 'text') {
    if (letter) return letter;
    const value = BigInt(`0b${withValues(bits)}`);
    return String(radix === 'signed' ? BigInt.asIntN(bits.length, value) : value);
  }
  if (letter === '-') return letter;
  const codes = pieces(bits, bits.length % 8 !== 0 && bits.length % 7 === 0 ? 7 : 8).map((byte) =>
    /[xz-]/.test(byte) ? UNKNOWN_CHARACTER : codeOf(byte),
  );
  return codes.map((code) => (code === 0 ? '' : characterOf(code))).join('');
}

const BASES = { b: 2, o: 8, d: 10, h: 16, x: 16 };
const PREFIXES: Record<number, string> = { 2: '0b', 8: '0o', 10: '', 16: '0x' };

function parseNumber(text: string, radix: Radix): bigint | undefined {
  const [, sign, letter, digits] = /^(-?)(?:(?:\d*'s?|0(?=x))([bodhx]))?([\da-f]+)$/.exec(text) ?? [];
  const base = letter ? BASES[letter as keyof typeof BASES] : radix === 'binary' ? 2 : radix === 'hex' ? 16 : 10;
  if (!digits || [...digits].some((digit) => parseInt(digit, 16) >= base)) return undefined;
  return BigInt(PREFIXES[base] + digits) * (sign ? -1n : 1n);
}

/** What is in quotes, or on a row that shows text, whatever is not plainly a number. */
function textIn(typed: string, width: number, radix: Radix): string | undefined {
  const isBareText = radix === 'text' && width > 1 && !/^(\d*'s?[bodh]|0x)./i.test(typed);
  return /^"(.*)"$/s.exec(typed)?.[1] ?? (isBareText ? typed : undefined);
}

/** Takes a value as the notation shows it, or as `8'h41`, `0x41`, `"A"` or `x`. Gives `width` bits, as declared. */
function parseWord(typed: string, width: number, { radix, isReversed }: Notation): string {
  const text = textIn(typed, width, radix);
  const number = typed.trim().toLowerCase().replaceAll('_', '');
  if (text === undefined && number === 'x') return 'x'.repeat(width);
  const value = text === undefined ? parseNumber(number, radix) : BigInt(`0x0${Buffer.from(text).toString('hex')}`);
  if (value === undefined)
    throw new InputError(`${typed} is not a value. Write it as 8'h41, 0x41, 'b0100_0001 or "A".`);
  if (BigInt.asUintN(width, value) !== value && !(value < 0 && BigInt.asIntN(width, value) === value)) {
    throw new InputError(`${typed} does not fit in ${counted(width, 'bit')}.`);
  }
  const bits = BigInt.asUintN(width, value).toString(2).padStart(width, '0');
  return isReversed ? reversed(bits) : bits;
}

/** Like `parseWord`, but several digits for one pin, or a text too long for the signal, give a word for each cycle. */
export function parseWords(typed: string, width: number, notation: Notation): string[] {
  if (width === 1 && /^[01x]{2,}$/.test(typed)) return [...typed];
  const text = textIn(typed, width, notation.radix);
  const bitCount = 8 * Buffer.byteLength(text ?? '');
  if (text === undefined || bitCount <= width) return [parseWord(typed, width, notation)];
  if (8 % width === 0)
    return pieces(parseWord(`"${text}"`, bitCount, { radix: 'text' }), width).map((word) =>
      notation.isReversed ? reversed(word) : word,
    );
  const characters = text.match(new RegExp(`.{1,${Math.max(1, width >> 3)}}`, 'gs')) ?? [];
  return characters.map((some) => parseWord(`"${some}"`, width, notation));
}
