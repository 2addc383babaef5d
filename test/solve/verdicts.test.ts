import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TRUE } from '../../src-main/circuit/aig';
import { poseProblem } from '../../src-main/solve/problem/problem';
import { certify, FLAWED_PROOF } from '../../src-main/solve/prove/certify';
import { unreduced } from '../../src-main/solve/reduce/reduced';
import { Run } from '../../src-main/solve/run';
import { solve } from '../../src-main/solve/solve';
import { lacksShared, shared } from '../support/outside';
import { designOf } from '../support/designs';
import { bitsOf } from './solution-bits';
import { COUNTED, PRINTER } from './locks';

const HOLDER =
  'module m (input clk, input d, output reg q, output reg r); always @(posedge clk) begin q <= q; r <= d; end endmodule';

describe('power-up', () => {
  test('a goal that only a lucky power-up reaches is unreachable, and the result says so', async () => {
    const design = await designOf(HOLDER);
    const result = await solve(design, { goal: 'q && r' });
    expect(result.verdict).toBe('unreachable');
    expect(result.notes.join()).toMatch(/lucky power-up reaches the goal in cycle 0/);
    expect(await solve(design, { goal: 'q && r', powerUp: 'any' })).toMatchObject({ verdict: 'reached', cycle: 0 });
    expect(await solve(design, { goal: '!q && r', powerUp: 'zero' })).toMatchObject({ verdict: 'reached', cycle: 1 });
  });

  test('a goal that holds for every value is reached, though three-valued simulation gives x', async () => {
    const result = await solve(await designOf(HOLDER), { goal: '(q ^ r) != q' });
    expect(result).toMatchObject({ verdict: 'reached', cycle: 1 });
    expect(result.notes.join()).toMatch(/whatever the unknown values are/);
  });
});

describe('undriven nets and x', () => {
  const floating = (logic) =>
    designOf(`module m (input a, input b, output y); wire loose; assign y = ${logic}; endmodule`);

  test('an answer that needs a value says which', async () => {
    const result = await solve(await floating('a & !loose'), { goal: 'y' });
    expect([...result.solutions[0].neededUndriven.values()]).toEqual([0]);
    expect(result.notes.join()).toMatch(/needs loose at 0/);
  });

  test.each(['loose', '!loose'])('an answer that does without %s is preferred', async (loose) => {
    const result = await solve(await floating(`${loose} | (a & !b)`), { goal: 'y' });
    expect(result.solutions[0].neededUndriven.size).toBe(0);
  });

  test('no answer rests on an x', async () => {
    const result = await solve(await floating("a ? 1'bx : 1'b0"), { goal: 'y' });
    expect(result.verdict).toBe('unreachable');
    expect(result.notes.join()).toMatch(/only through an x/);
  });
});

test("bits that the goal does not need are don't-care, and the trace runs on until the outputs go quiet", async () => {
  const design = await designOf(PRINTER);
  const result = await solve(design, { goal: 'text == "Y"' });
  expect(bitsOf(design, result.solutions[0], 'd')).toBe('01011010------');
  const cut = await solve(design, { goal: 'text == "Y"', tail: 1 });
  expect(cut.solutions[0].stimulus.cycleCount).toBe(11);
});

test('assumptions that contradict each other are named as the cause', async () => {
  const result = await solve(await designOf(COUNTED), { goal: 'open', assumptions: ['en', '!en@3'] });
  expect(result.verdict).toBe('unreachable');
  expect(result.notes).toEqual(['No run at all satisfies the assumptions.']);
});

test('a stopped search is unknown, with the cycles that it covered', async () => {
  let polls = 0;
  const result = await solve(
    await designOf(COUNTED),
    { goal: 'open', reduce: false },
    { shouldStop: () => ++polls > 40 },
  );
  expect(result.verdict).toBe('unknown');
  expect(result.cyclesCovered).toBeGreaterThan(0);
  expect(result.cyclesCovered).toBeLessThanOrEqual(40);
});

test('the other engine confirms a verdict on request', async () => {
  const result = await solve(await designOf(COUNTED), { goal: 'open', crossCheck: true });
  expect(result.notes).toEqual(['Checked with z3, which agrees.']);
});

test('a false invariant fails its check', async () => {
  const { system } = poseProblem(await designOf(COUNTED), { goal: 'open' });
  const { session } = await Run.start({});
  for (const invariant of [TRUE, system.target, system.target ^ 1]) {
    expect(() => certify(unreduced(system), { invariant, depth: 0 }, session)).toThrow(FLAWED_PROOF);
  }
});

describe.skipIf(lacksShared)('competition problems', () => {
  test('the quick ones get their published verdicts and cycles', async () => {
    const rows = readFileSync(shared('corpus/aiger/expected.tsv'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const quick = rows.filter(([file, answer]) => file.startsWith('hwmcc08') || answer === 'unreachable');
    expect(quick.length).toBeGreaterThan(25);
    for (const [file, verdict, cycle] of quick) {
      const result = await solve(await designOf(shared('corpus/aiger', file)), {});
      expect(result, file).toMatchObject(cycle ? { verdict, cycle: Number(cycle) } : { verdict });
    }
  });
});
