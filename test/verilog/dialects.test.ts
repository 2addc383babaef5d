import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { loadFile } from '../../src-main/formats/load';
import { cellPosition, netPosition, typeOf } from '../../src-main/netlist/netlist';
import { behaviour, load, read, refusal, scratch } from '../formats/support';
import { lacks, lacksShared, shared } from '../support/outside';
import { DIALECTS } from './samples';
import { expectIcarusAgrees } from './support';

const portsOf = ({ ports }) => ports.map(({ direction, name }) => `${direction} ${name}`).join(', ');
const messagesOf = ({ problems }) => problems.map(({ message, position }) => `${position.line}: ${message}`);
const withoutYosys = { onProgress: (activity) => expect(activity).not.toContain('Yosys') };

describe.skipIf(lacks('iverilog'))('agrees with Icarus on', () => {
  test.each(Object.entries(DIALECTS))('%s', async (_, text) => {
    const netlist = await read('dialect.v', text, withoutYosys);
    expect(netlist.problems).toEqual([]);
    expectIcarusAgrees([scratch('dialect.v', text)], netlist);
  });
});

test.each(Object.entries(DIALECTS))('a byte-order mark and CRLF change nothing in %s', async (_, text) => {
  expect(await read('a.v', `\ufeff${text.replaceAll('\n', '\r\n')}\x1a`)).toEqual(await read('a.v', text));
});

test('a plain assign joins nets, and a gate written as an assign is one cell', async () => {
  const netlist = await read(
    'a.v',
    'module m (input a, b, c, output y);\nwire n;\nassign y = n, n = ~(a & b & c);\nendmodule',
  );
  expect(netlist.netNames.slice(3)).toEqual(['a', 'b', 'c', 'y']);
  expect(netlist.types.map(({ name }) => name)).toEqual(['nand3']);
  expect(cellPosition(netlist, 0)).toEqual({ file: 'a.v', line: 3, column: 19 });
});

test.each([
  ['assign y = a, y = b;', 'driven by an input port and'],
  ["assign y = 1'b0, y = 1'b1;", 'driven by a constant and'],
  ["assign a = 1'b0, y = a;", 'driven by an input port and'],
])('%s is a net with two drivers', async (body, message) => {
  const netlist = await read('a.v', `module m (input a, b, output y); ${body} endmodule`);
  expect(messagesOf(netlist).join()).toContain(message);
});

