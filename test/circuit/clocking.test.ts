import { describe, expect, test } from 'vitest';
import { X } from '../../src-main/cells/logic';
import { findClocking } from '../../src-main/circuit/clocking';
import { simulate } from '../../src-main/sim/simulate';
import { designOf, netsNamed } from '../support/designs';

const flop = (q, d, clock = 'clk') => `DFFPOSX1 f_${q} (.CLK(${clock}), .D(${d}), .Q(${q}));`;
const cleared = (q, d, reset, clock = 'clk') =>
  `sky130_fd_sc_hd__dfrtp_1 f_${q} (.CLK(${clock}), .RESET_B(${reset}), .D(${d}), .Q(${q}));`;
const module = (inputs, body) => `module m(input ${inputs}, output y); wire h; ${body} endmodule`;

async function found(text, overrides?) {
  const { netlist, clocking } = await designOf(text, overrides);
  const { clock, reset } = clocking;
  return `${netlist.netNames[clock] ?? 'none'} ${reset ? `${netlist.netNames[reset.net]}=${reset.activeLevel}` : 'none'}`;
}

describe('finding the clock and the reset', () => {
  test.each([
    ['by their pins, whatever their names', 'a, b, c', cleared('y', 'a', 'b', 'c'), 'c b=0'],
    ['in a bus', '[2:0] io', cleared('y', 'io[0]', '!io[1]', 'io[2]'), 'io[2] io[1]=1'],
    ['not taking a gate for the clock', 'clk_en, clk, d', flop('y', 'd', 'clk & clk_en'), 'clk none'],
    [
      'through a divider',
      'sel, c, d',
      flop('h', '!h', 'c') + flop('a', 'd', 'h & sel') + flop('y', 'a', 'h & sel'),
      'c none',
    ],
    ['through logic, if named', 'clk, Reset, d', flop('y', 'd & !Reset'), 'clk Reset=1'],
    ['at the level that works, against its name', 'clk, rst, d', flop('y', 'd & rst'), 'clk rst=0'],
    ['not through logic, if not named', 'clk, first, d', flop('y', 'd & first'), 'clk none'],
    ['not if it forces nothing', 'clk, rst, d', flop('y', 'd ^ rst'), 'clk none'],
    ['by pins, where both levels give constants', 'clk, rst', cleared('y', "1'b1", 'rst'), 'clk rst=0'],
    ['by speed, where both levels give constants', 'clk, rst', flop('a', 'rst') + flop('y', 'a & rst'), 'clk rst=0'],
    ['through a synchroniser', 'clk, r, d', flop('a', 'r') + flop('b', 'a') + cleared('y', 'd', 'b'), 'clk r=0'],
    ['the one that clears most', 'clk, a, b, d', cleared('p', 'd', 'a & b') + cleared('y', 'p', 'b'), 'clk b=0'],
    ['by pins before a command that clears as many', 'clk, rst, go, d', cleared('y', 'd & !rst', 'go'), 'clk go=0'],
    ['by the plainer name', 'clk, soft_rst, rst, d', flop('y', 'd & !rst & !soft_rst'), 'clk rst=1'],
    ['neither, in plain logic', 'clk, rst', 'assign y = clk & rst;', 'none none'],
  ])('%s', async (_, inputs, body, expected) => {
    expect(await found(module(inputs, body))).toBe(expected);
  });

  test('overrides', async () => {
    const text = module('clk, rst_n, input [1:0] d', cleared('y', 'd[0]', 'rst_n'));
    expect(await found(text, { clock: 'd[1]', reset: 'rst_n=1' })).toBe('d[1] rst_n=1');
    expect(await found(text, { reset: 'rst_n' })).toBe('clk rst_n=0');
    expect(await found(text, { clock: 'none', reset: 'none' })).toBe('none none');
    const { netlist } = await designOf(text);
    expect(() => findClocking(netlist, { clock: 'clck' })).toThrow('Did you mean clk?');
    expect(() => findClocking(netlist, { reset: 'd=0' })).toThrow('such as d[1]');
    expect(() => findClocking(netlist, { clock: 'clk', reset: 'clk=0' })).toThrow('both');
  });
});

describe('the state after reset', () => {
  async function firstValue(inputs, body) {
    const { netlist, clocking } = await designOf(module(`clk, rst_n, ${inputs}`, body), { reset: 'rst_n=0' });
    const [y] = netsNamed(netlist, 'y');
    const stimulus = { cycleCount: 1, inputs: new Uint8Array(clocking.freeInputs.length) };
    return simulate(netlist, clocking, stimulus, [y]).get(y)[0];
  }

  test.each([
    ['follows a reset flop', cleared('a', 'd', 'rst_n') + flop('b', '!a') + flop('y', 'b'), 1],
    ['is unknown behind a free input', flop('y', 'd'), X],
    ['is unknown in a free-running flop', flop('y', '!y'), X],
    ['is known where the reset is spread through logic', flop('y', '(y & d) ^ (y & (d ^ rst_n))'), 0],
    ['is known behind a divider in any phase', flop('h', '!h') + flop('y', 'd & rst_n', 'h'), 0],
    ['is the declared one where reset has no say', "reg r = 1'b1; always @(posedge clk) r <= d; assign y = r;", 1],
    ['is not the declared one where it has', "reg r = 1'b1; always @(posedge clk) r <= d & rst_n; assign y = r;", 0],
  ])('%s', async (_, body, expected) => {
    expect(await firstValue('d', body)).toBe(expected);
  });
});
