import { writeFileSync } from 'node:fs';
import { shared } from '../../support/outside';
import { dice } from '../../support/random-netlist';
import { type Row, runOnce, scratch, showSeconds, showTiming, type Suite, unpacked, unroll } from '../suite';

const LIMIT_SECONDS = 30;
const LARGEST_CELL_COUNT = 25_710;

function tapeout(name, layout, library, bus, goal) {
  const inFolder = (file) => shared('corpus/tapeout', name, file);
  return { name, file: unpacked(inFolder('netlist.v.gz'), `${name}.v`), layout: inFolder(layout), library, bus, goal };
}

/** Exit 1 is an answer too, such as "unreachable". */
function timed(command) {
  const run = runOnce(command, LIMIT_SECONDS);
  if (run.status > 1) throw new Error(`${command.join(' ')} exited with ${run.status}: ${run.stderr}`);
  return run;
}

const recording = ({ name }) => scratch(`${name}.vcd`);

/** Each subcommand's arguments for a design, and the Yosys script that does the same work. */
const WORK = {
  info: { ours: ({ file }) => [file], yosys: () => 'stat' },
  cone: { ours: ({ file, bus }) => [file, bus, '--through-flops'], yosys: ({ bus }) => `select -list w:${bus} %ci*` },
  bound: { ours: ({ file, goal }) => [file, '--goal', goal] },
  solve: { ours: ({ file, goal }) => [file, '--goal', goal, '--bound', '20'] },
  sim: { ours: (design) => [design.file, '--cycles', '100', '--vcd', recording(design)] },
  messages: { ours: ({ file, bus }) => [file, bus, '--from', '2', '--length', '2', '--limit', '10'] },
  convert: { ours: ({ file }) => [file, '-o', scratch('out.json')], yosys: () => `write_json ${scratch('out.json')}` },
  extract: { ours: ({ layout }) => [layout, '-o', scratch('out.v')] },
  compare: { ours: ({ file, layout }) => [layout, file] },
  structure: { ours: ({ file }) => [file] },
  impulse: { ours: (design) => [design.file, `${design.key}@0..31`, '--stimulus', recording(design)] },
};

const inTurn = (runs) => runs.map(({ seconds }) => showSeconds(seconds)).join(' / ');

function subcommandRow([subcommand, { ours, yosys }], designs): Row {
  const runs = designs.map((design) => timed([...unroll, subcommand, ...ours(design)]));
  if (!yosys) return { work: `\`${subcommand}\``, ours: inTurn(runs) };
  const script = (design) => `read_liberty -lib ${design.library}; read_verilog ${design.file}; ${yosys(design)}`;
  const peer = designs.map((design) => timed(['yosys', '-q', '-p', script(design)]));
  const ratio = Math.min(...runs.map(({ seconds }, index) => peer[index].seconds / seconds));
  return { work: `\`${subcommand}\``, ours: inTurn(runs), peer: `Yosys: ${inTurn(peer)}`, ratio };
}

/** Registers of 16 bits in a pipeline, each behind random logic on the one before it. */
function generated(cellCount) {
  const { below } = dice(1);
  const lines = [];
  const cell = (type, pins) => lines.push(`sky130_fd_sc_hd__${type}_1 c${lines.length} (${pins});`);
  let word = Array.from({ length: 16 }, (_, bit) => `key[${bit}]`);
  for (let layer = 1; lines.length < cellCount; layer++) {
    word = word.map((net, bit, before) => {
      const [out, a, b] = [`n${layer}_${bit}`, before[below(16)], before[below(16)]];
      if (layer % 10 === 0) cell('dfrtp', `.CLK(clk), .RESET_B(rst_n), .D(${net}), .Q(${out})`);
      else if (below(2)) cell('xnor2', `.A(${net}), .B(${a}), .Y(${out})`);
      else cell('a21oi', `.A1(${a}), .A2(${b}), .B1(${net}), .Y(${out})`);
      return out;
    });
  }
  const file = scratch(`pipeline${cellCount}.v`);
  const head = 'module pipeline(input clk, input rst_n, input [15:0] key, output [15:0] out);';
  writeFileSync(file, [head, ...lines, `assign out = {${word}};`, 'endmodule'].join('\n'));
  return { name: `pipeline${cellCount}`, file, bus: 'out', key: 'key[0]', goal: "out == 16'hbeef" };
}

function growthRow(subcommand, designs): Row {
  const [small, large] = designs.map((design) => timed([...unroll, subcommand, ...WORK[subcommand].ours(design)]));
  return {
    work: `\`${subcommand}\`, ten times the cells`,
    ours: `${showTiming(small)} / ${showTiming(large)}`,
    target: 'at most tenfold',
    met: large.seconds <= 10 * small.seconds && large.megabytes <= 10 * small.megabytes,
  };
}

export default {
  title: 'Every subcommand',
  method:
    'One run of the whole process on three tapeouts: the stateful lock (30 logic cells), mole99 (1,582) and KianV ' +
    '(25,710). `sim` runs 100 cycles, and `solve` searches 20. Yosys reads the Liberty file too, as it must to know ' +
    'the pins, and the ratio is the least of the three. The last rows are for generated pipelines of 25,710 and ' +
    '257,100 cells.',
  run() {
    const sky130 = unpacked(shared('corpus/cells/sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz'));
    const sg13g2 = unpacked(shared('corpus/cells/sg13g2/sg13g2_stdcell_typ_1p20V_25C.lib.gz'));
    const designs = [
      { ...tapeout('sky130_stateful_lock', 'layout.gds.gz', sky130, 'io_out', 'io_out[0]'), key: 'io_in[3]' },
      { ...tapeout('ihp_mole99', 'layout.gds.gz', sg13g2, 'uo_out', 'uo_out[0]'), key: 'ui_in[0]' },
      { ...tapeout('ihp_kianv_soc', 'layout.oas', sg13g2, 'uio_out', 'uio_out[1]'), key: 'ui_in[0]' },
    ];
    const pipelines = [LARGEST_CELL_COUNT, 10 * LARGEST_CELL_COUNT].map(generated);
    return [
      ...Object.entries(WORK).map((work) => subcommandRow(work, designs)),
      ...['info', 'cone', 'solve', 'sim', 'convert', 'structure'].map((name) => growthRow(name, pipelines)),
    ];
  },
} satisfies Suite;
