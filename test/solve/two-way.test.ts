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
