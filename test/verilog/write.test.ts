import { describe, expect, test } from 'vitest';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { gateType, storageType } from '../../src-main/cells/generic';
import { writeVerilog } from '../../src-main/formats/verilog/write';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { LIBERTY } from '../formats/samples';
import { behaviour, load, read, scratch, yosys } from '../formats/support';
import { lacks } from '../support/outside';
import { randomNetlist } from '../support/random-netlist';
import { DIALECTS } from './samples';
import { expectIcarusAgrees } from './support';

const readBack = (netlist, userSignals?) => read('written.v', writeVerilog(netlist, userSignals));
const waves = (netlist) =>
  Object.values(behaviour(netlist, { clock: netlist.ports.find(({ name }) => name === 'clk')?.name }));

async function expectAllAgree(netlist) {
  const file = scratch('written.v', writeVerilog(netlist));
  yosys(`read_verilog ${file}; hierarchy -check -auto-top; proc`);
  expectIcarusAgrees([file], netlist);
  expect(waves(await load(file))).toEqual(waves(netlist));
}

describe.skipIf(lacks('iverilog', 'yosys'))('Yosys, Icarus and our reader take', () => {
  test.each(Object.entries(DIALECTS))('%s', async (_, text) => expectAllAgree(await read('a.v', text)));

  test('cells from a Liberty file', async () => {
    const text = `module top (input clk, a, b, c, output p, r, s, q, output [1:0] y);
      SPELLINGS g (.A(a), .B(b), .C(c), .P(p), .R(r), .S(s)); WIDE w (.A({a, b}), .B0(b), .B1(c), .Y(y));
      BOTH f (.CK(clk), .D(a), .E(b), .R(c), .S(q0), .Q(q)); assign q0 = 0; endmodule`;
    const netlist = await read('a.v', text, { libs: [scratch('own.lib', LIBERTY)] });
    await expectAllAgree(netlist);
    expect((await readBack(netlist)).cellNames).toEqual(netlist.cellNames);
  });

  test('hostile names', async () => {
    const names = [
      '<img src=x>',
      '<img_src=x>',
      '$end',
      'wire',
      'a"b',
      'a\nb',
      '`define',
      'u//v',
      '/*',
      '(*',
      'a\\',
      '',
      '__proto__',
      'größe',
      '1',
      'o[0]',
    ];
    const builder = new NetlistBuilder('end module');
    const [clock, input, output] = [
      builder.addSignal('clk'),
      builder.addSignal('i'),
      builder.addSignal('o', { left: 0, right: 0 }),
    ];
    builder.addPort(clock, 'input');
    builder.addPort(input, 'input');
    builder.addPort(output, 'output');
    const last = names.reduce((from, name, index) => {
      const [to] = builder.addSignal(name).nets;
      if (index % 2) builder.addCell(name, gateType('not'), [from, to]);
      else builder.addCell(name, storageType({ kind: 'flop' }), [clock.nets[0], from, to]);
      return to;
    }, input.nets[0]);
    builder.addCell('last', gateType('buf'), [last, output.nets[0]]);
    await expectAllAgree(builder.finish());
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('random netlist %i reads back alike', async (seed) => {
  const netlist = randomNetlist(seed, { oddClocking: 0.4 });
  expect(waves(await readBack(netlist))).toEqual(waves(netlist));
});

test('library cells and names are kept', async () => {
  const netlist = await load('resources/examples/adder_lock.v');
  const again = await readBack(netlist);
  for (const key of ['ports', 'signals', 'netNames', 'cellNames', 'pins', 'types'])
    expect(again[key]).toEqual(netlist[key]);
  expect(again.types[0]).toBe(builtinLibrary.find(again.types[0].name));
});

test("the user's names take the place of the design's", async () => {
  const netlist = await load('resources/examples/toy.v');
  const nets = ['before_last', 'last'].map((name) => netlist.netNames.indexOf(name));
  const text = writeVerilog(netlist, [{ name: 'my history', nets }]);
  expect(text).toContain('wire [1:0] my_history;');
  expect(text).toContain('.D(my_history[0]), .RESET_B(rst_n), .Q(my_history[1])');
  expect(waves(await read('a.v', text))).toEqual(waves(netlist));
});
