// Past a limit the refusal is clear, and comes before the memory or the time is spent.
import { readFileSync, truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { impulseResponse } from '../../src-main/analysis/impulse';
import { findStructure } from '../../src-main/analysis/registers/structure';
import { LIMITS } from '../../src-main/base/limits';
import { parseOasis } from '../../src-main/formats/oasis/parse';
import { scratch } from '../formats/support';
import { array, box, label, library, reference, structure } from '../layout/generator/gds-writer';
import { EVERY_RECORD } from '../layout/oasis-sample';
import { runUnroll } from '../support/command';
import { designOf } from '../support/designs';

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
const inverter = 'sky130_fd_sc_hd__inv_1';
const hugeArray = array(fill, 0, 0, { columns: 30_000, rows: 30_000, column: [10, 0], row: [0, 10] });

const tiled = (elements) =>
  library([
    structure(inverter, [box([68, 20], 0, 0, 5, 5)]),
    structure('tile', [reference(inverter, 0, 0), ...elements]),
    structure('top', [array('tile', 0, 0, { columns: 1000, rows: 1000, column: [10, 0], row: [0, 10] })]),
  ]);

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
  ['cells', 'inputs.aig', () => 'aig 3000000 3000000 0 0 0\n'],
  [
    'cells',
    'product.json',
    () => `{"modules":{"m":{"cells":{"c":{"type":"$mul","connections":{"A":${wide},"B":${wide},"Y":${wide}}}}}}}`,
  ],
  ['nets', 'wires.blif', () => `${blifTower(2, 1000)} b c d e`],
  [
    'moduleInstances',
    'modules.v',
    () => verilogTower(2, 800).replace('m2 (input a);', 'm2 (input a); m3 u (a); endmodule module m3 (input a);'),
  ],
  ['shapes', 'shapes.gds', () => tiled(Array(100).fill(box([68, 20], 0, 0, 5, 5)))],
  ['labels', 'labels.gds', () => tiled(Array(3).fill(label([68, 5], 0, 0, 'a')))],
  [
    'overlaps',
    'pile.gds',
    () =>
      library([
        structure('top', [
          reference(inverter, 0, 0),
          ...Array.from({ length: 6000 }, (_, x) => box([68, 20], x, x, x + 9000, x + 9000)),
        ]),
        structure(inverter, []),
      ]),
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

test.for([
  ['flagBits', 'solve --goal a --flag a@0..20000'],
  ['flagBits', 'messages a --from 0 --length 20000'],
])('%s in %s', ([limit, line]) => {
  const [command, ...rest] = line.split(' ');
  expectRefusal(limit, [command, scratch('a.bench', 'INPUT(a)\nOUTPUT(q)\nq = DFF(a)'), ...rest]);
});

const register = `module m (input clk, d, output reg [3:0] q); always @(posedge clk) q <= q + d; endmodule`;
const readSample = () => parseOasis(EVERY_RECORD, 'a.oas');

// Reaching these would take seconds, so each is lowered.
test.for([
  ['placements', readSample],
  ['polygonCorners', readSample],
  ['flopLinks', ({ netlist, clocking }) => findStructure(netlist, clocking)],
  [
    'impulseSteps',
    ({ netlist, clocking }) => {
      const stimulus = { cycleCount: 2, inputs: new Uint8Array(2) };
      impulseResponse(netlist, clocking, { stimulus, inputs: clocking.freeInputs, from: 0, to: 0, groups: [] });
    },
  ],
])('%s is checked', async ([limit, work]) => {
  const design = await designOf(register);
  const { most, of } = LIMITS[limit];
  onTestFinished(() => void (LIMITS[limit].most = most));
  LIMITS[limit].most = 1;
  expect(() => work(design)).toThrow(`past the limit of 1 ${of}`);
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
