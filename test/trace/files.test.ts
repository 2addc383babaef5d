import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readBytes, toText } from '../../src-main/base/read-file';
import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';
import { solve } from '../../src-main/solve/solve';
import { compareWaves, countUnchecked } from '../../src-main/trace/compare';
import { findSignal } from '../../src-main/trace/find-signal';
import { withForces } from '../../src-main/trace/play';
import { replayVcd } from '../../src-main/trace/replay';
import { writeReport } from '../../src-main/trace/report';
import { signalWords } from '../../src-main/trace/signals';
import { writeTestbench } from '../../src-main/trace/testbench';
import { exportVcd } from '../../src-main/trace/vcd-export';
import { portWaves } from '../../src-main/trace/wave';
import { designOf } from '../support/designs';
import { runIcarus, vendorModels } from '../support/icarus';
import { lacks, lacksShared, shared } from '../support/outside';
import { randomNetlist, randomStimulus } from '../support/random-netlist';

const folder = mkdtempSync(path.join(tmpdir(), 'unroll-trace-'));
afterAll(() => rmSync(folder, { recursive: true }));

function replayed(design, vcd) {
  const file = path.join(folder, 'trace.vcd');
  writeFileSync(file, vcd);
  const replay = replayVcd(design, file);
  const waves = portWaves(design, replay.stimulus);
  return {
    ...replay,
    words: signalWords(waves),
    mismatches: compareWaves(waves, replay.recorded, 'known'),
    unchecked: countUnchecked(waves, replay.recorded),
  };
}

const asBench = (text) => text.replace(/^module \S+ ?;/m, 'module bench;');
const runAlone = (bench) => runIcarus(['`define STANDALONE', asBench(bench)]);
const answerOf = async (design, query) => (await solve(design, query)).solutions[0].stimulus;

const SHIFT = `module shift(input clk, input rst, input [0:1] d, output reg q, output reg lazy);
  always @(posedge clk or posedge rst) if (rst) q <= 0; else q <= d[0] & !d[1];
  always @(posedge clk) if (d[1]) lazy <= d[0];
endmodule`;

describe('VCD', () => {
  test('an exported trace replays to the same trace, whatever the clocking', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const netlist = randomNetlist(seed, { oddClocking: seed % 2 ? 0.4 : 0 });
      const design = { netlist, clocking: findClocking(netlist, { clock: 'clk', reset: 'rst_n=0' }) };
      const stimulus = randomStimulus(seed, design.clocking, 12);
      const again = replayed(design, exportVcd(design, stimulus));
      expect([seed, again.stimulus.inputs, again.mismatches.count, again.unchecked, again.notes]).toEqual([
        seed,
        stimulus.inputs,
        0,
        0,
        [],
      ]);
    }
  });

  test('a design with no clock keeps cycles whose inputs are equal', async () => {
    const design = await designOf('module inverter(input a, output y); assign y = !a; endmodule');
    const { words } = replayed(design, exportVcd(design, { cycleCount: 4, inputs: Uint8Array.of(1, 1, 0, 0) }));
    expect(words.y.join('')).toBe('0011');
  });

  test('a trace that rests on a lucky power-up replays with no mismatch, but cannot be checked there', async () => {
    const design = await designOf(SHIFT.replace('if (d[1]) lazy <= d[0]', 'lazy <= lazy & d[0]'));
    const again = replayed(
      design,
      exportVcd(design, await answerOf(design, { goal: 'lazy', powerUp: 'any', tail: 0 })),
    );
    expect([again.mismatches.count, again.unchecked]).toEqual([0, 1]);
  });

  test.skipIf(lacks('iverilog'))(
    "Icarus's own dump replays, with its scopes, its loads during reset and a second reset",
    async () => {
      const file = path.join(folder, 'icarus.vcd');
      const bench = `module bench; reg clk = 0, rst = 1; reg [1:0] d = 3; shift dut(clk, rst, d, , );
      always #5 clk = !clk; always @(posedge clk) d <= $random;
      initial begin $dumpfile("${file}"); $dumpvars; #22 rst = 0; #200 rst = 1; #20 rst = 0; #206 $finish; end endmodule`;
      runIcarus([SHIFT, bench]);
      const { scope, stimulus, mismatches, unchecked, words } = replayed(await designOf(SHIFT), readFileSync(file));
      expect([scope, stimulus.cycleCount, mismatches.count, unchecked]).toEqual(['bench.dut', 43, 0, 0]);
      expect(words.rst.join('')).toBe(`${'0'.repeat(20)}11${'0'.repeat(21)}`);
    },
  );

  test('bits dumped one by one keep their indices, and what is missing is named', async () => {
    const design = await designOf(SHIFT);
    const header =
      '$scope module TB $end $var wire 1 ! CLK $end $var wire 1 a d[0] $end $var wire 1 b d[1] $end $var wire 1 q q $end';
    const { words, notes, mismatches } = replayed(
      design,
      `${header} $upscope $end $enddefinitions $end #0 0! 1a 0b 0q #5 1! #10 0! #15 1!`,
    );
    expect(words).toMatchObject({ d: ['10', '10'], q: ['0', '1'] });
    expect(mismatches.first).toEqual([{ signal: 'q', cycle: 1, value: '1', other: '0' }]);
    expect(notes).toEqual([expect.stringContaining('never applies the reset rst')]);
    expect(() => replayed(design, '$var wire 1 ! other $end $enddefinitions $end #0 0!')).toThrow(
      'no waveform of shift',
    );
  });
});

