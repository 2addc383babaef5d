import type { Clocking } from '../circuit/circuit';
import type { NetId, Netlist } from '../netlist/netlist';
import { programOf } from './program';
import type { Race } from './races';
import { Simulator, type Stepper } from './simulator';
import type { NetValues, Stimulus } from './stimulus';
import { Sweep } from './sweep';

/** A long run starts with a trial, which shows whether so many gates change that sweeping them all is faster. */
const LONG_RUN_CYCLES = 2048;
const TRIAL_CYCLES = 128;
const BUSY = 1 / 25;

export function simulate(
  netlist: Netlist,
  clocking: Clocking,
  stimulus: Stimulus,
  watchedNets: Iterable<NetId>,
): NetValues {
  return simulateWithRaces(netlist, clocking, stimulus, watchedNets).values;
}

/** Gives a function to call for each cycle in turn from `firstCycle` on, which applies that cycle's forces and inputs. */
export function feeder(stepper: Stepper, { inputs, forces = [] }: Stimulus, firstCycle = 0): (cycle: number) => void {
  const inputCount = stepper.clocking.freeInputs.length;
  const coming = forces.map((force, rank) => ({ ...force, rank })).sort((a, b) => b.from - a.from);
  let active: typeof coming = [];
  let nextChange = firstCycle;
  const changeForces = (cycle: number): void => {
    while (coming.length > 0 && coming[coming.length - 1].from <= cycle) active.push(...coming.splice(-1));
    for (const { net, to } of active) if (to < cycle) stepper.release(net);
    // Where two overlap, the later in the list wins.
    active = active.filter(({ to }) => to >= cycle).sort((a, b) => a.rank - b.rank);
    for (const { net, value } of active) stepper.force(net, value);
    nextChange = active.reduce((first, { to }) => Math.min(first, to + 1), coming.at(-1)?.from ?? Infinity);
  };
  return (cycle) => {
    if (cycle >= nextChange) changeForces(cycle);
    stepper.apply(inputs, cycle * inputCount);
  };
}

export function simulateWithRaces(
  netlist: Netlist,
  clocking: Clocking,
  stimulus: Stimulus,
  watchedNets: Iterable<NetId>,
): { values: NetValues; races: Race[] } {
  const { cycleCount, forces = [] } = stimulus;
  const nets = Int32Array.from(new Set(watchedNets));
  const rows = Array.from(nets, () => new Uint8Array(cycleCount));
  const record = (stepper: Stepper, feed: (cycle: number) => void, from: number, to: number): void => {
    const { values } = stepper;
    for (let cycle = from; cycle < to; cycle++) {
      feed(cycle);
      for (let index = 0; index < nets.length; index++) rows[index][cycle] = values[nets[index]];
      stepper.tick();
    }
  };
  const simulator = new Simulator(netlist, clocking, stimulus);
  const feed = feeder(simulator, stimulus);
  const trialEnd = cycleCount < LONG_RUN_CYCLES ? cycleCount : TRIAL_CYCLES;
  record(simulator, feed, 0, trialEnd);

  if (trialEnd < cycleCount) {
    const inputs = new Set([...clocking.freeInputs, clocking.reset?.net]);
    const isWorthSweeping = simulator.activity > BUSY && forces.every(({ net }) => inputs.has(net));
    const sweep = isWorthSweeping ? Sweep.from(programOf(netlist), clocking, simulator.values) : undefined;
    record(sweep ?? simulator, sweep ? feeder(sweep, stimulus, trialEnd) : feed, trialEnd, cycleCount);
  }
  return { values: new Map(rows.map((row, index) => [nets[index], row])), races: simulator.races };
}
