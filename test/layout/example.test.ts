import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBytes } from '../../src-main/base/read-file';
import { loadFile } from '../../src-main/formats/load';
import { writeVerilog } from '../../src-main/formats/verilog/write';
import { compareNetlists } from '../../src-main/netlist/compare';
import { lacks, shared } from '../support/outside';
import { wiringOf } from './support';

const example = (name) => path.resolve(import.meta.dirname, '../../resources/examples', name);
const load = async (file) => (await loadFile({ file })).netlist;

test('the example layout extracts to its netlist', async () => {
  const netlists = [await load(example('vault.gds')), await load(example('vault.v'))];
  expect(compareNetlists(netlists, ['layout', 'netlist']), 'npm run draw-example draws it again').toEqual({
    verdict: 'alike',
  });
  expect(netlists[0].problems).toEqual([]);
});

test('every cell and every net is on the die that the view draws', async () => {
  const { netlist, layout } = await loadFile({ file: example('vault.gds'), wantsLayout: true });
  const drawn = new Set(layout.layers.flatMap(({ pieces }) => [...pieces].filter((_, at) => at % 5 === 4)));
  expect(netlist.netNames.filter((_, net) => !drawn.has(net))).toEqual(["1'b0", "1'b1", "1'bx"]);
  expect(layout.cellBoxes).toHaveLength(4 * netlist.cellNames.length);
  expect(wiringOf(netlist)).toEqual(wiringOf(await load(example('vault.gds'))));
});

describe.skipIf(lacks('klayout', 'yosys', 'iverilog'))('with other tools', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'unroll-'));
  const inFolder = (name, data) => {
    writeFileSync(path.join(folder, name), data);
    return path.join(folder, name);
  };

  test('KLayout extracts the same from the example', async () => {
    const out = path.join(folder, 'klayout.v');
    execFileSync('klayout', [
      '-b',
      '-r',
      shared('peers/klayout_extract.py'),
      '-rd',
      `gds=${example('vault.gds')}`,
      '-rd',
      `out=${out}`,
    ]);
    expect(compareNetlists([await load(out), await load(example('vault.gds'))], ['KLayout', 'Unroll'])).toEqual({
      verdict: 'alike',
    });
  });

  test.each(['puzzle/puzzle.gds', 'tapeout/sky130_stateful_lock/layout.gds.gz'])(
    'Yosys and Icarus accept the Verilog of %s',
    async (name) => {
      const netlist = await load(shared('corpus', name));
      const file = inFolder('extracted.v', writeVerilog(netlist));
      const models = ['primitives.v', 'sky130_fd_sc_hd.v'].map((model) =>
        inFolder(model, readBytes(shared('corpus/cells/sky130hd', `${model}.gz`))),
      );
      execFileSync('iverilog', [
        '-DFUNCTIONAL',
        '-DUNIT_DELAY=#1',
        '-s',
        netlist.name,
        '-o',
        path.join(folder, 'compiled'),
        ...models,
        file,
      ]);
      execFileSync('yosys', [
        '-q',
        '-p',
        `read_verilog ${file}; write_verilog -noattr ${path.join(folder, 'yosys.v')}`,
      ]);
      expect(readFileSync(file, 'utf8')).toContain(`module ${netlist.name}`);
      expect(compareNetlists([await load(path.join(folder, 'yosys.v')), netlist], ['Yosys', 'Unroll'])).toEqual({
        verdict: 'alike',
      });
    },
  );
});
