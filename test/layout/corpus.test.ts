import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBytes } from '../../src-main/base/read-file';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { pinNames } from '../../src-main/cells/cell-type';
import { parseGds } from '../../src-main/formats/gds/parse';
import { loadFile } from '../../src-main/formats/load';
import { Masters } from '../../src-main/layout/masters';
import { recogniseProcess } from '../../src-main/layout/process';
import { compareNetlists } from '../../src-main/netlist/compare';
import { lacksShared, shared } from '../support/outside';
import { portsOf } from './support';

const load = async (file) => (await loadFile({ file: shared('corpus', file) })).netlist;

const tapeouts = (lacksShared ? [] : readdirSync(shared('corpus/tapeout'))).flatMap((design) =>
  ['layout.gds.gz', 'layout.oas']
    .map((name) => [`tapeout/${design}/${name}`, `tapeout/${design}/netlist.v.gz`])
    .filter(([layout]) => existsSync(shared('corpus', layout))),
);

describe.skipIf(lacksShared)('the corpus', () => {
  test.each([
    ['puzzle/puzzle.gds', 'puzzle/puzzle.v'],
    ['puzzle/warmup/04_final.gds', 'puzzle/warmup/01_netlist.v'],
    ['puzzle/warmup/03_post_place_and_route.def', 'puzzle/warmup/02_netlist_with_power_rails.v'],
    ...tapeouts,
  ])('%s matches its netlist', async (layout, source) => {
    const netlists = [await load(layout), await load(source)];
    expect(compareNetlists(netlists, [layout, source])).toEqual({ verdict: 'alike' });
    expect(netlists[0].problems).toEqual([]);
    expect(portsOf(netlists[1])).toEqual(expect.arrayContaining(portsOf(netlists[0])));
  });

  test('the extraction that follows only metal is caught at the net that it breaks', async () => {
    const netlists = [await load('puzzle/puzzle_metal_only.v'), await load('puzzle/puzzle.gds')];
    const { message } = compareNetlists(netlists, ['A', 'B']).difference;
    expect(message).toMatch(
      /In A, pin A1 of \w+ \(\w+a31oi_2\) is on net \w+, which nothing drives. In B, .* driven by/,
    );
  });

  test.each(['sky130hd/sky130_fd_sc_hd.gds.gz', 'sg13g2/sg13g2_stdcell.gds.gz'])(
    'every pin of every cell in %s is a conductor of its own',
    (name) => {
      const file = shared('corpus/cells', name);
      const drawing = parseGds(readBytes(file), file);
      const process = recogniseProcess(drawing, []);
      const masters = new Masters(process, false);
      const faults = drawing.structures.flatMap((structure) => {
        const type = builtinLibrary.find(structure.name);
        if (!type) return `${structure.name} is unknown`;
        const { pins } = masters.masterOf(structure);
        const nodes = [...pinNames(type), process.power[0], process.ground[0]].map((pin) => pins.get(pin));
        return type.isPhysical || (!nodes.includes(undefined) && new Set(nodes).size === nodes.length)
          ? []
          : `${structure.name} ${nodes}`;
      });
      expect(faults).toEqual([]);
    },
  );
});
