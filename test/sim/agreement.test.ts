import { describe, expect, test } from 'vitest';
import { X } from '../../src-main/cells/logic';
import { buildCircuit } from '../../src-main/circuit/build';
import { findClocking } from '../../src-main/circuit/clocking';
import { resetState } from '../../src-main/circuit/reset-state';
import { programOf } from '../../src-main/sim/program';
import { feeder, simulate, simulateWithRaces } from '../../src-main/sim/simulate';
import { Simulator } from '../../src-main/sim/simulator';
import { Sweep } from '../../src-main/sim/sweep';
import { dice, randomNetlist, randomStimulus } from '../support/random-netlist';
import { runCircuit } from './run-circuit';

const SEEDS = Number(process.env.SEEDS ?? 40);
const CYCLES = 12;

function randomRun(seed, options) {
  const netlist = randomNetlist(seed, options);
  const clocking = findClocking(netlist, { clock: 'clk', reset: 'rst_n=0' });
  const { below } = dice(seed + 1e6);
  const stimulus = {
    ...randomStimulus(seed, clocking, CYCLES),
    powerUp: new Map(netlist.cellNames.map((_, cell) => [cell, below(2)])),
    undriven: new Map(netlist.problems.map(({ nets }) => [nets[0], below(2)])),
    noise: below(2),
  };
  return { netlist, clocking, stimulus, below, nets: netlist.netNames.map((_, net) => net).slice(3) };
}

const spelled = (rows, cycleCount = CYCLES) => [...rows.values()].map((row) => row.slice(0, cycleCount).join(''));

test('a long run gives what stepping the simulator does', () => {
  let sweeps = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { netlist, clocking, below, nets } = randomRun(seed, { unknowns: seed % 2, oddClocking: seed % 3 ? 0 : 0.2 });
    const stimulus = { ...randomStimulus(seed, clocking, 2100), forces: [] };
    for (let from = 0; from < 2100; from += 1 + below(60)) {
      stimulus.inputs[3 * from] = X;
      stimulus.forces.push({
        net: from % 2 ? clocking.reset.net : clocking.freeInputs[1],
        value: below(3),
        from,
        to: from + below(20),
      });
    }
    const simulator = new Simulator(netlist, clocking);
    const feed = feeder(simulator, stimulus);
    const stepped = new Map(nets.map((net) => [net, new Uint8Array(2100)]));
    for (let cycle = 0; cycle < 2100; cycle++) {
      feed(cycle);
      for (const [net, row] of stepped) row[cycle] = simulator.values[net];
      simulator.tick();
    }
    expect(spelled(simulate(netlist, clocking, stimulus, nets), 2100), `seed ${seed}`).toEqual(spelled(stepped, 2100));
    if (Sweep.from(programOf(netlist), clocking, simulator.values)) sweeps++;
  }
  expect(sweeps).toBeGreaterThan(SEEDS / 2);
});

describe.each([
  ['one clock', {}],
  ['mixed clocking', { oddClocking: 0.5, storage: 6 }],
  ['only odd clocking', { oddClocking: 1, storage: 8, gates: 8 }],
  ['buses and unknowns', { oddClocking: 0.4, unknowns: true }],
])('%s', (_, options) => {
  test('the encoder and the simulator agree on every net', () => {
    let cyclesCompared = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { netlist, clocking, stimulus, nets } = randomRun(seed, options);
      const { values, races } = simulateWithRaces(netlist, clocking, stimulus, nets);
      const encoded = runCircuit(buildCircuit(netlist, clocking, nets), clocking, stimulus, () => stimulus.noise);
      const cycleCount = races.find(({ kind }) => kind === 'oscillation')?.cycle ?? CYCLES;
      expect(spelled(encoded, cycleCount), `seed ${seed}`).toEqual(spelled(values, cycleCount));
      cyclesCompared += cycleCount;
    }
    expect(cyclesCompared).toBeGreaterThan(0.6 * SEEDS * CYCLES);
  });

  test('what the simulator knows holds whatever the unknowns are', () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { netlist, clocking, stimulus, below, nets } = randomRun(seed, options);
      if (simulateWithRaces(netlist, clocking, stimulus, []).races.some(({ kind }) => kind === 'oscillation')) continue;
      const known = simulate(netlist, clocking, { cycleCount: CYCLES, inputs: stimulus.inputs }, nets);
      const encoded = runCircuit(buildCircuit(netlist, clocking, nets), clocking, stimulus, () => below(2));
      for (const [net, row] of encoded)
        encoded.set(
          net,
          row.map((bit, cycle) => (known.get(net)[cycle] === X ? X : bit)),
        );
      expect(spelled(encoded), `seed ${seed}`).toEqual(spelled(known));
    }
  });

  test('holding the reset in the simulator gives the reset state from any power-up', () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { netlist, clocking, stimulus } = randomRun(seed, options);
      const { values, cycles } = resetState(netlist, clocking);
      const unreset = findClocking(netlist, { clock: 'clk', reset: 'none' });
      const held = {
        ...stimulus,
        cycleCount: cycles + 1,
        inputs: new Uint8Array((cycles + 1) * unreset.freeInputs.length),
      };
      const outputs = netlist.ports.find(({ name }) => name === 'out').nets;
      const run = simulateWithRaces(netlist, unreset, held, outputs);
      if (run.races.some(({ kind }) => kind === 'oscillation')) continue;
      for (const [net, row] of run.values) {
        const promised = values[netlist.drivers.items[netlist.drivers.start[net]]];
        if (promised !== X) expect(row[cycles], `seed ${seed}, ${netlist.netNames[net]}`).toBe(promised);
      }
    }
  });
});
