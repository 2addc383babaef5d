import { describe, expect, test } from 'vitest';
import { stateOutput } from '../../src-main/analysis/registers/names';
import { itemsOf } from '../../src-main/base/graph';
import { ternaryLogic, X } from '../../src-main/cells/logic';
import { buildCircuit } from '../../src-main/circuit/build';
import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';
import { typeOf } from '../../src-main/netlist/netlist';
import { cellsOfType } from '../../src-main/netlist/storage';
import { simulate, simulateWithRaces } from '../../src-main/sim/simulate';
import { icarusSamples } from '../support/icarus';
import { lacks, shared } from '../support/outside';
import { dice } from '../support/random-netlist';
import { runCircuit } from './run-circuit';

const CYCLES = 220;
const RESET_CYCLES = 12;
const SEED = Number(process.env.SEED ?? 1);

const tapeout = (name) => `tapeout/${name}/netlist.v.gz`;

/** These soon turn all x on what reset leaves unknown, so their flops are first given values. */
const FLUSHED = ['sky130_tinyqv', 'sky130_i2c_bert', 'sky130_wokwi_negedge', 'ihp_kianv_soc'].map(tapeout);

/** Reset with the inputs at 0, then inputs that change at random: at first often, and later each at its own pace. */
function stimulusFor({ freeInputs }, reset) {
  const { chance, pick } = dice(SEED);
  const width = freeInputs.length;
  const paces = freeInputs.map(() => pick([0.5, 0.2, 0.03]));
  const inputs = new Uint8Array(CYCLES * width);
  for (let cycle = 0; cycle < CYCLES; cycle++) {
    freeInputs.forEach((net, place) => {
      const at = cycle * width + place;
      if (net === reset?.net) inputs[at] = reset.activeLevel ^ Number(cycle >= RESET_CYCLES);
      else if (cycle >= RESET_CYCLES) inputs[at] = inputs[at - width] ^ Number(chance(cycle < 80 ? 0.5 : paces[place]));
    });
  }
  return { cycleCount: CYCLES, inputs };
}

/** Every driven net, or in a large design those of its flops and outputs. */
function netsToCompare(netlist) {
  const outputs = new Set(netlist.ports.flatMap(({ direction, nets }) => (direction === 'output' ? nets : [])));
  return netlist.netNames.flatMap((_, net) => {
    const [cell] = itemsOf(netlist.drivers, net);
    if (cell === undefined) return [];
    return netlist.cellNames.length < 2000 || outputs.has(net) || typeOf(netlist, cell).storage ? net : [];
  });
}

const bitOf = (sample) => ('01'.includes(sample) ? Number(sample) : X);

function stateIn(line, netlist, nets) {
  const bits = new Map(nets.map((net, index) => [net, bitOf(line[index])]));
  return new Map(
    cellsOfType(netlist, (type) => type.storage).map((cell) => {
      const { net, isInverted } = stateOutput(netlist, cell);
      return [cell, isInverted ? ternaryLogic.not(bits.get(net)) : bits.get(net)];
    }),
  );
}

/** The first cycle in which we differ from a 0 or 1 of Icarus, and on which nets. */
function firstDifference(samples, nets, values, ignoreOurUnknowns = false) {
  for (const [cycle, line] of samples.entries()) {
    const differing = nets.filter((net, index) => {
      const ours = values.get(net)[cycle];
      return bitOf(line[index]) !== X && ours !== bitOf(line[index]) && !(ignoreOurUnknowns && ours === X);
    });
    if (differing.length > 0) return { cycle, differing };
  }
  return undefined;
}

/** Where we differ, a race must be named. Icarus's side of it is then forced, and the comparison goes on. */
function racesThatMatter(netlist, clocking, stimulus, nets, samples) {
  const forces = [];
  const racing = new Set();
  for (;;) {
    const { values, races } = simulateWithRaces(netlist, clocking, { ...stimulus, forces }, nets);
    const difference = firstDifference(samples, nets, values);
    if (!difference) return racing;
    const named = races
      .filter(({ cycle }) => cycle <= difference.cycle)
      .flatMap(({ cell }) => [...itemsOf(netlist.pins, cell)].at(-1));
    const explained = difference.differing.filter((net) => named.includes(net));
    const where = `cycle ${difference.cycle}: ${difference.differing.map((net) => netlist.netNames[net]).slice(0, 8)}`;
    expect(explained, where).not.toEqual([]);
    for (const net of explained) {
      racing.add(net);
      for (let cycle = difference.cycle; cycle < CYCLES; cycle++) {
        forces.push({ net, value: bitOf(samples[cycle][nets.indexOf(net)]), from: cycle, to: cycle });
      }
    }
  }
}

describe.skipIf(lacks('iverilog')).each([
  ['puzzle/warmup/01_netlist.v', 'no race'],
  ['puzzle/puzzle.v', 'no race'],
  [tapeout('sky130_stateful_lock'), 'no race'],
  [tapeout('sky130_uart'), 'no race'],
  [tapeout('sky130_wokwi_negedge'), 'races'],
  [tapeout('sky130_i2c_bert'), 'races'],
  [tapeout('sky130_tinyqv'), 'no race'],
  [tapeout('sky130_aes'), 'no race'],
  [tapeout('ihp_key_lock'), 'no race'],
  [tapeout('ihp_mole99'), 'races'],
  [tapeout('ihp_kianv_soc'), 'no race'],
  [tapeout('gf180_all_cells'), 'races'],
])('%s', (name, expected) => {
  const file = shared('corpus', name);

  test(`agrees with Icarus on the vendor's models, with ${expected}`, { timeout: 300_000 }, async () => {
    const { netlist } = await loadFile({ file });
    const found = findClocking(netlist);
    const unreset = findClocking(netlist, { reset: 'none' });
    const stimulus = stimulusFor(unreset, found.reset);
    const nets = netsToCompare(netlist);
    const samples = icarusSamples(file, netlist, unreset, stimulus, nets, FLUSHED.includes(name));
    const powerUp = FLUSHED.includes(name) ? stateIn(samples[0], netlist, nets) : undefined;
    expect(samples).toHaveLength(CYCLES);
    expect(samples.at(-1).replace(/[xz]/g, '').length).toBeGreaterThan(nets.length / 2);
    const racing = racesThatMatter(netlist, unreset, { ...stimulus, powerUp }, nets, samples);
    if (expected === 'races') return;
    expect(racing.size).toBe(0);

    // The same again from our own idea of what reset leaves.
    const width = unreset.freeInputs.length;
    const inputs = stimulus.inputs.filter(
      (_, at) => at >= RESET_CYCLES * width && unreset.freeInputs[at % width] !== found.reset?.net,
    );
    const values = simulate(netlist, found, { cycleCount: CYCLES - RESET_CYCLES, inputs }, nets);
    expect(firstDifference(samples.slice(RESET_CYCLES), nets, values, true)).toBeUndefined();
  });

  test('is encoded as it is simulated', async () => {
    const { netlist } = await loadFile({ file });
    const clocking = findClocking(netlist);
    const nets = netsToCompare(netlist);
    const { below } = dice(SEED);
    const powerUp = new Map(netlist.cellNames.map((_, cell) => [cell, below(2)]));
    const stimulus = { ...stimulusFor(clocking, undefined), cycleCount: 60, powerUp, noise: 0 };
    const encoded = runCircuit(buildCircuit(netlist, clocking, nets), clocking, stimulus, () => 0);
    const simulated = simulate(netlist, clocking, stimulus, nets);
    expect(nets.filter((net) => encoded.get(net).join() !== simulated.get(net).join())).toEqual([]);
  });
});
