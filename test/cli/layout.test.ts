import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { drawLayout } from '../layout/generator/draw';
import { netlistOf } from '../layout/support';
import { runUnroll } from '../support/command';

const cwd = mkdtempSync(path.join(tmpdir(), 'unroll-'));
const run = (...args) => runUnroll(args, { cwd });
const drawn = (nets) => drawLayout(netlistOf({ inputs: ['a', 'b'], outputs: ['y'], cells: [['nand2_1', ...nets]] }));

test('extract writes a netlist that compare finds alike, until it is edited', () => {
  writeFileSync(path.join(cwd, 'chip.gds'), drawn(['a', 'b', 'y']));
  const report = JSON.parse(run('extract', 'chip.gds', '-o', 'chip.v', '--json').stdout);
  expect(report).toMatchObject({ process: 'sky130', inputs: ['a', 'b'], outputs: ['y'], logicCells: 1, problems: [] });
  expect(run('compare', 'chip.gds', 'chip.v').status).toBe(0);

  const file = path.join(cwd, 'chip.v');
  writeFileSync(file, readFileSync(file, 'utf8').replace('nand2', 'nor2'));
  const { status, stdout } = run('compare', 'chip.gds', 'chip.v');
  expect(status).toBe(1);
  expect(stdout).toMatch(/In chip.gds, .*nand2_1.*\n {2}In chip.v, .*nor2_1.*\n {2}See chip.v:\d+/);
});

test('the report gives places, and an unknown cell stops the writing', () => {
  const bytes = drawn(['a', undefined, 'y']);
  writeFileSync(path.join(cwd, 'open.gds'), bytes);
  expect(run('extract', 'open.gds')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\([\d.]+, [\d.]+\) µm: Pin B of u0/),
  });

  const twoCells = drawLayout(
    netlistOf({
      inputs: ['a'],
      outputs: ['y'],
      cells: [
        ['inv_1', 'a', 'w'],
        ['buf_1', 'w', 'y'],
      ],
    }),
  );
  writeFileSync(path.join(cwd, 'strange.gds'), twoCells.toString('latin1').replaceAll('__buf_1', '__fub_1'), 'latin1');
  expect(run('extract', 'strange.gds', '-o', 'strange.v')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('fub_1'),
  });
  expect(existsSync(path.join(cwd, 'strange.v'))).toBe(false);
});
