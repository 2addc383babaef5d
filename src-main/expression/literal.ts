import { checkLimit } from '../base/limits';
import { NET_ONE, NET_UNKNOWN, NET_ZERO } from '../netlist/netlist';
import { FLOATING, type Wire } from './gate-graph';
import type { Lexer } from './lexer';

export interface Literal {
  /** Least significant first. */
  bits: Wire[];
  isSigned: boolean;
  /** Whether the top bit fills any wider context, as in '1 and 'bz. */
  fills?: boolean;
}

const INTEGER_BITS = 32;
const PARTS = /^(?:(\d*)'(s?)([bodh])|0([xb]))?(.*)$/;
const BASES: Record<string, { digitBits: number; digits: RegExp; name: string }> = {
  b: { digitBits: 1, digits: /^[01xz?]+$/, name: 'binary' },
  o: { digitBits: 3, digits: /^[0-7xz?]+$/, name: 'octal' },
  d: { digitBits: 4, digits: /^(\d+|[xz?])$/, name: 'decimal' },
  h: { digitBits: 4, digits: /^[\da-fxz?]+$/, name: 'hexadecimal' },
};
const SPECIAL_DIGITS: Record<string, Wire | undefined> = { x: NET_UNKNOWN, z: FLOATING, '?': FLOATING };
const ESCAPES: Record<string, string | undefined> = { n: '\n', t: '\t', r: '\r', f: '\f', v: '\v', a: '\x07' };

const SMALL_INTEGER = /^\d{1,4}$/;
const smallIntegers: Record<number, Literal | undefined> = {};

export function integerLiteral(value: number): Literal {
  const bits = new Array<Wire>(INTEGER_BITS).fill(value < 0 ? NET_ONE : NET_ZERO);
  for (let place = 0; value >> place !== value >> 31; place++) bits[place] = (value >> place) & 1;
  return { bits, isSigned: true };
}

/** Netlists are full of indices, so each is made once. */
export const smallInteger = (value: number): Literal => (smallIntegers[value] ??= integerLiteral(value));

/** Undefined unless every bit is 0 or 1. */
export function toInteger({ bits, isSigned }: Literal): number | undefined {
  let value = 0;
  for (let place = bits.length - 1; place >= 0; place--) {
    const bit = bits[place];
    if (bit !== NET_ZERO && bit !== NET_ONE) return undefined;
    value = isSigned && place === bits.length - 1 ? 0 - bit : 2 * value + bit;
  }
  return value;
}

function digitsToBits(digits: string, digitBits: number): Wire[] {
  const bits: Wire[] = [];
  for (let index = digits.length - 1; index >= 0; index--) {
    const special = SPECIAL_DIGITS[digits[index]];
    const value = parseInt(digits[index], 16);
    for (let place = 0; place < digitBits; place++) bits.push(special ?? (value >> place) & 1);
  }
  return bits;
}

/** The number at the lexer's token. C's 0x41 and 0b101 are taken too, as people type them in goals. */
export function numberLiteral(lexer: Lexer): Literal {
  if (SMALL_INTEGER.test(lexer.token)) return smallInteger(Number(lexer.token));
  const text = lexer.token.toLowerCase().replace(/[\s_]/g, '');
  if (/^'[01xz]$/.test(text)) return { bits: digitsToBits(text[1], 1), isSigned: false, fills: true };
  const [, size, sign, letter, prefix, digits] = PARTS.exec(text) as (string | undefined)[] as string[];
  const base = BASES[letter ?? (prefix === 'x' ? 'h' : prefix) ?? 'd'];
  if (!base.digits.test(digits)) lexer.fail(`${lexer.token.slice(0, 40)} is not a ${base.name} number.`);
  if (size && Number(size) === 0) lexer.fail('A number needs a width of at least 1.');
  const mostBits = Math.max(Number(size ?? 0), digits.length * Math.min(base.digitBits, 3));
  if (mostBits > INTEGER_BITS) checkLimit('busWidth', mostBits, lexer.locate(lexer.start));

  const isDecimal = base === BASES.d && SPECIAL_DIGITS[digits] === undefined;
  const bits = isDecimal ? digitsToBits(BigInt(digits).toString(2), 1) : digitsToBits(digits, base.digitBits);
  const isPlain = !letter && !prefix;
  const top = bits[bits.length - 1];
  const padding = top === NET_ONE ? NET_ZERO : top;
  const width = size ? Number(size) : Math.max(INTEGER_BITS, bits.length + Number(isPlain));
  while (bits.length < width) bits.push(padding);
  bits.length = width;
  return { bits, isSigned: isPlain || sign === 's', fills: !size && padding !== NET_ZERO };
}

/** The string at the lexer's token: eight bits for each byte, the first character highest. */
export function stringLiteral(lexer: Lexer): Literal {
  const bytes = Buffer.from(lexer.token.slice(1, -1))
    .toString('latin1')
    .replace(/\\(?:([0-7]{1,3})|x([\da-fA-F]{1,2})|([^]))/g, (_, octal?: string, hex?: string, other = '') => {
      if (octal ?? hex) return String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex as string, 16));
      return ESCAPES[other as string] ?? (other as string);
    });
  checkLimit('busWidth', 8 * bytes.length, lexer.locate(lexer.start));
  return { bits: digitsToBits(Buffer.from(bytes, 'latin1').toString('hex') || '00', 4), isSigned: false };
}
