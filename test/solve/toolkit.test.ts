import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { exportQuery } from '../../src-main/solve/export';
import { listMessages } from '../../src-main/solve/messages';
import { solve } from '../../src-main/solve/solve';
import { lacks } from '../support/outside';
import { designOf } from '../support/designs';
import { bitsOf } from './solution-bits';
import { COUNTED, PRINTER } from './locks';

const textOf = (bits, size = 8) =>
  String.fromCharCode(...bits.match(new RegExp(`.{${size}}`, 'g')).map((byte) => parseInt(byte, 2)));

describe('solutions', () => {
  const adder = () =>
    designOf("module m (input [3:0] a, input [3:0] b, input spare, output y); assign y = a + b == 5'd25; endmodule");

  test('are counted over the bits that matter', async () => {
    const result = await solve(await adder(), { goal: 'y', solutionLimit: 6 });
    expect([result.solutions.length, result.complete]).toEqual([6, true]);
  });

  test('are not called complete at the cap', async () => {
    const result = await solve(await adder(), { goal: 'y', solutionLimit: 5 });
    expect([result.solutions.length, result.complete]).toEqual([5, false]);
  });
});

describe('messages', () => {
  const query = { bus: 'text', from: 9, length: 4, assumptions: ['en'] };

  test.each(['cadical', 'z3'])('are all found by %s, each with a stimulus that prints it', async (engine) => {
    const design = await designOf(PRINTER);
    const { messages, complete } = await listMessages(design, { ...query, engine });
    expect([messages.map(({ text }) => text), complete]).toEqual([['NIL', 'NO!', 'YES'], true]);
    expect(bitsOf(design, messages[2], 'd').slice(0, 8)).toBe('01011010');
  });

  test('are not called complete at the cap', async () => {
    const { messages, complete } = await listMessages(await designOf(PRINTER), { ...query, limit: 2 });
    expect([messages.length, complete]).toEqual([2, false]);
  });

  test('leave out what only a lucky power-up prints', async () => {
    const design = await designOf(
      'module m (input clk, input a, output [7:0] text); reg q; always @(posedge clk) q <= q; assign text = a ? "A" : q ? "B" : "C"; endmodule',
    );
    const { messages, notes } = await listMessages(design, { bus: 'text', from: 0, length: 1 });
    expect(messages.map(({ text }) => text)).toEqual(['A']);
    expect(notes.join()).toMatch(/2 other texts need a lucky power-up/);
  });
});

describe('flag constraints', () => {
  const keyBits = async (flag) => {
    const design = await designOf(COUNTED);
    const result = await solve(design, { goal: 'open', flags: [{ signal: 'd', ...flag }] });
    expect(result).toMatchObject({ verdict: 'reached', cycle: 101 });
    return bitsOf(design, result.solutions[0], 'd')
      .slice(flag.from, flag.to + 1)
      .replaceAll('-', '0');
  };

  test('shape the text on a serial pin', async () => {
    const bits = await keyBits({ from: 2, to: 65, prefix: 'F{', suffix: '}', characterSet: 'x-zF{}' });
    expect(textOf(bits)).toMatch(/^F\{[x-zF{}]{5}\}$/);
  });

  test('read 7-bit characters with the least significant bit first', async () => {
    const bits = await keyBits({
      from: 0,
      to: 27,
      characterBits: 7,
      leastSignificantFirst: true,
      prefix: 'ok',
      printable: true,
    });
    expect(textOf([...bits].reverse().join(''), 7)).toMatch(/^[ -~]{2}ko$/);
  });

  test('fix the count of ones', async () => {
    expect((await keyBits({ from: 0, to: 99, ones: 30 })).replaceAll('0', '')).toHaveLength(30);
  });

  test('bind an output after the goal too', async () => {
    const design = await designOf(PRINTER);
    const result = await solve(design, {
      goal: 'count == 8',
      flags: [{ signal: 'text', from: 9, to: 11, suffix: 'S' }],
    });
    expect([result.cycle, bitsOf(design, result.solutions[0], 'd').slice(0, 8)]).toEqual([8, '01011010']);
    expect(result.notes).toEqual(['In cycles 9 to 11, text reads "YES".']);
  });

  test.each([
    [{ from: 0, to: 9, printable: true }, /10 bits .* not a whole number of 8-bit characters/],
    [{ from: 0, to: 7, prefix: 'ab' }, /"ab" is longer than the 1 character/],
    [{ from: 0, to: 7, characterSet: 'z-a' }, /runs backwards/],
  ])('refuse %j', async (flag, message) => {
    await expect(keyBits(flag)).rejects.toThrow(message);
  });
});

describe.skipIf(lacks('z3'))('an exported query, given to native z3,', () => {
  test.each([
    ['dimacs', '-dimacs', /^(s SATISFIABLE|sat)/, /^(s UNSATISFIABLE|unsat)/],
    ['smt2', '-smt2', /^sat[^]*\(\|?d@1\|? true\)/, /^unsat/],
  ])('as %s is satisfiable exactly when the bound is enough', async (format, option, satisfiable, unsatisfiable) => {
    const design = await designOf(PRINTER);
    const answer = (bound) =>
      spawnSync('z3', [option, '-in'], {
        input: exportQuery(design, { goal: 'text == "Y"', bound }, format),
        encoding: 'utf8',
      }).stdout;
    expect(answer(10)).toMatch(satisfiable);
    expect(answer(9)).toMatch(unsatisfiable);
  });
});
