import { expect, test } from 'vitest';
import { solve } from '../../src-main/solve/solve';
import { designOf } from '../support/designs';
import { bitsOf } from './solution-bits';

const pad = (extra) => `module m (input clk, input talk, inout sda, output reg heard_low = 0);
  assign sda = talk ? 1'b1 : 1'bz;
  always @(posedge clk) heard_low <= !sda;
  ${extra}
endmodule`;

test.each([
  ['as it is', ''],
  ['with a pull-up', 'pullup (sda);'],
  ['read through Yosys', 'function f(input a); f = a; endfunction wire spare = f(talk);'],
])('the outside drives a two-way pin while the design lets go of it: %s', async (_, extra) => {
  const design = await designOf(pad(extra));
  const result = await solve(design, { goal: 'heard_low', tail: 0 });
  expect(result).toMatchObject({ verdict: 'reached', cycle: 1 });
  expect(['talk', 'sda_in'].map((name) => bitsOf(design, result.solutions[0], name))).toEqual(['0-', '0-']);
  expect((await solve(design, { goal: 'heard_low', assumptions: ['talk'] })).verdict).toBe('unreachable');
});

test.each([
  ['nested choices', "assign bus = s == 0 ? a : s == 1 ? 1'b1 : 1'bz;"],
  ['a constant first', "assign bus = s == 1 ? 1'b1 : s == 0 ? a : 1'bz;"],
  ['a case', "reg r; always @* case (s) 0: r = a; 1: r = 1; default: r = 1'bz; endcase assign bus = r;"],
])('a z passes through %s in behavioural code', async (_, driver) => {
  const design = await designOf(`module m (input [1:0] s, input a, input c, output bus);
    function same(input v); same = v; endfunction
    ${driver}
    assign bus = s == 2 ? same(c) : 1'bz;
  endmodule`);
  const verdictOf = async (goal) => (await solve(design, { goal })).verdict;
  for (const goal of ['bus && s == 0', 'bus && s == 1', 'bus && s == 2'])
    expect(await verdictOf(goal), goal).toBe('reached');
  for (const goal of ['!bus && s == 1', 'bus && s == 2 && !c', 'bus && s == 3'])
    expect(await verdictOf(goal), goal).toBe('unreachable');
});
