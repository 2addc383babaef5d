import { type Bit, X } from '../cells/logic';
import { bitName, type NetId, NO_NET, type Signal } from '../netlist/netlist';
import { simulate } from '../sim/simulate';
import type { NetValues, Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';

/** Added to the `Bit` of an input that the goal does not need. */
export const DONT_CARE = 4;

/** For `wordAt`: a don't-care keeps its value, as `l` or `h`. */
export const SAMPLE_LETTERS = '01xzlh--';

export const bitOf = (sample: number): Bit => (sample & 3) as Bit;

export const isKnown = (sample: number): boolean => bitOf(sample) < X;

/** A signal's values over a whole trace. */
export interface Wave extends Omit<Signal, 'nets'> {
  /** For each bit, left to right, its sample in each cycle: a `Bit`, perhaps plus `DONT_CARE`. */
  bits: Uint8Array[];
}

export interface PortWave extends Wave {
  direction: 'input' | 'output';
  /** For each bit, whether the stimulus sets it. The clock, the reset and outputs are not free. */
  isFree: boolean[];
}

export const cycleCountOf = (wave: Wave): number => wave.bits[0].length;

export function bitWaves(wave: Wave): Wave[] {
  const signal = { ...wave, nets: [] };
  return wave.bits.map((samples, place) => ({ name: bitName(signal, place), bits: [samples] }));
}

/** The wave's bits in one cycle, left to right, spelt by `letters`, which is indexed by sample. */
export function wordAt({ bits }: Wave, cycle: number, letters = '01xx01xx'): string {
  let word = '';
  for (const samples of bits) word += letters[samples[cycle]];
  return word;
}

/** One free input's column of the stimulus. */
function inputSamples({ cycleCount, inputs, dontCare }: Stimulus, input: number): Uint8Array {
  const inputCount = inputs.length / cycleCount;
  const samples = new Uint8Array(cycleCount);
  for (let cycle = 0, at = input; cycle < cycleCount; cycle++, at += inputCount) {
    samples[cycle] = inputs[at] + (dontCare?.[at] ? DONT_CARE : 0);
  }
  return samples;
}

/** The signals' waves from their nets' simulated values, with don't-cares marked on the free inputs. */
export function wavesOf({ clocking }: Design, stimulus: Stimulus, signals: Signal[], values: NetValues): Wave[] {
  const inputs = new Map(clocking.freeInputs.map((net, input) => [net, input]));
  for (const { net } of stimulus.forces ?? []) inputs.delete(net);
  const samplesOf = (net: NetId): Uint8Array => {
    const input = inputs.get(net);
    if (input !== undefined) return inputSamples(stimulus, input);
    return values.get(net) ?? new Uint8Array(stimulus.cycleCount).fill(X);
  };
  return signals.map(({ name, range, nets }) => ({ name, range, bits: nets.map(samplesOf) }));
}

export const netsOf = (signals: Signal[]): NetId[] =>
  [...new Set(signals.flatMap(({ nets }) => nets))].filter((net) => net !== NO_NET);

const simulateSignals = ({ netlist, clocking }: Design, stimulus: Stimulus, signals: Signal[]): NetValues =>
  simulate(netlist, clocking, stimulus, netsOf(signals));

/** Simulates, unless the ports' values are given. */
export function portWaves(
  design: Design,
  stimulus: Stimulus,
  values = simulateSignals(design, stimulus, design.netlist.ports),
): PortWave[] {
  const { ports } = design.netlist;
  const free = new Set(design.clocking.freeInputs);
  return wavesOf(design, stimulus, ports, values).map((wave, index) => {
    const { direction, nets } = ports[index];
    return { ...wave, direction, isFree: nets.map((net) => direction === 'input' && free.has(net)) };
  });
}
