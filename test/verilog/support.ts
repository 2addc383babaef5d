import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { writtenNames } from '../../src-main/formats/verilog/write';
import { bitName } from '../../src-main/netlist/netlist';
import { behaviour, scratch } from '../formats/support';
import { dice } from '../support/random-netlist';

const bitNames = (ports) => ports.flatMap((port) => port.nets.map((_, place) => bitName(port, place)));

const freeInputs = ({ ports }) => ports.filter(({ name, direction }) => direction === 'input' && name !== 'clk');

const outputsOf = ({ ports }) => ports.filter(({ direction }) => direction === 'output');

/** Each output bit's values in Icarus, where `files` define the netlist's module. The clock is `clk`. */
function inIcarus(files, netlist, inputs, cycles) {
  const names = writtenNames(netlist);
  const [inputBits, outputBits] = [freeInputs(netlist), outputsOf(netlist)].map(bitNames);
  const used = { input: 0, output: 0 };
  const connections = netlist.ports.map(({ name, direction, nets }, index) => {
    if (name === 'clk') return '.clk(clk)';
    const part = `${direction}s[${used[direction]} +: ${nets.length}]`;
    used[direction] += nets.length;
    return `.${names.ports[index]}(${part})`;
  });
  const steps = Array.from({ length: cycles }, (_, cycle) => {
    const word = inputBits.map((name) => inputs[name][cycle]).join('');
    return `#5 inputs = 'b${word}; #5 $display("%b", outputs); clk = 1; #5 clk = 0;`;
  });
  const bench = `module outer_bench;
    reg clk = 0; reg [0:${inputBits.length - 1}] inputs; wire [0:${outputBits.length - 1}] outputs;
    ${names.module} it (${connections.join(', ')});
    initial begin ${steps.join('\n')} end
  endmodule`;
  const options = ['-g2012', '-s', 'outer_bench', '-o', scratch('bench.vvp')];
  execFileSync('iverilog', [...options, ...files, scratch('bench.v', bench)], { stdio: 'pipe' });
  const rows = execFileSync('vvp', [scratch('bench.vvp')], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return Object.fromEntries(outputBits.map((name, place) => [name, rows.map((row) => row[place]).join('')]));
}

/** Wherever Icarus gives 0 or 1, the netlist must give the same. Most of what Icarus gives must be 0 or 1. */
export function expectIcarusAgrees(files, netlist, { cycles = 48, seed = 1, describe = (name) => name } = {}) {
  const { below } = dice(seed);
  const wave = () => Array.from({ length: cycles }, () => below(2)).join('');
  const inputs = Object.fromEntries(bitNames(freeInputs(netlist)).map((name) => [name, wave()]));
  const clock = netlist.ports.some(({ name }) => name === 'clk') ? 'clk' : undefined;
  const ours = behaviour(netlist, { cycles, inputs, clock });
  const theirs = inIcarus(files, netlist, inputs, cycles);
  for (const [name, expected] of Object.entries(theirs)) {
    const masked = expected.replace(/[xz]/g, (_, cycle) => ours[name][cycle]);
    expect(ours[name], describe(name)).toBe(masked);
  }
  const all = Object.values(theirs).join('');
  expect(all.replace(/[xz]/g, '').length).toBeGreaterThan(all.length / 2);
}

/** With this in it, a module is beyond what is read without Yosys. */
export const NEEDS_SYNTHESIS = 'generate endgenerate';
