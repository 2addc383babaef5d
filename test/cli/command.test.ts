import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BLIF, VCD } from '../formats/samples';
import { scratch } from '../formats/support';
import { builtCommand, runUnroll } from '../support/command';

const cwd = path.dirname(scratch('adder.blif', BLIF));
const run = (...args) => runUnroll(args, { cwd });
const json = (...args) => JSON.parse(run(...args, '--json').stdout);

test('info describes a design and a waveform', () => {
  expect(json('info', 'adder.blif')).toMatchObject({
    name: 'top',
    logicCells: 7,
    flops: 1,
    undrivenNets: 0,
    clock: 'clk',
  });
  expect(run('info', 'adder.blif', '--top', 'half').stdout).toMatch(/Inputs +x and y\nOutputs +s and c\n/);
  expect(run('info', scratch('run.vcd', VCD)).stdout).toMatch(/6 signals[^]*bench.count\[1:-2\] +4 bits/);
});

test('cone stops at flops unless told, in either direction', () => {
  expect(json('cone', 'adder.blif', 'held')).toMatchObject({ flops: ['late_reg'], inputs: [] });
  expect(json('cone', 'adder.blif', 'held', '--through-flops')).toMatchObject({
    inputs: ['a', 'carry', 'clk'],
    inputBits: ['a[0]', 'a[1]', 'carry', 'clk'],
  });
  expect(json('cone', 'adder.blif', 'a[1]', '--fanout')).toMatchObject({
    flops: ['late_reg'],
    outputs: ['sum', 'wide'],
    outputBits: ['sum[1]', 'wide'],
  });
});

test('solve gives its fixed fields whatever the verdict', () => {
  expect(json('solve', 'adder.blif', '--goal', '!one', '--all')).toMatchObject({
    verdict: 'unreachable',
    cycle: null,
    needs: { undriven: {} },
    solutionCount: 0,
    complete: true,
  });
});

test('convert packs its output, and never writes over its input', () => {
  expect(run('convert', 'adder.blif', '-o', 'adder.v.gz').status).toBe(0);
  expect(json('info', 'adder.v.gz').flops).toBe(1);
  const before = readFileSync(scratch('adder.v.gz'));
  expect(run('convert', 'adder.v.gz', '-o', './adder.v.gz')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would be lost'),
  });
  expect(readFileSync(scratch('adder.v.gz'))).toEqual(before);
});

test('bad input gives its place, its line and a caret, and one JSON object', () => {
  scratch('bad.bench', 'INPUT(a)\n\ty = NADN(a, a)\r\n');
  const { status, stdout, stderr } = run('info', 'bad.bench', '--json');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^bad.bench:2:2: There is no gate NADN.*\n 2 \| {2}y = NADN\(a, a\)\n {3}\| {2}\^\n$/);
  expect(JSON.parse(stdout).error).toMatchObject({
    kind: 'input',
    position: { file: 'bad.bench', line: 2, column: 2 },
  });
});

test.each([
  ['slove adder.blif', /no command or file named slove. Did you mean solve/],
  ['cone adder.blif', /Missing required argument 'net'. See unroll cone --help/],
  ['cone adder.blif hold', /Did you mean held/],
  ['info missing.v', /^missing.v: There is no such file/],
  ['convert adder.blif -o adder.pdf', /Unroll writes .v, .json, .aig and .aag/],
])('unroll %s exits with 2', (line, message) => {
  expect(run(...line.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a name cannot steer the terminal', () => {
  const name = 'a\x1b[2J\x9b\u202eb';
  const file = scratch('odd.bench', `INPUT(${name})\nOUTPUT(y)\ny = NOT(${name})`);
  expect(run('info', file).stdout).toContain('a\\u001b[2J\\u009b\\u202eb');
  expect(json('info', file).ports[0].name).toBe(name);
});

test('long output reaches a slow reader whole, and a reader that leaves is no fault', () => {
  const file = scratch('wide.bench', Array.from({ length: 5000 }, (_, index) => `INPUT(input_${index})`).join('\n'));
  const piped = (reader, option = '--json') =>
    spawnSync(
      'bash',
      ['-c', `set -o pipefail; "$@" | ${reader}`, '-', process.execPath, builtCommand, 'info', file, option],
      { encoding: 'utf8' },
    );
  expect(JSON.parse(piped('(sleep 0.5; cat)').stdout).ports).toHaveLength(5000);
  expect(piped('true', '--help')).toMatchObject({ status: 0, stderr: '' });
  expect(piped('head -c 1')).toMatchObject({ status: 0, stdout: '{', stderr: '' });
});
