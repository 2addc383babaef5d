// Seeded damage to a file: to bytes, words and lines, so that many mutants get past the first check.
import { dice } from '../support/random-netlist';

const NUMBERS =
  '0 1 2 -1 7 255 65535 65537 999999 2147483647 2147483648 4294967296 1e9 0.5 99999999999999999999999'.split(' ');
const WORDS = [
  '__proto__',
  'constructor',
  'null',
  '[]',
  '{}',
  '""',
  '\\',
  '\0',
  '\r',
  '\n',
  'é',
  '/*',
  '//',
  '(',
  ')',
  '"',
  '[',
  ';',
];
const BYTES = [0, 1, 2, 4, 0x7f, 0x80, 0xfe, 0xff];
const TOKEN = /[\w$.]+|\s+|[^]/g;

function damageList(items, { below, pick }, replacement) {
  const at = below(items.length || 1);
  const from = below(items.length || 1);
  const run = 1 + below(pick([1, 3, 12]));
  const edits = [
    () => items.toSpliced(at, run),
    () => items.toSpliced(at, 0, ...items.slice(from, from + run)),
    () => items.toSpliced(at, 1, ...items.slice(from, from + 1)),
    () => items.toSpliced(at, below(2), replacement(items[at])),
    () => items.toSpliced(at, 1, replacement(items[at])),
  ];
  const rareEdits = [
    () => items.slice(0, at),
    () =>
      items.toSpliced(
        at,
        0,
        ...Array(pick([600, 20_000]))
          .fill(items.slice(at, at + 2))
          .flat(),
      ),
  ];
  return pick(below(30) === 0 ? rareEdits : edits)();
}

/** Swaps one word for another of its kind, which keeps the syntax and upsets the meaning. */
function swapWord(text, { pick }) {
  const words = [...text.matchAll(/[\w$]+/g)];
  if (words.length === 0) return text;
  const { 0: word, index } = pick(words);
  const other = /^\d/.test(word) ? pick([pick(NUMBERS), pick(words)[0]]) : pick(words)[0];
  return text.slice(0, index) + other + text.slice(index + word.length);
}

function damage(bytes, random, isText) {
  const { below, pick } = random;
  if (!isText || below(8) === 0) {
    const changed = (byte = 0) => pick([pick(BYTES), byte ^ (1 << below(8)), byte + 1, byte - 1, below(256)]);
    // Most damage to a binary file keeps its length, or its first record would give it away.
    if (below(4) === 0) return Buffer.from(damageList([...bytes], random, changed));
    const at = below(bytes.length || 1);
    return Buffer.from(bytes.map((byte, index) => (index === at ? changed(byte) : byte)));
  }
  const text = bytes.toString('latin1');
  const mutations = [
    () => swapWord(text, random),
    () => damageList(text.match(TOKEN) ?? [], random, () => pick([...NUMBERS, ...WORDS])).join(''),
    () => damageList(text.split('\n'), random, () => '').join('\n'),
  ];
  return Buffer.from(pick(mutations)(), 'latin1');
}

export function mutant(samples, seed, isText) {
  const random = dice(seed);
  let bytes = Buffer.from(random.pick(samples));
  for (let count = random.pick([1, 1, 2, 3, 6]); count > 0 && bytes.length < 100_000; count--)
    bytes = damage(bytes, random, isText);
  return bytes;
}
