import { describe, expect, test } from 'vitest';
import { loadFile } from '../../src-main/formats/load';
import { countsOf } from '../../src-main/netlist/counts';
import { netPosition } from '../../src-main/netlist/netlist';
import { portsOf } from '../layout/support';
import { lacks, lacksShared, shared } from '../support/outside';
import { randomNetlist } from '../support/random-netlist';
import { YOSYS_JSON } from './samples';
import { behaviour, converted, load, read, refusal, scratch, yosys } from './support';

test('gives ranges, hierarchy, first values, source positions and no supplies', async () => {
  const { netlist, tops } = await loadFile({ file: 'work/a.json', text: YOSYS_JSON });
  expect(tops).toEqual(['top', 'child']);
  expect(portsOf(netlist)).toEqual(['input clk', 'input d[2:3]', 'output q[1:0]', 'output y[1:0]', 'output pad']);
  expect(netlist.cellNames).toEqual(expect.arrayContaining(['q[0]_reg', 'inner.g', 'driver']));
  expect(netPosition(netlist, netlist.ports[2].nets[0])).toEqual({ file: 'work/top.v', line: 4, column: 7 });
  expect(behaviour(netlist, { cycles: 3, inputs: { 'd[2]': '010', 'd[3]': '100' } })).toEqual({
    'q[1]': '110',
    'q[0]': '011',
    'y[1]': '111',
    'y[0]': '100',
    pad: '1x0',
  });
  expect((await read('a.json', YOSYS_JSON, { top: 'child' })).cellNames).toEqual(['g']);
});

test('allows comments', async () => {
  expect((await read('a.json', `/* made by Yosys */ ${YOSYS_JSON}`)).name).toBe('top');
});

test.each([
  ['{ "modules": {\n "m": [}', /^a.json:2:8: This is not valid JSON/],
  ['{ "modules": {\n', /^a.json:2:1: The file ends/],
  ['{ "name": "unroll" }', /has no "modules"/],
  [
    '{ "modules": { "m": { "ports": {\n "p": { "direction": "input", "bits": [{}] } } } } }',
    /^a.json:2:2: The bits of p/,
  ],
  [
    '{ "modules": { "m": { "cells": {\n "c": { "type": "$add", "connections": { "Y": [2] } } } } } }',
    /^a.json:2:2: The \$add cell c/,
  ],
])('refuses %j', async (text, message) => {
  expect(await refusal(read('a.json', text))).toMatch(message);
});

test('random circuits with any clocking come back alike', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const netlist = randomNetlist(seed, { oddClocking: 0.5, unknowns: seed % 2 === 0 });
    const again = await load(await converted(netlist, 'random.json'));
    expectAlikeWhereKnown(behaviour(again, { clock: 'clk' }), behaviour(netlist, { clock: 'clk' }), 0);
  }
});

function expectAlikeWhereKnown(ours, theirs, leastKnownShare = 0.7) {
  expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
  const masked = (name, waves) =>
    [...waves[name]]
      .map((bit, cycle) => (ours[name][cycle] === 'x' || theirs[name][cycle] === 'x' ? 'x' : bit))
      .join('');
  for (const name of Object.keys(ours)) expect(masked(name, ours), name).toBe(masked(name, theirs));
  const all = Object.keys(ours)
    .map((name) => masked(name, ours))
    .join('');
  expect(all.replaceAll('x', '').length / all.length).toBeGreaterThanOrEqual(leastKnownShare);
}

