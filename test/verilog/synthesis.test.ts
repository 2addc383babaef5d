import { mkdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { scopeOf } from '../../src-main/expression/scope';
import { cellPosition } from '../../src-main/netlist/netlist';
import { behaviour, load, read, refusal, scratch } from '../formats/support';
import { lacks } from '../support/outside';
import { BEHAVIOURAL } from './samples';
import { expectIcarusAgrees, NEEDS_SYNTHESIS } from './support';

vi.setConfig({ testTimeout: 60_000 });

const synthesised = (ports, body) => read('a.v', `module m (${ports}); ${NEEDS_SYNTHESIS}\n${body}\nendmodule`);

test.skipIf(lacks('iverilog'))('functions, loops, memories and casez agree with Icarus', async () => {
  const netlist = await read('a.sv', BEHAVIOURAL);
  expect(netlist.problems).toEqual([]);
  expect(scopeOf(netlist).find('lanes[1].l.y').nets).toHaveLength(4);
  expectIcarusAgrees([scratch('a.sv', BEHAVIOURAL)], netlist);
});

test('x, missing initial values and unused registers survive', async () => {
  const netlist = await synthesised(
    'input clk, s, output same, picked, stuck, output reg given = 1',
    `reg p, q, r, spare; assign same = p == q, picked = s ? 1'b1 : 1'bx, stuck = r;
     always @(posedge clk) begin p <= s; q <= s; r <= 0; spare <= s; given <= 0; end`,
  );
  expect(behaviour(netlist, { cycles: 2, inputs: { s: '01' } })).toEqual({
    same: 'x1',
    picked: 'x1',
    stuck: 'x0',
    given: '10',
  });
  expect(netlist.cellNames).toContain('spare_reg');
});

test('library cells stay cells, at their places in the file', async () => {
  const netlist = await synthesised(
    'input a, output y, z, inout VPWR',
    '  sky130_fd_sc_hd__inv_1 i (y, a);\nsky130_fd_sc_hd__buf_1 b (.A(a), .X(z), .VPWR(VPWR));',
  );
  const cell = netlist.cellNames.indexOf('i');
  expect(netlist.types[netlist.cellTypeIndex[cell]]).toBe(builtinLibrary.find('sky130_fd_sc_hd__inv_1'));
  expect(cellPosition(netlist, cell)).toMatchObject({ file: 'a.v', line: 2 });
  expect(netlist.ports.map(({ name }) => name)).toEqual(['a', 'y', 'z']);
  expect(behaviour(netlist, { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '10', z: '01' });
});

test("an older file may use SystemVerilog's keywords as names", async () => {
  const netlist = await synthesised(
    'input bit, output reg final',
    'always @* case (bit) 0: final = 1; 1: final = 0; endcase',
  );
  expect(behaviour(netlist, { cycles: 2, inputs: { bit: '01' } })).toEqual({ final: '10' });
});

test('imports, tables, assertions and simulation tasks do not get in the way', async () => {
  const text = `package kinds; localparam HIGH = 1; // assert property (@
      typedef enum logic [1:0] {OFF, ON} mode_t; endpackage
    primitive same (y, a, b); output y; input a, b; table 00:1; 01:0; 10:0; 11:1; endtable endprimitive
    module m import kinds::*; (input clk, input [1:0] a, output y, z);
      mode_t mode = ON; same s (y, a[kinds::HIGH], a[0]); assign z = a == mode;
      never: assert property (@(posedge clk) y |-> !z); initial $finish;
    endmodule`;
  const inputs = { 'a[1]': '0011', 'a[0]': '0101' };
  expect(behaviour(await read('a.sv', text), { cycles: 4, inputs })).toEqual({ y: '1001', z: '0100' });
});

test('errors point into the file that has them', async () => {
  const included = scratch('broken.vh', '\n\n  assign y = missing(a);');
  const file = scratch('outer.v', '`define N 1\nmodule m (input a, output y);\n`include "broken.vh"\nendmodule');
  expect(await refusal(load(file))).toMatch(
    `${included}:3:3: Yosys cannot synthesise this: Can't resolve function name missing`,
  );
  expect(await refusal(read('a.v', 'module m (input c, output reg q);\nalways @(posedge c) q <= ;\nendmodule'))).toBe(
    'a.v:2:26: Expected a name or a value, but found ";".',
  );
});

test.each(['assign y = a, y = b;', "assign y = a & b, y = 1'b1;", "assign y = a, y = 1'b1;", 'assign y = ~a, y = ~b;'])(
  '%s is not taken for one driver',
  async (body) => {
    const outcome = await synthesised('input a, b, output y', body).then(
      ({ problems }) => problems[0],
      (error) => error,
    );
    expect(outcome?.message).toMatch(/driven by/);
  },
);

test("$readmemh reads from the design's folder, and from nowhere else", async () => {
  mkdirSync(scratch('rom/data'), { recursive: true });
  scratch('rom/data/bits.hex', '1\n0\n');
  const outside = scratch('outside.hex', '1\n0\n');
  const rom = (name) =>
    load(
      scratch(
        'rom/rom.v',
        `module m (input a, output y); reg r [0:1]; initial $readmemh("${name}", r); assign y = r[a]; endmodule`,
      ),
    );
  expect(behaviour(await rom('data/bits.hex'), { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '10' });
  for (const name of [outside, 'data/../../outside.hex'])
    expect(await refusal(rom(name))).toContain('Can not open file');
});
