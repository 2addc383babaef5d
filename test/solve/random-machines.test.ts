import { describe, expect, test } from 'vitest';
import { findBound } from '../../src-main/solve/bound';
import { solve } from '../../src-main/solve/solve';
import { designOf } from '../support/designs';
import { ALL_INPUTS, modelOf, possibleCycles, randomMachine, succeeds } from './random-machine';

const MACHINES = Number(process.env.UNROLL_MACHINES ?? 240);

async function* machines(count, firstSeed) {
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const machine = randomMachine(seed);
    const design = await designOf(machine.verilog, { reset: 'none' });
    yield {
      ...machine,
      design,
      model: modelOf(machine),
      label: `seed ${seed}: ${JSON.stringify(machine.query)}\n${machine.verilog}`,
    };
  }
}

/** Every input of a solution as one number for each cycle, with `fill` choosing the don't-cares. */
function inputsOf({ stimulus }, cycles, fill) {
  const bit = (at) => (stimulus.dontCare[at] ? fill() : stimulus.inputs[at]);
  return Array.from(
    { length: cycles },
    (_, cycle) => bit(3 * cycle) | (bit(3 * cycle + 1) << 1) | (bit(3 * cycle + 2) << 2),
  );
}

describe('on random machines with enables, counters, unknown power-up and timed assumptions', () => {
  test.each([
    ['CaDiCaL', { engine: 'cadical' }, MACHINES],
    ['CaDiCaL without reductions', { engine: 'cadical', reduce: false }, MACHINES],
    ['z3', { engine: 'z3' }, MACHINES / 4],
    ['z3 without reductions', { engine: 'z3', reduce: false }, MACHINES / 8],
  ])('%s finds the verdict and cycle of exhaustive search', async (_, options, count) => {
    const verdicts = new Set();
    for await (const { design, query, model, label, pick } of machines(count, 1)) {
      const cycle = [...possibleCycles(model)].indexOf(true);
      const result = await solve(design, { ...query, ...options, timeoutSeconds: 20 });
      expect(result, label).toMatchObject(cycle < 0 ? { verdict: 'unreachable' } : { verdict: 'reached', cycle });
      verdicts.add(result.verdict);
      for (const fill of cycle < 0 ? [] : [() => 0, () => 1, () => pick(2)]) {
        const inputs = inputsOf(result.solutions[0], Math.max(cycle, model.horizon) + 1, fill);
        expect(succeeds(model, inputs, cycle), label).toBe(true);
      }
    }
    expect(verdicts).toEqual(new Set(['reached', 'unreachable']));
  });

  test('a bound and a fixed cycle are answered as exhaustive search does, and the proved earliest cycle is sound', async () => {
    for await (const { design, query, model, label, pick } of machines(MACHINES / 2, 100_000)) {
      const cycles = possibleCycles(model, true);
      const possible = Array.from({ length: 12 }, () => cycles.next().value);
      const at = pick(12);
      expect((await solve(design, { ...query, at })).verdict, `at ${at}, ${label}`).toBe(
        possible[at] ? 'reached' : 'not-within-bound',
      );
      const isWithin = possible.slice(0, at).includes(true);
      expect((await solve(design, { ...query, bound: at })).verdict, `bound ${at}, ${label}`).toBe(
        isWithin ? 'reached' : 'not-within-bound',
      );
      const { earliestCycle } = await findBound(design, query);
      expect(possible.slice(0, earliestCycle ?? 12), label).not.toContain(true);
    }
  });

  test('a complete list of solutions covers exactly the stimuli that work', async () => {
    let checked = 0;
    for await (const { design, query, model, label } of machines(MACHINES, 200_000)) {
      const cycle = [...possibleCycles(model)].indexOf(true);
      const length = Math.max(cycle, model.horizon) + 1;
      if (cycle < 0 || length > 4) continue;
      const { solutions, complete } = await solve(design, { ...query, solutionLimit: 5000 });
      expect(complete, label).toBe(true);
      const cubes = solutions.map((solution) => [
        inputsOf(solution, length, () => 0),
        inputsOf(solution, length, () => 1),
      ]);
      let stimuli = [[]];
      while (stimuli[0].length < length)
        stimuli = stimuli.flatMap((start) => ALL_INPUTS.map((inputs) => [...start, inputs]));
      const isListed = (stimulus) =>
        cubes.some(([low, high]) =>
          stimulus.every((inputs, now) => (inputs & low[now]) === low[now] && (inputs & ~high[now]) === 0),
        );
      expect(
        stimuli.find((stimulus) => isListed(stimulus) !== succeeds(model, stimulus, cycle)),
        label,
      ).toBeUndefined();
      checked++;
    }
    expect(checked).toBeGreaterThan(20);
  });
});
