import type { NetId } from '../../netlist/netlist';
import { feeder, simulate } from '../../sim/simulate';
import { Simulator } from '../../sim/simulator';
import type { NetValues, Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';

export function simulateJob({
  design,
  stimulus,
  nets,
}: {
  design: Design;
  stimulus: Stimulus;
  nets: NetId[];
}): NetValues {
  return simulate(design.netlist, design.clocking, stimulus, nets);
}

/** Every net's value in one cycle, for a trace too large to keep whole. */
export function sampleCycleJob({
  design,
  stimulus,
  cycle,
}: {
  design: Design;
  stimulus: Stimulus;
  cycle: number;
}): Uint8Array {
  const simulator = new Simulator(design.netlist, design.clocking, stimulus);
  const feed = feeder(simulator, stimulus);
  const last = Math.min(cycle, stimulus.cycleCount - 1);
  for (let at = 0; at <= last; at++) {
    feed(at);
    if (at < last) simulator.tick();
  }
  return simulator.values.slice(0, design.netlist.netNames.length);
}
