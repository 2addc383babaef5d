// A trace as a simulator would have dumped it: the reset first, inputs changing as the clock falls, and whatever the
// clock moves changing as it rises.
import { X } from '../cells/logic';
import { resetState } from '../circuit/reset-state';
import { writeVcd } from '../formats/vcd/write';
import type { Port, Signal } from '../netlist/netlist';
import { feeder } from '../sim/simulate';
import { Simulator } from '../sim/simulator';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { forceNotes } from './play';
import { poweredOn } from './power-on';

const HALF_PERIOD = 5;
/** Dumped for a design with no clock, so that cycles with equal inputs stay apart. */
export const STAND_IN_CLOCK = 'unroll_cycle_clock';

/** The ports, and the clock of a format that has no port for it. */
export function dumpedSignals({ netlist, clocking: { clock } }: Design): Port[] {
  const { ports, netNames } = netlist;
  if (clock === undefined || ports.some(({ nets }) => nets.includes(clock))) return ports;
  return [{ name: netNames[clock], nets: [clock], direction: 'input' }, ...ports];
}

export function resetCycleCount({ netlist, clocking }: Design): number {
  return clocking.reset ? Math.max(2, resetState(netlist, clocking).cycles) : 0;
}

/** `more` are further signals to dump beside the ports. */
export function exportVcd(design: Design, stimulus: Stimulus, more: Signal[] = []): Buffer {
  const { netlist, clocking } = design;
  const ports = dumpedSignals(design);
  const signals = [...ports, ...more.filter(({ name }) => !ports.some((port) => port.name === name))];
  const resetCycles = resetCycleCount(design);
  const inReset = poweredOn(design, { undriven: stimulus.undriven });
  // A trace that takes unknown flops to start at chosen values must not show inputs that would load others.
  const resetInputs = [...clocking.freeInputs.map(() => (stimulus.powerUp ? X : 0)), clocking.reset?.activeLevel ?? 0];
  const running = new Simulator(netlist, clocking, stimulus);
  const feed = feeder(running, stimulus);

  let simulatedCycles = 0;
  let halves: string[][] = [];
  const simulateCycle = (cycle: number): void => {
    const simulator = cycle < 0 ? inReset : running;
    const words = (): string[] =>
      signals.map(({ nets }) => nets.reduce((word, net) => word + '01x'[simulator.values[net] ?? X], ''));
    if (cycle < 0) simulator.apply(resetInputs);
    else feed(cycle);
    halves = [words()];
    simulator.tick(() => halves.push(words()));
  };
  const wordAt = (signal: number, step: number): string => {
    if (step === 2 * simulatedCycles) simulateCycle(simulatedCycles++ - resetCycles);
    return (halves[step % 2] ?? halves[0])[signal];
  };

  const dumped = signals.map(({ name, range, nets }, signal) => ({
    name,
    range: range ?? (nets.length > 1 ? { left: nets.length - 1, right: 0 } : undefined),
    valueAt: (step: number) => wordAt(signal, step),
  }));
  const stepCount = 2 * (resetCycles + stimulus.cycleCount);
  const firstTime = 2 * HALF_PERIOD * resetCycles;
  return writeVcd({
    scope: netlist.name,
    timescale: '1 ns',
    comment: [`Cycle n starts at ${firstTime} + ${2 * HALF_PERIOD} n ns.`, ...forceNotes(design, stimulus)].join(' '),
    signals:
      clocking.clock === undefined
        ? [...dumped, { name: STAND_IN_CLOCK, valueAt: (step) => String(step % 2) }]
        : dumped,
    stepCount,
    // It ends just after the last edge, so that no reader takes what follows for one more cycle.
    timeAt: (step) => (step < stepCount ? step * HALF_PERIOD : (step - 1) * HALF_PERIOD + 2),
  });
}
