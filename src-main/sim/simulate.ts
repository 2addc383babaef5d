import type { Clocking } from '../circuit/circuit';
import type { NetId, Netlist } from '../netlist/netlist';
import type { Race } from './races';
import { Simulator } from './simulator';
import type { NetValues, Stimulus } from './stimulus';

export function simulate(
  netlist: Netlist,
  clocking: Clocking,
  stimulus: Stimulus,
  watchedNets: Iterable<NetId>,
): NetValues {
  return simulateWithRaces(netlist, clocking, stimulus, watchedNets).values;
}

/** Gives a function to call for each cycle in turn, which applies that cycle's forces and inputs. */
export function feeder(simulator: Simulator, { inputs, forces = [] }: Stimulus): (cycle: number) => void {
  const inputCount = simulator.clocking.freeInputs.length;
  const forceChanges = new Set(forces.flatMap(({ from, to }) => [Math.max(from, 0), to + 1]));
  return (cycle) => {
    if (forceChanges.has(cycle)) {
      for (const { net, to } of forces) if (to + 1 === cycle) simulator.release(net);
      for (const { net, value, from, to } of forces) if (from <= cycle && cycle <= to) simulator.force(net, value);
    }
    simulator.apply(inputs, cycle * inputCount);
  };
}

export function simulateWithRaces(
  netlist: Netlist,
  clocking: Clocking,
  stimulus: Stimulus,
  watchedNets: Iterable<NetId>,
): { values: NetValues; races: Race[] } {
  const { cycleCount } = stimulus;
  const simulator = new Simulator(netlist, clocking, stimulus);
  const nets = [...new Set(watchedNets)];
  const rows = nets.map(() => new Uint8Array(cycleCount));
  const feed = feeder(simulator, stimulus);
  for (let cycle = 0; cycle < cycleCount; cycle++) {
    feed(cycle);
    for (let index = 0; index < nets.length; index++) rows[index][cycle] = simulator.values[nets[index]];
    simulator.tick();
  }
  return { values: new Map(nets.map((net, index) => [net, rows[index]])), races: simulator.races };
}
