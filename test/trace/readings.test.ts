import { describe, expect, test } from 'vitest';
import { randomWords } from '../../src-main/base/random';
import { finderOf, readText } from '../../src-main/trace/decode';
import { formatWord, parseWords, RADIXES } from '../../src-main/trace/radix';
import { guessReadings } from '../../src-main/trace/readings';
import { runsOfWave, toRow } from '../../src-main/trace/row';
import { signalWords, stimulusWords } from '../../src-main/trace/signals';

const SAMPLES = { 0: 0, 1: 1, x: 2, '-': 4 };

function port(name, direction, words) {
  const width = words[0].length;
  const bits = Array.from({ length: width }, (_, place) => Uint8Array.from(words, (word) => SAMPLES[word[place]]));
  const range = width > 1 ? { left: width - 1, right: 0 } : undefined;
  return { name, direction, range, bits, isFree: bits.map(() => direction === 'input') };
}

const bytes = (text, width = 8) =>
  [...text].map((character) => character.charCodeAt(0).toString(2).padStart(width, '0'));
const serial = (text, width, isReversed) =>
  bytes(text, width).flatMap((byte) => (isReversed ? [...byte].reverse() : [...byte]));
const textsOf = (...ports) => guessReadings(ports).texts.flatMap(({ passages }) => passages.map(({ text }) => text));

describe('guessing', () => {
  test.each([
    [8, false],
    [8, true],
    [7, false],
    [7, true],
  ])('a serial text of %i bits, lowest first: %s', (width, isReversed) => {
    const bits = serial('flag{serial_text}', width, isReversed);
    expect(textsOf(port('key', 'input', [...'---', ...bits, ...'--']))).toEqual(['flag{serial_text}']);
    expect(textsOf(port('tx', 'output', [...'00000000000', ...bits, ...'000000000']))).toEqual(['flag{serial_text}']);
  });

  test('a bus prints by cycle, holds each character for a while, or spells a word at once', () => {
    expect(textsOf(port('O', 'output', bytes('\0\0HI THERE\0\0NO\0')))).toEqual(['HI THERE', 'NO']);
    expect(textsOf(port('O', 'output', bytes('\0\0HHHeeellllllooo!!!\0\0\0')))).toEqual(['Hello!']);
    expect(textsOf(port('O', 'output', bytes('\0GO ON!!!!!!!!!!!!')))).toEqual(['GO ON!']);
    expect(textsOf(port('key', 'input', [bytes('Open').join('')]))).toEqual(['Open']);
    expect(textsOf(port('O', 'output', bytes('\x91\x03\xf2the answer is here\x85\x01')))).toEqual([
      'the answer is here',
    ]);
  });

  test('counters, constants and noise are not text', () => {
    const counting = Array.from({ length: 256 }, (_, value) => String.fromCharCode(value)).join('');
    expect(textsOf(port('O', 'output', bytes(counting)))).toEqual([]);
    expect(textsOf(port('O', 'output', bytes(`C${'A'.repeat(40)}`)))).toEqual([]);
    expect(textsOf(port('O', 'output', [...'01'.repeat(100)]))).toEqual([]);
    const random = randomWords(7);
    const noise = () =>
      port(
        'O',
        'output',
        Array.from({ length: 300 }, () => (random() & 255).toString(2).padStart(8, '0')),
      );
    expect(Array.from({ length: 100 }, noise).filter((wave) => textsOf(wave).length > 0).length).toBeLessThan(5);
  });

  test('a key is folded into a square, without the cycles in which its enable is off', () => {
    const key = port('key', 'input', [...'10010---11010010110--']);
    const enable = port('en', 'input', [...'1111100011111111111--']);
    expect(guessReadings([enable, key]).grids).toEqual([
      {
        reading: { signal: 'key', from: 0, to: 18, enable: { signal: 'en', level: 1 }, width: 4 },
        rows: ['1001', '0110', '1001', '0110'],
      },
    ]);
  });

  test("without don't-cares, a key ends at a round length before the design answers", () => {
    const key = port('key', 'input', [...'1001011010011000'.padEnd(30, '0')]);
    const done = port('done', 'output', [...'0'.repeat(18).padEnd(30, '1')]);
    expect(guessReadings([key, done]).grids[0].reading).toMatchObject({ from: 0, to: 15, width: 4 });
  });
});

