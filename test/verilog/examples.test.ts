import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findClocking } from '../../src-main/circuit/clocking';
import { solve } from '../../src-main/solve/solve';
import { load } from '../formats/support';

const examples = JSON.parse(readFileSync('resources/examples/index.json', 'utf8'));
const goalOf = (name) => examples.find(({ file }) => name.endsWith(file)).goal;

test.each([
  ['toy.v', 2],
  ['adder_lock.v', 12],
  ['source/adder_lock.v', 12],
  ['vault.v', 156],
  ['source/vault.v', 156],
])('%s has one answer, in cycle %i', { timeout: 60_000 }, async (name, cycle) => {
  const netlist = await load(`resources/examples/${name}`);
  const result = await solve({ netlist, clocking: findClocking(netlist) }, { goal: goalOf(name), solutionLimit: 2 });
  expect(result).toMatchObject({ verdict: 'reached', cycle, complete: true, solutions: { length: 1 } });
});
