// Past a limit the refusal is clear, and comes before the memory or the time is spent.
import { readFileSync, truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src-main/base/limits';
import { scratch } from '../formats/support';
import { array, box, library, structure } from '../layout/generator/gds-writer';
import { runUnroll } from '../support/command';

const CAPS = { heapMegabytes: 200, seconds: 30 };

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const verilog = (body) => `module top (input a, output y);\n${body}\nendmodule`;
const blifTower = (levels, copies) =>
  `${lines(levels, (level) => `.model m${level}\n${`.subckt m${level + 1}\n`.repeat(copies)}`)}\n.model m${levels}\n.inputs a`;
const verilogTower = (levels, copies) =>
  lines(
    levels,
    (level) => `module m${level} (input a); ${lines(copies, (copy) => `m${level + 1} u${copy} (a);`)} endmodule`,
  ) + `\nmodule m${levels} (input a); not (y, a); endmodule`;
const wide = JSON.stringify(Array.from({ length: 5000 }, (_, bit) => bit + 2));
const fill = 'sky130_fd_sc_hd__fill_1';
const hugeArray = array(fill, 0, 0, { columns: 30_000, rows: 30_000, column: [10, 0], row: [0, 10] });

function expectRefusal(limit, args) {
  const { status, stderr } = runUnroll(args, CAPS);
  expect(stderr).toContain(`past the limit of ${LIMITS[limit].most.toLocaleString('en')} ${LIMITS[limit].of}`);
  expect(status).toBe(2);
}

test.for([
  ['nesting', 'brackets.v', () => verilog(`assign y = ${'('.repeat(100_000)}a${')'.repeat(100_000)};`)],
  ['nesting', 'tower.v', () => verilogTower(600, 1)],
  ['nesting', 'tower.blif', () => blifTower(600, 1)],
  ['nesting', 'brackets.json', () => '['.repeat(100_000)],
  ['nesting', 'scopes.vcd', () => '$scope module a $end\n'.repeat(100_000)],
  ['busWidth', 'bus.v', () => verilog('wire [2000000000:0] w;')],
  ['busWidth', 'repeat.v', () => verilog('assign y = {1000000000{a}};')],
  ['busWidth', 'bus.vcd', () => '$var wire 2000000000 ! w $end'],
  ['cells', 'doubling.v', () => verilogTower(60, 2)],
  ['cells', 'doubling.blif', () => blifTower(60, 2)],
  ['cells', 'inputs.aig', () => 'aig 19000000 19000000 0 0 0\n'],
  [
    'cells',
    'product.json',
    () => `{"modules":{"m":{"cells":{"c":{"type":"$mul","connections":{"A":${wide},"B":${wide},"Y":${wide}}}}}}}`,
  ],
  ['nets', 'variables.aag', () => 'aag 4000000000 0 0 0 0\n'],
  [
    'arrayElements',
    'array.gds',
    () => library([structure(fill, [box([68, 20], 0, 0, 5, 5)]), structure('top', [hugeArray])]),
  ],
  [
    'waveformBits',
    'padded.vcd',
    () => `$var wire 65536 ! w $end $enddefinitions $end\n${lines(40_000, (time) => `#${time} b${time % 2} !`)}`,
  ],
  ['unpackedBytes', 'zeros.v.gz', () => Buffer.concat(Array(51).fill(gzipSync(Buffer.alloc(10_000_000))))],
])('%s in %s', ([limit, name, contents]) => expectRefusal(limit, ['info', scratch(name, contents())]));

test('fileBytes', () => {
  const file = scratch('sparse.v', '');
  truncateSync(file, LIMITS.fileBytes.most + 1);
  expectRefusal('fileBytes', ['info', file]);
});

test.for([
  ['nesting', 'cell (a) {'.repeat(100_000)],
  ['libraryPins', lines(1000, (index) => `cell (c${index}) { pin (A[60000:0]) { direction : input } }`)],
])('%s in a Liberty file', ([limit, text]) => {
  expectRefusal(limit, ['info', scratch('a.bench', 'INPUT(a)'), '--lib', scratch('a.lib', text)]);
});

test.for([
  ['bound', '--bound'],
  ['traceCycles', '--tail'],
])('%s', ([limit, option]) => {
  expectRefusal(limit, ['solve', scratch('a.bench', 'INPUT(a)'), '--goal', 'a', option, '2000000000']);
});

const LENGTH = 100_000;
const link = (index) => (index % 2 ? 'NOT' : 'DFF');

test.for([
  [
    'gates.blif',
    () => `.inputs n${LENGTH}\n.outputs n0\n${lines(LENGTH, (index) => `.names n${index + 1} n${index}\n0 1`)}`,
  ],
  [
    'mixed.bench',
    () => `INPUT(n${LENGTH})\nOUTPUT(n0)\n${lines(LENGTH, (index) => `n${index} = ${link(index)}(n${index + 1})`)}`,
  ],
  [
    'flops.aag',
    () =>
      `aag ${LENGTH + 1} 1 ${LENGTH} 1 0\n2\n${lines(LENGTH, (index) => `${2 * index + 4} ${2 * index + 2}`)}\n${2 * LENGTH + 2}\no0 n0`,
  ],
])('a chain of 100,000 in %s overflows no stack', ([name, contents]) => {
  const { stdout } = runUnroll(['cone', scratch(name, contents()), 'n0', '--through-flops', '--json'], CAPS);
  const { cells, flops } = JSON.parse(stdout);
  expect(cells.length + flops.length).toBeGreaterThanOrEqual(LENGTH);
});

test('a net with 20,000 drivers and as many loads costs their sum, not their product', () => {
  const file = scratch('shorts.bench', `INPUT(a)\n${lines(20_000, (index) => `y${index} = NOT(n)\nn = NOT(a)`)}`);
  expect(runUnroll(['info', file], { ...CAPS, seconds: 10 }).stdout).toContain('Net n is driven by');
});

test('the docs state every limit', () => {
  const page = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');
  const rows = page.split('\n').map((line) =>
    line
      .split('|')
      .map((cell) => cell.trim())
      .join('|'),
  );
  for (const { most, of } of Object.values(LIMITS))
    expect(rows).toContain(`|${most.toLocaleString('en')}|${of.replace(/ \(.*/, '')}|`);
});
