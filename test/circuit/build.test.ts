import { describe, expect, test } from 'vitest';
import { gateType, storageType } from '../../src-main/cells/generic';
import { buildCircuit } from '../../src-main/circuit/build';
import { findClocking } from '../../src-main/circuit/clocking';
import { longestShiftChain } from '../../src-main/analysis/shift-chains';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { NET_ONE } from '../../src-main/netlist/netlist';
import { simulate, simulateWithRaces } from '../../src-main/sim/simulate';
import { runCircuit } from '../sim/run-circuit';
import { designOf, netsNamed } from '../support/designs';

const sky = 'sky130_fd_sc_hd__';

async function build(text, name = 'y', overrides?) {
  const { netlist, clocking } = await designOf(text, overrides);
  const nets = netsNamed(netlist, name);
  const circuit = buildCircuit(netlist, clocking, nets);
  const stimulusOf = (cycles) => ({ cycleCount: cycles.length, inputs: Uint8Array.from(cycles.join(''), Number) });
  const spelled = (values, cycles) =>
    cycles.map((_, cycle) => nets.map((net) => '01x'[values.get(net)[cycle]]).join(''));
  return {
    circuit,
    /** Each takes a word of input bits for each cycle. */
    encoded: (cycles, noise = 0) =>
      spelled(
        runCircuit(circuit, clocking, stimulusOf(cycles), () => noise),
        cycles,
      ),
    simulated: (cycles) => spelled(simulate(netlist, clocking, stimulusOf(cycles), nets), cycles),
    races: (cycles) =>
      simulateWithRaces(netlist, clocking, stimulusOf(cycles), []).races.map(
        ({ cell, cycle, kind }) => `${netlist.cellNames[cell]} ${cycle} ${kind}`,
      ),
  };
}

test('a clock gate leaves one register with an enable', async () => {
  const { circuit, encoded } = await build(`module m(input clk, rst_n, en, d, output y);
    ${sky}dlclkp_1 g (.CLK(clk), .GATE(en), .GCLK(gated));
    ${sky}dfrtp_1 f (.CLK(gated), .RESET_B(rst_n), .D(d), .Q(y)); endmodule`);
  expect(circuit.registers).toHaveLength(1);
  expect(encoded(['01', '11', '00', '10', '00'])).toEqual([...'00110']);
});

test('a second clock acts when it rises, and races with data that changes with it', async () => {
  const text = `module m(input clk, rst_n, other, d, output y);
    ${sky}dfrtp_1 f (.CLK(other), .RESET_B(rst_n), .D(d), .Q(y)); endmodule`;
  const { encoded, simulated, races } = await build(text, 'y', { clock: 'clk' });
  const cycles = ['01', '11', '10', '00', '10', '00', '11'];
  expect(encoded(cycles)).toEqual([...'0111001']);
  expect(simulated(cycles)).toEqual([...'0111001']);
  expect(races(cycles)).toEqual(['f 6 data']);
});

test('a pulse that logic may send to a clear is named', async () => {
  const { races } = await build(`module m(input clk, rst_n, a, b, output y);
    ${sky}dfrtp_1 f (.CLK(clk), .RESET_B(rst_n & (a | b)), .D(1'b1), .Q(y)); endmodule`);
  expect(races(['10', '11', '01', '11'])).toEqual([]);
  expect(races(['10', '11', '01', '10'])).toEqual(['f 3 glitch']);
});

test('a ripple counter that clears itself at 5 needs no noise', async () => {
  const stage = (bit, clock) =>
    `${sky}dfrtp_1 f${bit} (.CLK(${clock}), .RESET_B(keep), .D(!y[${bit}]), .Q(y[${bit}]));`;
  const { circuit, encoded } = await build(`module m(input clk, rst_n, output [2:0] y);
    wire keep = rst_n & !(y[2] & y[0]); ${stage(0, 'clk')} ${stage(1, '!y[0]')} ${stage(2, '!y[1]')} endmodule`);
  expect(circuit.noise).toEqual([]);
  expect(encoded(Array(7).fill(''))).toEqual(['000', '001', '010', '011', '100', '000', '001']);
});

