import { expect, test } from 'vitest';
import { buildCircuit } from '../../src-main/circuit/build';
import { findClocking } from '../../src-main/circuit/clocking';
import { simulateWithRaces } from '../../src-main/sim/simulate';
import { withRunFinders } from '../../src-main/solve/encode/run-finder';
import { Run } from '../../src-main/solve/run';
import { designOf } from '../support/designs';
import { lacksShared, shared } from '../support/outside';
import { dice, randomNetlist, randomStimulus } from '../support/random-netlist';
import { runCircuit } from './run-circuit';

const innerNets = (netlist) => netlist.netNames.map((_, net) => net).slice(3);

async function provedCircuit(netlist, clocking) {
  const { session } = await Run.start({});
  return withRunFinders(session, (finderFor) => buildCircuit(netlist, clocking, innerNets(netlist), finderFor));
}

function expectAgreement(netlist, clocking, circuit, seed, cycles) {
  const { below } = dice(seed + 1e6);
  const powerUp = new Map(netlist.cellNames.map((_, cell) => [cell, below(2)]));
  const undriven = new Map(netlist.problems.map(({ nets }) => [nets[0], below(2)]));
  const stimulus = { ...randomStimulus(seed, clocking, cycles), powerUp, undriven, noise: 0 };
  const { values, races } = simulateWithRaces(netlist, clocking, stimulus, innerNets(netlist));
  const end = races.find(({ kind }) => kind === 'oscillation')?.cycle ?? cycles;
  const spelled = (rows) => [...rows.values()].map((row) => row.slice(0, end).join(''));
  expect(spelled(runCircuit(circuit, clocking, stimulus, () => 0)), `seed ${seed}`).toEqual(spelled(values));
}

test.skipIf(lacksShared)(
  'a ring of 40 ripple-clocked flops is proved to settle, and still follows the simulator',
  async () => {
    const { netlist, clocking } = await designOf(shared('corpus/tapeout/sky130_wokwi_negedge/netlist.v.gz'));
    const circuit = await provedCircuit(netlist, clocking);
    expect(circuit.noise).toEqual([]);
    expect(circuit.graph.nodeCount).toBeLessThan(15_000);
    for (let seed = 1; seed <= 20; seed++) expectAgreement(netlist, clocking, circuit, seed, 100);
  },
);

test('leaving out idle rounds changes no value in random feedback', async () => {
  let shrunk = 0;
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 30); seed++) {
    const netlist = randomNetlist(seed, { oddClocking: 1, storage: 8, gates: 8 });
    const clocking = findClocking(netlist, { clock: 'clk', reset: 'rst_n=0' });
    const circuit = await provedCircuit(netlist, clocking);
    if (circuit.graph.nodeCount < buildCircuit(netlist, clocking, innerNets(netlist)).graph.nodeCount) shrunk++;
    expectAgreement(netlist, clocking, circuit, seed, 12);
  }
  expect(shrunk).toBeGreaterThan(0);
});