describe.skipIf(lacks('iverilog'))('test bench', () => {
  test('passes on random designs, and fails on a wrong one', async () => {
    for (let seed = 1; seed <= 10; seed++) {
      const netlist = randomNetlist(seed);
      const design = { netlist, clocking: findClocking(netlist, { clock: 'clk', reset: 'rst_n=0' }) };
      expect(runAlone(writeTestbench(design, randomStimulus(seed, design.clocking, 20), []))).toMatch(/^PASS/);
    }
    const design = await designOf(SHIFT);
    const bench = asBench(writeTestbench(design, await answerOf(design, { goal: 'q' }), []));
    expect(runIcarus([SHIFT, bench])).toMatch(/^PASS: [1-9]/);
    expect(() => runIcarus([SHIFT.replace('!d[1]', 'd[1]'), bench])).toThrow();
  });

  test('brings about a chosen power-up and a forced net', async () => {
    const design = await designOf(SHIFT);
    const lucky = await answerOf(design, { goal: 'lazy && !q', powerUp: 'any', tail: 3 });
    const forced = withForces(lucky, [{ net: findSignal(design, 'q').nets[0], value: 1, from: 1, to: 2 }]);
    const bench = writeTestbench(design, forced, []);
    expect(bench).toContain('// q is forced to 1 in cycles 1..2.');
    expect(runAlone(bench)).toBe('PASS: 8 output bits checked in 4 cycles\n');
  });

  test.each([
    ['corpus/puzzle/puzzle.v', 'success'],
    ['corpus/puzzle/warmup/02_netlist_with_power_rails.v', 'S'],
    ['corpus/tapeout/sky130_stateful_lock/netlist.v.gz', undefined],
    ['corpus/tapeout/ihp_key_lock/netlist.v.gz', undefined],
  ])("passes on %s with the vendor's models", async (name, goal) => {
    const design = await designOf(shared(name));
    const stimulus = goal ? await answerOf(design, { goal }) : randomStimulus(1, design.clocking, 50);
    const text = toText(readBytes(shared(name)));
    expect(runIcarus([vendorModels(text), text, asBench(writeTestbench(design, stimulus, []))])).toMatch(
      /^PASS: [1-9]/,
    );
  });
});

describe('hostile names', async () => {
  const names = [
    '<img src=x onerror=alert(1)>',
    '$end',
    'a"b\'c',
    'two\nlines `include "x" */ \\',
    '__proto__',
    'driven',
  ];
  const ports = Object.fromEntries(
    names.map((name, index) => [name, { direction: index < 5 ? 'input' : 'output', bits: [Math.min(index, 4) + 2] }]),
  );
  const text = JSON.stringify({ modules: { '</title><script>\n$finish;': { ports, cells: {}, netnames: {} } } });
  const { netlist } = await loadFile({ file: 'odd.json', text });
  const design = { netlist, clocking: findClocking(netlist) };
  const stimulus = { cycleCount: 3, inputs: Uint8Array.from('101010101011111', Number) };

  test('come back from a VCD', () => {
    const { words, mismatches, notes } = replayed(design, exportVcd(design, stimulus));
    expect([Object.keys(words), mismatches.count, notes]).toEqual([names, 0, []]);
    expect(words).toEqual(signalWords(portWaves(design, stimulus)));
  });

  test.skipIf(lacks('iverilog'))('leave a test bench passing', () => {
    const bench = writeTestbench(design, stimulus, names).replace(/^module .*_bench ;/m, 'module bench;');
    expect(runIcarus(['`define STANDALONE', bench])).toBe('PASS: 3 output bits checked in 3 cycles\n');
  });

  test('make no markup in a report', () => {
    const report = writeReport(design, { verdict: names, assumptions: names, reasons: names, stimulus });
    const tags = new Set(report.match(/(?<=<)\w+/g));
    expect(
      [...tags].filter((tag) => !/^(html|meta|title|style|h\d|p|ul|li|code|svg|g|path|rect|text)$/.test(tag)),
    ).toEqual([]);
    expect(report).toContain('&#60;img src=x onerror=alert(1)&#62;');
  });
});

test.skipIf(lacksShared)(
  'a report has the verdict, reasons, message, grid and waveform, and needs no other file',
  async () => {
    const design = await designOf(shared('corpus/puzzle/puzzle.v'));
    const { solutions, reasons, cycle } = await solve(design, { goal: 'success' });
    const report = writeReport(design, {
      verdict: ['Reached.'],
      reasons,
      stimulus: solutions[0].stimulus,
      goalCycle: cycle,
    });
    for (const part of ['Reached.', reasons[0], '(* TWO STARS *)', 'Cycles 100 to 138', '>goal<'])
      expect(report).toContain(part);
    expect([report.match(/<tr>/g).length, report.match(/<td class="one">/g).length]).toEqual([11, 22]);
    expect(report).not.toMatch(/\b(src|href)=|url\(|<script/);
  },
);