test('latches in a loop are exact on two phases, and x only when both are open', async () => {
  const { encoded, simulated, races } = await build(
    `module m(input rst_n, a, b, output y);
      ${sky}dlrtp_1 first (.GATE(a), .RESET_B(rst_n), .D(!y), .Q(half));
      ${sky}dlrtp_1 second (.GATE(b), .RESET_B(rst_n), .D(half), .Q(y)); endmodule`,
    'y',
    { clock: 'none' },
  );
  const cycles = ['10', '01', '10', '01', '11'];
  expect(simulated(cycles)).toEqual([...'0110x']);
  expect([encoded(cycles, 0), encoded(cycles, 1)]).toEqual([[...'01100'], [...'01101']]);
  expect(races(cycles)).toContain('second 4 oscillation');
});

test('a bus is noise when it floats or is contended, and only then', async () => {
  const bus = (second) =>
    `module m(input a, b, on_a, on_b, output y); bufif1 (y, a, on_a); bufif1 (y, b, ${second}); endmodule`;
  const { encoded, simulated } = await build(bus('on_b'));
  const cycles = ['1010', '1001', '1111', '1011', '1100'];
  expect(simulated(cycles)).toEqual([...'101xx']);
  expect([encoded(cycles, 0), encoded(cycles, 1)]).toEqual([[...'10100'], [...'10111']]);
  expect((await build(bus('!on_a'))).circuit.noise).toEqual([]);
});

test('a fault blocks only the queries whose cone it is in', async () => {
  const text = `module m(input a, output y, looped, doubled, lost); assign y = !a;
    nand (looped, a, back); not (back, looped);
    not first (doubled, a); buf second (doubled, a);
    mystery u (.A(a), .Y(lost)); endmodule`;
  expect((await build(text)).encoded(['0'])).toEqual(['1']);
  await expect(build(text, 'looped')).rejects.toThrow('combinational loop');
  await expect(build(text, 'doubled')).rejects.toThrow('first and second');
  await expect(build(text, 'lost')).rejects.toThrow('mystery');
});

describe('a chain of 100,000', () => {
  const LENGTH = 100_000;

  function chain(type, pinsOf) {
    const builder = new NetlistBuilder('chain');
    const [clock, reset, input] = ['clk', 'rst_n', 'd'].map((name) => {
      const signal = builder.addSignal(name);
      builder.addPort(signal, 'input');
      return signal.nets[0];
    });
    let last = input;
    for (let index = 0; index < LENGTH; index++) {
      const next = builder.addNet(`n${index}`);
      builder.addCell(`c${index}`, type, [...pinsOf({ clock, reset, last, index }), next]);
      last = next;
    }
    const netlist = builder.finish();
    const [root, clocking] = [builder.finalNet(last), findClocking(netlist)];
    const stimulus = { cycleCount: 2, inputs: new Uint8Array(2 * clocking.freeInputs.length).fill(1) };
    const values = [...simulate(netlist, clocking, stimulus, [root]).get(root)];
    return { circuit: buildCircuit(netlist, clocking, [root]), values };
  }

  test('gates', () => {
    expect(chain(gateType('nand', 2), ({ reset, last }) => [reset, last]).values).toEqual([1, 1]);
  });

  test('flops that reset flushes', { timeout: 60_000 }, () => {
    const { circuit, values } = chain(storageType({ kind: 'flop' }), ({ clock, reset, last, index }) => [
      clock,
      index ? last : reset,
    ]);
    expect(circuit.registers.every(({ initial }) => initial === values[0])).toBe(true);
    expect(longestShiftChain(circuit)).toHaveLength(LENGTH);
  });

  test('flops that clock each other', { timeout: 60_000 }, () => {
    const type = storageType({ kind: 'flop', clear: 0 });
    expect(chain(type, ({ clock, reset, last, index }) => [index ? last : clock, NET_ONE, reset]).values).toEqual([
      0, 1,
    ]);
  });
});
