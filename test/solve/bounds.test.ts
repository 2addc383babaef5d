import { describe, expect, test } from 'vitest';
import { findBound } from '../../src-main/solve/bound';
import { solve } from '../../src-main/solve/solve';
import { unrollingSize } from '../../src-main/solve/unrolling-size';
import { lacksShared, shared } from '../support/outside';
import { designOf } from '../support/designs';
import { COUNTED, HANDSHAKEN, PIPELINED, PRESCALED, PRINTER } from './locks';

test.each([
  ['an enabled counter', COUNTED, 101, /These 7 flops .* count 100 cycles with en at 1, and then open is registered/],
  ['a prescaler with a synchronous reset', PRESCALED, 401, /These 10 flops .* count 40\d cycles/],
  ['an LFSR behind a registered enable', PIPELINED, 64, /These 6 flops .* count 6\d cycles/],
  ['a down counter with a handshake and a restart', HANDSHAKEN, 301, /count 300 cycles with .*valid at 1/],
])('the earliest cycle of %s is proved from structure, and met', async (_, verilog, cycle, reason) => {
  const design = await designOf(verilog);
  const bound = await findBound(design, { goal: 'open' });
  expect(bound.earliestCycle).toBe(cycle);
  expect(bound.reasons.join('\n')).toMatch(reason);
  expect(await solve(design, { goal: 'open' })).toMatchObject({ verdict: 'reached', cycle });
});

test('timed assumptions move the bound', async () => {
  const query = { goal: 'open', assumptions: ['!en@10..16'] };
  const design = await designOf(COUNTED);
  expect((await findBound(design, query)).earliestCycle).toBe(108);
  expect(await solve(design, query)).toMatchObject({ verdict: 'reached', cycle: 108 });
});

test('a goal that structure rules out has no earliest cycle', async () => {
  const bound = await findBound(await designOf(COUNTED), { goal: 'count == 101' });
  expect(bound.earliestCycle).toBeNull();
});

test('a character that a chip never prints is unreachable, though only the data rules it out', async () => {
  const result = await solve(await designOf(PRINTER), { goal: 'text == "Z"' });
  expect(result).toMatchObject({ verdict: 'unreachable' });
});

test('a wrong bit makes a flag that only holds unreachable', async () => {
  const result = await solve(await designOf('resources/examples/vault.v'), {
    goal: 'success',
    assumptions: ['enable', 'key@0'],
  });
  expect(result).toMatchObject({ verdict: 'unreachable' });
});

describe.skipIf(lacksShared)('the real puzzle', () => {
  test('cannot be solved with one bit wrong', async () => {
    const query = { goal: 'success', assumptions: ['enable', 'I@5'], timeoutSeconds: 60 };
    expect((await solve(await designOf(shared('corpus/puzzle/puzzle.v')), query)).verdict).toBe('unreachable');
  });

  test.each([
    { signal: 'I', from: 0, to: 120, ones: 22 },
    { signal: 'O', from: 122, to: 125, prefix: '(*' },
  ])('keeps its bound under the flag constraint %j', async (flag) => {
    const design = await designOf(shared('corpus/puzzle/puzzle.v'));
    expect((await findBound(design, { goal: 'success', flags: [flag] })).earliestCycle).toBe(122);
  });

  test('never prints a Z', async () => {
    const result = await solve(await designOf(shared('corpus/puzzle/puzzle.v')), {
      goal: 'O == "Z"',
      timeoutSeconds: 60,
    });
    expect(result.verdict).toBe('unreachable');
  });

  test('has a warm-up whose unrolling has a variable for each net and cycle before reduction, and fewer after', async () => {
    const { plain, reduced } = await unrollingSize(
      await designOf(shared('corpus/puzzle/warmup/01_netlist.v')),
      { goal: 'S' },
      10,
    );
    expect(plain).toEqual({ netVariables: 840, freeInputs: 40, cellConstraints: 630 });
    expect(reduced.variables).toBeLessThan(200);
    expect(reduced.freeInputs).toBe(18);
  });
});
