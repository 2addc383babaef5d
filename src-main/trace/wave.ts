import { type Bit, X } from '../cells/logic';
import { bitName, type NetId, type Signal } from '../netlist/netlist';
import { simulate } from '../sim/simulate';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';

/** Added to the `Bit` of an input that the goal does not need. */
export const DONT_CARE = 4;

export const bitOf = (sample: number): Bit => (sample & 3) as Bit;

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

export const bitWave = (wave: Wave, place: number): Wave => ({
  name: bitName({ ...wave, nets: [] }, place),
  bits: [wave.bits[place]],
});

/** The wave's bits in one cycle, left to right, spelt by `letters`, which is indexed by sample. */
export function wordAt({ bits }: Wave, cycle: number, letters = '01xx01xx'): string {
  let word = '';
  for (const samples of bits) word += letters[samples[cycle]];
  return word;
}

/** One free input's column of the stimulus. */
export function inputSamples({ cycleCount, inputs, dontCare }: Stimulus, input: number): Uint8Array {
  const inputCount = inputs.length / cycleCount;
  const samples = new Uint8Array(cycleCount);
  for (let cycle = 0, at = input; cycle < cycleCount; cycle++, at += inputCount) {
    samples[cycle] = inputs[at] + (dontCare?.[at] ? DONT_CARE : 0);
  }
  return samples;
}

/** The samples of each net, from one run of the simulator, with don't-cares marked on the free inputs. */
export function sampleNets(
  { netlist, clocking }: Design,
  stimulus: Stimulus,
  nets: readonly NetId[],
): Map<NetId, Uint8Array> {
  const wanted = new Set(nets);
  const samples = simulate(netlist, clocking, stimulus, [...wanted]);
  const forced = new Set(stimulus.forces?.map(({ net }) => net));
  clocking.freeInputs.forEach((net, input) => {
    if (wanted.has(net) && !forced.has(net)) samples.set(net, inputSamples(stimulus, input));
  });
  return samples;
}

export function portWaves(design: Design, stimulus: Stimulus): PortWave[] {
  const { ports } = design.netlist;
  const free = new Set(design.clocking.freeInputs);
  const samples = sampleNets(
    design,
    stimulus,
    ports.flatMap((port) => port.nets),
  );
  return ports.map(({ name, range, direction, nets }) => ({
    name,
    range,
    direction,
    isFree: nets.map((net) => direction === 'input' && free.has(net)),
    bits: nets.map((net) => (direction === 'input' ? samples.get(net)! : samples.get(net)!.map(bitOf))),
  }));
}

export const isKnown = (sample: number): boolean => bitOf(sample) < X;