describe.skipIf(lacks('yosys'))('beside Yosys', () => {
  const binary = '+ - * / % & | ^ ~^ && || == != < <= > >= << >> <<< >>>'.split(' ');
  const expressions = [
    ...binary.flatMap((op) => [`a ${op} b`, `$signed(a) ${op} $signed(b)`]),
    ...'~ - ! & | ^ ~^'.split(' ').flatMap((op) => [`${op}a`, `${op}$signed(b)`]),
    ...['c ? a : b', 'a[b +: 2]', 'a[$signed(b)]', "c ? a : 'bz"],
  ];
  const operators = `module top (input [4:0] a, input [2:0] b, input c, output reg [4:0] picked, output reg [7:0] placed,
    ${expressions.map((_, index) => `output [${index % 3 ? 6 : 2}:0] y${index}`).join(', ')});
    ${expressions.map((expression, index) => `assign y${index} = ${expression};`).join('\n')}
    always @* case (b) 0: picked = a; 1, 5: picked = ~a; 2: picked = 9; default: picked = c; endcase
    always @* begin placed = 0; placed[b] = c; end
    endmodule`;
  const storage = `module top (input clk, e, r, s, input [1:0] d, l, output reg [1:0] q0, q1, q2, q3, q4, q5, q6, q7, q8, q9);
    initial q0 = 1;
    always @(posedge clk) if (!e) q0 <= d;
    always @(negedge clk, negedge r) if (!r) q1 <= 2; else q1 <= d;
    always @(posedge clk, posedge r) if (r) q2 <= 1; else if (e) q2 <= d;
    always @(posedge clk) if (!r) q3 <= 1; else q3 <= d;
    always @(posedge clk) if (r) q4 <= 2; else if (e) q4 <= d;
    always @(posedge clk) if (e) begin if (r) q5 <= 2; else q5 <= d; end
    always @(posedge clk, posedge r, negedge s) if (r) q6 <= 0; else if (!s) q6 <= 3; else q6 <= d;
    always @(posedge clk, posedge s) if (s) q7 <= l; else q7 <= d;
    always @* if (!clk) q8 = d;
    always @* if (r) q9 = 1; else if (clk) q9 = d;
    endmodule`;

  test.each([
    ['operators', operators, ['techmap', 'techmap; muxcover -mux4']],
    ['storage', storage, ['techmap', 'dffunmap; techmap']],
  ])('word-level %s do what Yosys maps them to', async (_, source, mappings) => {
    yosys(`read_verilog ${scratch('words.v', source)}; proc; opt -keepdc; write_json words.json`);
    const words = await load(scratch('words.json'));
    expect(words.problems).toEqual([]);
    for (const mapping of mappings) {
      yosys(`read_json words.json; ${mapping}; opt_clean; write_json gates.json`);
      const options = { cycles: 400, clock: source === storage ? 'clk' : undefined };
      expectAlikeWhereKnown(behaviour(words, options), behaviour(await load(scratch('gates.json')), options));
    }
  });

  test('rare gates, tables, memories and powers are read too', async () => {
    const source = `module top (input clk, write, input [1:0] at, d, output [1:0] q, output [3:0] cube, output y);
      reg [1:0] words [0:3]; initial begin words[0] = 0; words[1] = 1; words[2] = 2; words[3] = 3; end
      always @(posedge clk) if (write) words[at] <= d;
      assign q = words[at], y = at + d > q, cube = d * d * d;
      endmodule`;
    const written = async (text, passes) => {
      yosys(`read_verilog ${scratch('rare.v', text)}; ${passes}; write_json rare.json`);
      return behaviour(await load(scratch('rare.json')));
    };
    const expected = await written(source, 'synth -noabc');
    expect(JSON.stringify(Object.values(expected))).not.toContain('x');
    expect(await written(source, 'prep; alumacc')).toEqual(expected);
    expect(await written(source.replace('d * d * d', 'd ** 3'), 'proc; memory')).toEqual(expected);
    expect(await written(source, 'synth -noabc; abc -g cmos4,NMUX,ORNOT,ANDNOT')).toEqual(expected);
    expect(await written(source, 'synth -lut 4')).toEqual(expected);
  });

  test('one-bit flops and latches do what Yosys rebuilds them as', async () => {
    yosys(
      `read_verilog ${scratch('bits.v', storage)}; proc; opt; techmap; opt_clean; write_json bits.json; write_blif bits.blif`,
    );
    yosys('read_json bits.json; dfflegalize -cell $_DFFSR_PPP_ 01 -cell $_DLATCHSR_PPP_ 01; write_json plain.json');
    const run = async (name) => behaviour(await load(scratch(name)), { cycles: 400, clock: 'clk' });
    for (const name of ['bits.blif', 'plain.json']) expectAlikeWhereKnown(await run(name), await run('bits.json'));
  });

  test.skipIf(lacksShared).each(['puzzle/puzzle.v', 'tapeout/sky130_i2c_bert/netlist.v.gz'])(
    '%s is read back alike',
    async (name) => {
      const netlist = await load(shared('corpus', name));
      const file = await converted(netlist, 'chip.json');
      expect(countsOf(await load(file)).cellTypes).toEqual(countsOf(netlist).cellTypes);
      yosys(`read_json ${file}; hierarchy -check -auto-top; flatten; opt_clean; write_json flat.json`);
      const options = { cycles: 200, inputs: { rst_n: `0000${'1'.repeat(196)}` } };
      expectAlikeWhereKnown(behaviour(await load(scratch('flat.json')), options), behaviour(netlist, options), 0.5);
    },
  );
});
