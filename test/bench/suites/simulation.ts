import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { impulseResponse } from '../../../src-main/analysis/impulse';
import { findStructure } from '../../../src-main/analysis/registers/structure';
import { readBytes, toText } from '../../../src-main/base/read-file';
import { simulate } from '../../../src-main/sim/simulate';
import { designOf, netsNamed } from '../../support/designs';
import { benchFor, compileWithIcarus, vendorModels } from '../../support/icarus';
import { shared } from '../../support/outside';
import { dice } from '../../support/random-netlist';
import { scratch, showSeconds, type Suite, timeCommands, unroll, versus, within } from '../suite';

const CYCLES = 100_000;
const CYCLES_BETWEEN_RESETS = 140;
const puzzle = shared('corpus/puzzle/puzzle.v');

/** The bits of rst_n, enable and I in each cycle. */
function randomKeys() {
  const { below } = dice(1);
  return Array.from({ length: CYCLES }, (_, cycle) => `${Number(cycle % CYCLES_BETWEEN_RESETS > 0)}1${below(2)}`);
}

function asVcd(cycles) {
  const variables = ['rst_n', 'enable', 'I', 'clk'].map((name) => `$var wire 1 ${name[0]} ${name} $end`);
  const changes = cycles.flatMap((bits, cycle) => [
    `#${2 * cycle}`,
    '0c',
    ...[...'reI'].flatMap((code, place) => (bits[place] === cycles[cycle - 1]?.[place] ? [] : bits[place] + code)),
    `#${2 * cycle + 1}`,
    '1c',
  ]);
  return ['$scope module puzzle $end', ...variables, '$upscope $end', '$enddefinitions $end', ...changes, ''].join(
    '\n',
  );
}

async function besideIcarus() {
  const cycles = randomKeys();
  const [vcd, memory] = [scratch('keys.vcd'), scratch('keys.txt')];
  writeFileSync(vcd, asVcd(cycles));
  writeFileSync(memory, cycles.join('\n'));
  const { netlist, clocking } = await designOf(puzzle, { reset: 'none' });
  const design = toText(readBytes(puzzle));
  const body = `begin: run
    reg [2:0] keys [0:${CYCLES - 1}];
    $readmemb("${memory}", keys);
    for (cycle = 0; cycle < ${CYCLES}; cycle = cycle + 1) begin apply(keys[cycle]); tick; end
  end`;
  const bench = benchFor(design, netlist, clocking, body);
  const icarus = compileWithIcarus(path.dirname(vcd), [vendorModels(design), design, bench]);
  const [ours, peer] = timeCommands([[...unroll, 'sim', puzzle, '--stimulus', vcd], icarus], 3);
  const stimulus = { cycleCount: CYCLES, inputs: Uint8Array.from(cycles.join(''), Number) };
  const start = performance.now();
  simulate(netlist, clocking, stimulus, netsNamed(netlist, 'O'));
  const alone = { seconds: (performance.now() - start) / 1000, megabytes: ours.megabytes };
  return [
    {
      ...versus('The puzzle for 100,000 cycles: the simulator', alone, 'Icarus', peer, 20),
      ours: showSeconds(alone.seconds),
    },
    versus('The same as `unroll sim`, from a VCD', ours, 'Icarus', peer, 20),
  ];
}

async function impulse() {
  const { netlist, clocking } = await designOf(puzzle);
  const [enable] = netsNamed(netlist, 'enable');
  const inputs = Uint8Array.from({ length: 2 * 122 }, (_, at) => Number(clocking.freeInputs[at % 2] === enable));
  const start = performance.now();
  const { groups } = findStructure(netlist, clocking);
  const grouped = performance.now();
  const stimulus = { cycleCount: 122, inputs };
  impulseResponse(netlist, clocking, { stimulus, inputs: netsNamed(netlist, 'I'), from: 0, to: 120, groups });
  const end = performance.now();
  return [
    within("The puzzle's impulse response", (end - grouped) / 1000, 0.2),
    within('The same with the search for its registers', (end - start) / 1000, 0.2),
  ];
}

export default {
  title: 'Simulation',
  method:
    "Random keys, with a reset every 140 cycles so that the chip stays busy. The peer is `vvp` on the vendor's " +
    'models, already compiled and printing nothing. The simulator and the impulse response are timed on their ' +
    'first call in a process that has loaded the design; `unroll sim` is a whole process.',
  run: async () => [...(await impulse()), ...(await besideIcarus())],
} satisfies Suite;
