import { describe, expect, test } from 'vitest';
import { read, scratch } from '../formats/support';
import { lacks } from '../support/outside';
import { randomAssigns, randomProcesses } from './random-verilog';
import { expectIcarusAgrees, NEEDS_SYNTHESIS } from './support';

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);

describe.skipIf(lacks('iverilog')).each([
  ['directly', '', 250],
  ['through Yosys', NEEDS_SYNTHESIS, 60],
])('random Verilog, read %s, agrees with Icarus', (_, more, count) => {
  async function load(text) {
    let usedYosys = false;
    const netlist = await read('random.v', text, {
      onProgress: (activity) => (usedYosys ||= activity.includes('Yosys')),
    });
    expect(usedYosys).toBe(more !== '');
    expect(netlist.problems).toEqual([]);
    return netlist;
  }

  test.each(seeds)('in expressions, seed %i', { timeout: 60_000 }, async (seed) => {
    const { text, texts } = randomAssigns(seed, count, more);
    const describe = (name) => `${name} = ${texts[parseInt(name.slice(1))]}`;
    expectIcarusAgrees([scratch('random.v', text)], await load(text), { seed, describe });
  });

  test.each(seeds)('in always blocks, seed %i', { timeout: 60_000 }, async (seed) => {
    const text = randomProcesses(seed, count / 5, more);
    const describe = (name) => `${name}: ${text.split('\n')[parseInt(name.slice(1)) + 1]}`;
    expectIcarusAgrees([scratch('random.v', text)], await load(text), { seed, describe });
  });
});
