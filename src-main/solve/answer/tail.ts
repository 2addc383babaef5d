// How long to run on after the goal, since the prize is usually what the chip prints next.
import type { Stimulus } from '../../sim/stimulus';
import { Simulator } from '../../sim/simulator';
import type { Design } from '../query';

const MOST_CYCLES = 1024;
const MOST_CELL_VISITS = 20_000_000;
/** Outputs that rest for this long are taken to have ended, even if something inside still runs. */
const QUIET_CYCLES = 256;
/** Shown after the last change, so that it is seen to be the last. */
const MARGIN_CYCLES = 2;

export function longestTail({ netlist }: Design): number {
  // A model checking benchmark prints nothing, and a circuit with no state has nothing to add.
  if (netlist.conventions.goals || !netlist.types.some(({ storage }) => storage)) return 0;
  return Math.min(MOST_CYCLES, Math.ceil(MOST_CELL_VISITS / netlist.cellNames.length));
}

/** The cycles of the stimulus that are worth showing. Its inputs do not change after the first `leastCycles`. */
export function cyclesUntilQuiet({ netlist, clocking }: Design, stimulus: Stimulus, leastCycles: number): number {
  if (stimulus.cycleCount <= leastCycles) return leastCycles;
  const outputs = netlist.ports.flatMap(({ direction, nets }) => (direction === 'output' ? nets : []));
  const simulator = new Simulator(netlist, clocking, stimulus);
  const { values } = simulator;
  let shown: number[] = [];
  let landmark = new Uint8Array();
  let end = leastCycles;
  for (let cycle = 0; cycle < Math.min(stimulus.cycleCount, end + QUIET_CYCLES); cycle++) {
    simulator.apply(stimulus.inputs, cycle * clocking.freeInputs.length);
    const age = cycle - leastCycles + 1;
    if (age > 0 && outputs.some((net, index) => values[net] !== shown[index])) end = cycle + MARGIN_CYCLES;
    if (age >= 0) shown = outputs.map((net) => values[net]);
    // Brent's test: once a state comes round again, nothing new will.
    if (age > 1 && Buffer.compare(values, landmark) === 0) break;
    if (age > 0 && (age & (age - 1)) === 0) landmark = values.slice();
    simulator.tick();
  }
  return Math.min(end, stimulus.cycleCount);
}