test('a value does not flow back through an assign', async () => {
  const netlist = await read(
    'a.v',
    'module m (input a, output y, z); wire loose, n; not (n, a); assign y = loose, z = loose, y = n; endmodule',
  );
  expect(behaviour(netlist, { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '10', z: 'xx' });
});

test('a supply input may be tied inside, as Qflow does', async () => {
  const netlist = await read(
    'a.v',
    `module m (vdd, gnd, a, y); input vdd, gnd, a; output y; wire vdd = 1'b1; wire gnd = 1'b0;
      NAND2X1 g (.vdd(vdd), .gnd(gnd), .A(a), .B(vdd), .Y(y)); endmodule`,
  );
  expect(portsOf(netlist)).toBe('input a, output y');
  expect(behaviour(netlist, { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '10' });
});

test('supplies are constants, and other inouts get a direction', async () => {
  const netlist = await read(
    'a.v',
    `module inner (input hi, lo, a, output y);
      sky130_fd_sc_hd__nand2_1 g (.VPWR(hi), .VGND(lo), .A(a), .B(hi), .Y(y)); endmodule
    module m (input rail, inout VGND, inout vccd1, input GND, input VDD, inout sense, inout pad, output y);
      inner u (rail, VGND, sense, pad); assign y = VDD; endmodule`,
  );
  expect(portsOf(netlist)).toBe('input VDD, input sense, output pad, output y');
  expect(behaviour(netlist, { cycles: 2, inputs: { sense: '01' } }).pad).toBe('10');
});

test('initial values come from declarations, initial blocks and attributes', async () => {
  const netlist = await read(
    'a.v',
    String.raw`module m (input clk, d, output [3:0] q, output fixed);
      (* init = 1'h1 *) wire n; reg a = 0, b, c, never = 1, copy = 1; always @* copy = c;
      initial begin b = 1; c = 1'bx; end
      sky130_fd_sc_hd__dfxbp_1 f (.CLK(clk), .D(d), .Q(q[3]), .Q_N(n));
      always @(posedge clk) {a, b, c} <= {3{d}};
      assign q[2:0] = {a, b, c}, fixed = never; endmodule`,
  );
  expect(Object.values(behaviour(netlist, { cycles: 1 })).join('')).toBe('001x1');
});

test('a module that models a cell is one cell, with its initial value', async () => {
  const text = `module ff (input c, d, output reg q = 1); always @(posedge c) q <= ~d; endmodule
    module m (input clk, d, output q); ff stage (clk, d, q); endmodule`;
  const netlist = await read('a.v', text);
  expect(netlist.cellNames).toEqual(['stage']);
  expect(behaviour(netlist, { cycles: 3, inputs: { d: '101' } })).toEqual({ q: '101' });
});

test("Yosys's one-bit cells are known", async () => {
  const netlist = await read(
    'a.v',
    String.raw`module m (input c, d, output q); \$_DFF_P_ f (.C(c), .D(d), .Q(q)); endmodule`,
  );
  expect(behaviour(netlist, { cycles: 3, inputs: { d: '101' } })).toEqual({ q: 'x10' });
});

test('unknown cells and pins are problems, and hide no others nor add any', async () => {
  const netlist = await read(
    'a.v',
    `module m (input a, output y, z, w);
      sky130_fd_sc_hd__nadn2_1 g (.A(a), .B(a), .Y(y));
      sky130_fd_sc_hd__inv_1 h (.A(a), .X(z)); endmodule`,
  );
  expect(messagesOf(netlist)).toEqual([
    expect.stringMatching(
      /^2: Cell sky130_fd_sc_hd__nadn2_1 is not known. Did you mean sky130_fd_sc_hd__nand2_1.*--lib/,
    ),
    expect.stringMatching(/^3: sky130_fd_sc_hd__inv_1 has no pin X.* Its pins are A and Y/),
    expect.stringMatching(/^1: Nothing drives net w/),
  ]);
});

describe('a module with the name of a built-in cell', () => {
  const typeUsed = async (definition) => {
    const netlist = await read('a.v', `${definition} module m (input a, b, output y); NAND2X1 g (y, a, b); endmodule`);
    return [
      typeOf(netlist, 0) === builtinLibrary.find('NAND2X1'),
      behaviour(netlist, { cycles: 4, inputs: { a: '0011', b: '0101' } }).y,
    ];
  };
  const header = 'module NAND2X1 (output Y, input A, B);';

  test('gives way if it is empty or does the same', async () => {
    expect(await typeUsed(`${header} endmodule`)).toEqual([true, '1110']);
    expect(await typeUsed(`${header} and (n, A, B); not (Y, n); endmodule`)).toEqual([true, '1110']);
  });

  test('wins if it differs', async () => {
    expect(await typeUsed(`${header} nor (Y, A, B); endmodule`)).toEqual([false, '1000']);
    expect(await typeUsed('module NAND2X1 (output Z, input A, B); xor (Z, A, B); endmodule')).toEqual([false, '0110']);
    const table = 'primitive t (y, a, b); output y; input a, b; table 00:1; 01:0; 10:0; 11:1; endtable endprimitive';
    expect(await typeUsed(`${table} ${header} t (Y, A, B); endmodule`)).toEqual([false, '1001']);
  });
});

describe('the top module', () => {
  const text = `module spare (input a, output y); not (y, a); endmodule
    module leaf (input [1:0] a, output y); and (y, a[0], a[1]); endmodule
    module chip (input [1:0] a, output y); leaf l (a, y); endmodule
    module bench; reg [1:0] a; chip c (a, y); initial begin #1 $display("endmodule"); forever #2.5 a++; end endmodule`;

  test('is the design under the test bench', async () => {
    const { netlist, tops } = await loadFile({ file: 'a.v', text, ...withoutYosys });
    expect([netlist.name, tops]).toEqual(['chip', ['chip', 'spare', 'leaf']]);
  });

  test('can be chosen', async () => {
    expect((await read('a.v', text, { top: 'leaf' })).name).toBe('leaf');
    expect(await refusal(read('a.v', text, { top: 'laef' }))).toContain('Did you mean leaf?');
  });
});

test('included files and libraries keep their own positions', async () => {
  mkdirSync(scratch('parts'), { recursive: true });
  const included = scratch('parts/body.vh', '\n  wire n; both g (n, a, a);');
  const library = scratch('cells.v', 'module both (output y, input a, b); and (y, a, b); endmodule');
  const file = scratch('whole.v', 'module m (input a, output y);\n`include "parts/body.vh"\n not (y, n); endmodule');
  const netlist = await load(file, { libs: [library] });
  expect(netlist.name).toBe('m');
  expect([
    cellPosition(netlist, 0),
    cellPosition(netlist, 1),
    netPosition(netlist, netlist.netNames.indexOf('n')),
  ]).toEqual([
    { file: included, line: 2, column: 11 },
    { file, line: 3, column: 2 },
    { file: included, line: 2, column: 8 },
  ]);
});

describe.skipIf(lacksShared)('in the corpus', () => {
  test('a flop made of switches is a flop', async () => {
    const netlist = await load(shared('corpus/classic/s298.v'));
    expect(netlist.cellNames.filter((_, cell) => typeOf(netlist, cell).storage?.kind === 'flop')).toHaveLength(14);
  });

  test.each([
    ['sky130_i2c_bert', ['sky130hd/primitives.v.gz', 'sky130hd/sky130_fd_sc_hd.v.gz']],
    ['ihp_mole99', ['sg13g2/sg13g2_udp.v.gz', 'sg13g2/sg13g2_stdcell.derived.v.gz']],
    ['gf180_all_cells', ['gf180mcu/gf180mcu_fd_sc_mcu7t5v0.derived.v.gz']],
  ])("the vendor's models change nothing in %s", async (design, models) => {
    const file = shared('corpus/tapeout', design, 'netlist.v.gz');
    const libs = models.map((model) => shared('corpus/cells', model));
    const [plain, modelled] = [await load(file), await load(file, { libs, ...withoutYosys })];
    expect(modelled.types.filter((type) => !plain.types.includes(type)).map(({ name }) => name)).toEqual([]);
    expect(modelled.pins).toEqual(plain.pins);
  });
});
