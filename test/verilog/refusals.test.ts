import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load, read, refusal, scratch } from '../formats/support';

const inModule = (body) => `module m (input [3:0] a, output y);\n${body}\nendmodule\n`;
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test.each([
  ['', '1:1: There is no module'],
  ['module m (a);\nendmodule', '1:11: Port a has no direction'],
  ['module m (input a);\nbuf (b,', '2:8: The text ends where'],
  ['module m (input a);\nmodule n; endmodule', '2:1: Expected a declaration, an instance or "endmodule"'],
  [inModule('wire b\nwire c;'), '3:1: Expected "," or ";", but found "wire"'],
  [inModule('assign y = a[4];'), '2:12: This selects bits that do not exist: a is declared as [3:0]'],
  [inModule('assign y = a[0:1];'), '2:12: This range runs the wrong way'],
  [inModule('wire carry; assign y = cary;'), '2:24: No net is named cary. Did you mean carry?'],
  [inModule("assign y = 4'b12;"), "2:12: 4'b12 is not a binary number"],
  [inModule('assign ~y = a;'), '2:8: Only a net'],
  [inModule('wire [7:0] a;'), '2:7: a was declared with another range'],
  [inModule('input b;'), '2:7: b is declared as an input, but is not among the ports'],
  [inModule('not n [2:0] (y, a);'), '2:17: This has 4 bits, but an array of 3 takes 1 or 3'],
  [inModule('INVX1 n (.A(a[0]), y);'), '2:20: Connect the pins either all by name'],
  [inModule('INVX1 n (.A(a[0]), .A(a[1]));'), '2:1: Pin A is connected twice'],
  [inModule('INVX1 n (a[0], y, y);'), '2:1: INVX1 has only these ports: A and Y'],
  [inModule('tranif1 (y, a[0], a[1]);'), '2:1: A tranif1 switch conducts both ways'],
  [inModule('assign y = u.z;'), '2:12: u.z reaches into another module'],
  [inModule('buf (y, u.z);'), '2:9: u.z reaches into another module'],
  [inModule('generate assign y = u.z; endgenerate'), '2:1: u.z reaches into another module'],
  [inModule('m again (a, y);'), '1:1: Module m, or one inside it, contains itself'],
  [inModule('') + inModule('not (y, a);'), '4:1: Module m is already defined at a.v:1:1'],
  [inModule('/* open'), '2:1: This comment is never closed'],
  [inModule('`ifdef A'), '2:1: This has no `endif'],
  [inModule('assign y = `WIDE;'), '2:12: The macro `WIDE is not defined'],
  ['`define A `A\n`A', '2:1: This `A leads back to itself'],
  ['`include "none.vh"', '1:1: There is no file none.vh'],
  [Buffer.from(inModule(''), 'utf16le').toString(), 'Save it as UTF-8'],
])('refuses %j', async (text, message) => {
  expect(await refusal(read('a.v', text))).toContain(message);
});

test.each([
  ['bytes of text from Verilog macros', '`define TWICE(a) `TWICE(a a)\n`TWICE(wire)'],
  ['bits in a bus', inModule('wire [2000000000:0] w;')],
  ['bits in a bus', inModule("assign y = 2000000000'd1;")],
  ['bits in a bus', inModule('assign y = {60000{{60000{a}}}};')],
  ['bits in a bus', inModule('not n [2000000000:0] (y, y);')],
  ['cells after flattening', inModule('wire [60000:0] w = w * w;')],
  ['levels of nesting', inModule(`assign y = ${'('.repeat(100_000)}a;`)],
  ['levels of nesting', inModule(`always @* ${'begin '.repeat(100_000)}`)],
  ['levels of nesting', times(600, (level) => `module m${level} (input a); m${level + 1} u (a); endmodule`)],
  ['cells after flattening', times(60, (level) => `module m${level} (input a); m${level + 1} u (a), v (a); endmodule`)],
  [
    'cells after flattening',
    times(3, (level) => `module m${level} (input a); m${level + 1} u [9999:0] (a); endmodule`),
  ],
  [
    'uses of Verilog macros',
    times(60, (level) => `\`define M${level} \`M${level + 1} \`M${level + 1}`) + '\n`define M60\n`M0',
  ],
])('stops at the limit on %s', { timeout: 20_000 }, async (limit, text) => {
  expect(await refusal(read('a.v', text))).toMatch(new RegExp(`^a.v:\\d+:\\d+: This is past the limit of .* ${limit}`));
});

test('huge strings, macros and attributes overflow no stack', async () => {
  const huge = 'a '.repeat(10_000_000);
  const text = `\`define UNUSED ${huge}\n${inModule(`(* note = "${huge}" *) not (y, a[0]);`)}`;
  expect((await read('a.v', text)).cellNames).toHaveLength(1);
});

test('long chains overflow no stack', { timeout: 60_000 }, async () => {
  const count = 30_000;
  const chains = [
    times(count, (index) => `not (n${index + 1}, n${index});`),
    times(count, (index) => `assign j${index + 1} = j${index};`),
    `wire j0, x = ${times(count, (index) => `n${index} +`)} a, c = ${times(count, (index) => `j${index} ? n${index} :`)} a[0];`,
  ];
  const netlist = await read('a.v', inModule(`assign n0 = a[0], j0 = a[1], y = n${count};${chains.join('\n')}`));
  expect(netlist.order.length).toBeGreaterThan(2.9 * count);
});

test('a design cannot include what is outside its folder, unless that is Verilog', async () => {
  mkdirSync(scratch('inner'), { recursive: true });
  const including = (name) => load(scratch('inner/design.v', inModule(`\`include "${name}"`)));
  scratch('secret.txt', 'hunter2');
  scratch('common.vh', 'not (y, a[0]);');
  expect(await refusal(including('../secret.txt'))).toContain("outside the design's folder");
  expect((await including('../common.vh')).cellNames).toHaveLength(1);
});