test('a text can be read backwards, and shows no control character', () => {
  const find = finderOf([port('O', 'output', [...bytes('\x1bab'), 'x0000000'])]);
  expect(readText({ signal: 'O', from: 0, characterBits: 8, backwards: true }, find)).toEqual([
    { text: '\uFFFDba·', cycles: [3, 2, 1, 0] },
  ]);
});

test('a bus that holds the clock keeps its width, and any name is a key', () => {
  const pins = { ...port('__proto__', 'input', ['01-', '001']), isFree: [false, true, true] };
  const ports = [pins, { ...port('clk', 'input', [...'00']), isFree: [false] }, port('y', 'output', [...'x1'])];
  expect(JSON.stringify(signalWords(ports))).toBe('{"__proto__":["010","001"],"clk":["0","0"],"y":["x","1"]}');
  expect(JSON.stringify(stimulusWords(ports))).toBe('{"__proto__":["01-","001"]}');
});

describe('radixes', () => {
  test('values are spelt', () => {
    expect(RADIXES.map((radix) => formatWord('11000001', { radix }))).toEqual(['11000001', 'c1', '193', '-63', '·']);
    expect(formatWord('10000010', { radix: 'text', isReversed: true })).toBe('A');
    expect(['1xx0101', 'zzzz0001', 'llhl0h01'].map((word) => formatWord(word, { radix: 'hex' }))).toEqual([
      'x5',
      'z1',
      '-5',
    ]);
    expect(formatWord('1'.repeat(70), { radix: 'decimal' })).toBe('1180591620717411303423');
  });

  test('what a row shows can be typed back', () => {
    const random = randomWords(3);
    for (let round = 0; round < 500; round++) {
      const word = Array.from({ length: 2 + (round % 70) }, () => random() & 1).join('');
      for (const radix of ['binary', 'hex', 'decimal', 'signed']) {
        const notation = { radix, isReversed: round % 3 === 0 };
        expect(parseWords(formatWord(word, notation), word.length, notation)).toEqual([word]);
      }
    }
    expect(parseWords('0b1', 12, { radix: 'hex' })).toEqual(['000010110001']);
  });

  test('a value may name its own base, or take several cycles', () => {
    for (const typed of ["8'h41", '0x41', "'b0100_0001", '"A"', '65'])
      expect(parseWords(typed, 8, { radix: 'decimal' })).toEqual(['01000001']);
    expect(parseWords('Hi', 7, { radix: 'text' })).toEqual(bytes('Hi', 7));
    expect(parseWords('"H"', 1, { radix: 'hex' })).toEqual([...'01001000']);
    expect(() => parseWords('256', 8, { radix: 'decimal' })).toThrow('256 does not fit in 8 bits.');
    expect(() => parseWords('1g', 8, { radix: 'hex' })).toThrow('1g is not a value.');
  });
});

test('a row has a run for each change, and each value once', () => {
  const { starts, valueIndex, kinds, labels } = toRow(
    runsOfWave(port('O', 'input', ['00', '00', '1x', '--', '-1', '00'])),
    { radix: 'binary' },
  );
  expect([[...starts], [...valueIndex]]).toEqual([
    [0, 2, 3, 4, 5],
    [0, 1, 2, 3, 0],
  ]);
  expect([kinds, labels]).toEqual([
    ['low', 'unknown', 'free', 'partly-free'],
    ['00', '1x', '--', '-1'],
  ]);
});
