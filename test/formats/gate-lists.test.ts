import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readBytes } from '../../src-main/base/read-file';
import { parseExpression } from '../../src-main/expression/parse';
import { scopeOf } from '../../src-main/expression/scope';
import { loadFile } from '../../src-main/formats/load';
import { portsOf } from '../layout/support';
import { lacks, lacksShared, shared } from '../support/outside';
import { ASCII_AIGER, BENCH, BLIF, LIBERTY, VCD, YOSYS_JSON } from './samples';
import { abc, behaviour, converted, load, read, refusal, scratch, startingAtZero, yosys } from './support';

describe('BLIF', () => {
  test('gives hierarchy, library cells, constants, wide tables and first values', async () => {
    const netlist = await read('a.blif', BLIF);
    expect(portsOf(netlist)).toEqual([
      'input a[1:0]',
      'input carry',
      'input clk',
      'output sum[1:0]',
      'output held',
      'output one',
      'output wide',
    ]);
    expect(netlist.cellNames).toContain('low.s_gate');
    expect(netlist.problems).toEqual([]);
    expect(behaviour(netlist, { cycles: 4, inputs: { 'a[1]': '0110', 'a[0]': '0101', carry: '1101' } })).toEqual({
      'sum[1]': '0011',
      'sum[0]': '1000',
      held: '0101',
      one: '1111',
      wide: '0011',
    });
  });

  test("knows Yosys's constants where the file leaves them out", async () => {
    const netlist = await read('a.blif', '.outputs x y z\n.conn $undef x\n.names $true y\n1 1\n.conn $false z');
    expect(behaviour(netlist, { cycles: 1 })).toEqual({ x: 'x', y: '1', z: '0' });
  });

  test('takes cells from a Verilog library', async () => {
    const libs = [scratch('cells.v', 'module FLIP (input A, output Y); assign Y = ~A; endmodule')];
    const netlist = await read('a.blif', '.inputs a\n.outputs y\n.gate FLIP A=a Y=y', { libs });
    expect(behaviour(netlist, { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '10' });
  });

  test.each([
    ['.gate NAND2X1 A=a C=a Y=y', 'unknown-pin', /no pin C/],
    ['.gate NANDX1 A=a Y=y', 'unknown-cell', /NANDX1.*Did you mean NAND2X1.*--lib/],
    ['.names y\n1\n.names y', 'several-drivers', /y is tied to both/],
  ])('lists the problem of %j', async (text, kind, message) => {
    const [problem] = (await read('a.blif', `.inputs a\n.outputs y\n${text}`)).problems;
    expect(problem).toMatchObject({ kind, message: expect.stringMatching(message), position: { file: 'a.blif' } });
  });
});

test('a bench file gets a clock, and may list an input as an output', async () => {
  const netlist = await read('toggle.bench', BENCH);
  expect(netlist.name).toBe('toggle');
  expect(netlist.netNames[netlist.conventions.clock]).toBe('clock');
  expect(behaviour(netlist, { cycles: 4, inputs: { t: '0101', u: '1001' } })).toEqual({
    q: '0110',
    u_out: '1001',
    picked: '0011',
  });
});

test('a net that has a number for a name is not taken for that number', async () => {
  const scope = scopeOf(await read('c.bench', 'INPUT(1)\nOUTPUT(22)\n22 = NOT(1)'));
  expect(parseExpression('22', scope).nets).toEqual(scope.find('22').nets);
  expect(await refusal(() => parseExpression('!22', scope))).toMatch(/:1:2: 22 is a number here/);
});

test.each([
  ['a.blif', '.names a b y\n1 1', /^a.blif:2:1: Expected a row/],
  ['a.blif', '.names a y\n1 1\n0 0', /^a.blif:3:1: .* all give 1/],
  ['a.blif', '.model m\n  .latch a b as c', /^a.blif:2:3: Expected .latch/],
  ['a.blif', '.model m\n.subckt m', /^a.blif:2:1: Module m holds an instance of itself/],
  ['a.blif', '# nothing', /holds no design/],
  ['a.bench', 'INPUT(a)\ny = NADN(a, a)', /^a.bench:2:1: There is no gate NADN.*NAND/],
  ['a.bench', 'y = MUX(s, a, b)', /Tools disagree/],
  ['a.bench', 'y = AND(a, b', /^a.bench:1:1: Expected INPUT/],
  ['a.lib', LIBERTY, /a cell library, not a design/],
  ['a.vcd', VCD, /a waveform, not a design/],
  ['a.txt', 'Dear reader', /not known. Unroll opens .v, .json/],
])('%s refuses %j', async (file, text, message) => {
  expect(await refusal(read(file, text))).toMatch(message);
});

test.each([
  ['BLIF', 'blif', BLIF],
  ['ISCAS bench', 'bench', BENCH],
  ['ASCII AIGER', 'aag', ASCII_AIGER],
  ['Yosys JSON', 'json', YOSYS_JSON],
])('%s is the same however it was saved or named', async (format, extension, text) => {
  const expected = behaviour(await read(`a.${extension}`, text));
  const windows = `\ufeff${text.replaceAll('\n', ' \r\n').trimEnd()}`;
  for (const file of [scratch(`A.${extension.toUpperCase()}.gz`, gzipSync(windows)), scratch('download', windows)]) {
    const loaded = await loadFile({ file });
    expect(loaded.format).toBe(format);
    expect(behaviour(structuredClone(loaded).netlist)).toEqual(expected);
  }
});

describe.skipIf(lacksShared)('the forms of a classic circuit', () => {
  const classic = (name) => shared('corpus/classic', name);

  test.each(['s27.*', 's298.*', 's5378.*', 's38417.*.gz'])('%s behave alike', async (pattern) => {
    const [bench, ...others] = await Promise.all(
      ['bench', 'blif', 'v'].map((form) => load(classic(pattern.replace('*', form)))),
    );
    const expected = behaviour(startingAtZero(bench), { cycles: 200 });
    expect(Object.values(expected).join()).toMatch(/^[01,]*01[01,]*$/);
    for (const other of others) expect(behaviour(startingAtZero(other), { cycles: 200 })).toEqual(expected);
  });

  test.skipIf(lacks('yosys', 'yosys-abc')).each(['s298.blif', 's5378.blif', 'b12.blif'])(
    '%s is proved by ABC to be what we write, directly and through Yosys',
    async (name) => {
      const original = scratch(name, readBytes(classic(name)));
      const netlist = await load(original);
      const files = [await converted(netlist, 'ours.aig')];
      for (const [command, file] of [
        ['read_json', 'ours.json'],
        ['read_verilog', 'ours.v'],
        ['read_aiger', 'ours.aag'],
      ]) {
        yosys(
          `${command} ${await converted(netlist, file)}; proc; flatten; techmap; opt_clean; write_blif ${file}.blif`,
        );
        const withoutClock = readFileSync(scratch(`${file}.blif`), 'utf8').replace(/ (re )?clock\b/g, '');
        files.push(scratch(`${file}.blif`, withoutClock));
      }
      for (const file of files) expect(abc(`dsec ${original} ${file}`), file).toContain('Networks are equivalent');
    },
  );

  test.skipIf(lacks('yosys-abc'))('as ABC writes them behave alike', async () => {
    abc(
      `read ${classic('s298.blif')}; strash; write_aiger -s abc.aig; if -K 5; write_blif abc.blif; write_bench abc.bench`,
    );
    const expected = behaviour(await load(classic('s298.blif')));
    for (const form of ['aig', 'blif', 'bench'])
      expect(behaviour(await load(scratch(`abc.${form}`))), form).toEqual(expected);
  });
});
