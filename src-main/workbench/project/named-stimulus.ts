// A stimulus by names in place of ids: readable in a project file, and still usable after the netlist is edited.
import { type Bit, X } from '../../cells/logic';
import type { Stimulus } from '../../sim/stimulus';
import type { Design } from '../../solve/query';
import { cellsByName, netsByName } from '../open-design';
import type { NamedStimulus } from './runs';

const LETTERS = Buffer.from('01xlh-');
const DONT_CARE = 3;

export function nameStimulus({ netlist, clocking }: Design, stimulus: Stimulus): NamedStimulus {
  const { cycleCount, inputs, dontCare, powerUp, undriven, noise, forces } = stimulus;
  const { freeInputs } = clocking;
  const bitsOf = (input: number): string => {
    const letters = Buffer.alloc(cycleCount);
    for (let cycle = 0, at = input; cycle < cycleCount; cycle++, at += freeInputs.length)
      letters[cycle] = LETTERS[inputs[at] + (dontCare?.[at] ? DONT_CARE : 0)];
    return letters.toString('latin1');
  };
  return {
    cycles: cycleCount,
    inputs: freeInputs.map((net, input) => ({ name: netlist.netNames[net], bits: bitsOf(input) })),
    powerUp: powerUp && Array.from(powerUp, ([cell, value]) => ({ name: netlist.cellNames[cell], value })),
    undriven: undriven && Array.from(undriven, ([net, value]) => ({ name: netlist.netNames[net], value })),
    noise,
    forces: forces?.map(({ net, ...force }) => ({ name: netlist.netNames[net], ...force })),
  };
}

/** Inputs that the stimulus does not name are x, and names that the design no longer has are dropped. */
export function bindStimulus({ netlist, clocking }: Design, named: NamedStimulus): Stimulus {
  const nets = netsByName(netlist);
  const { freeInputs } = clocking;
  const inputs = new Uint8Array(named.cycles * freeInputs.length).fill(X);
  const dontCare = new Uint8Array(inputs.length);
  const bitsByNet = new Map(named.inputs.map(({ name, bits }) => [nets.get(name), bits]));
  freeInputs.forEach((net, input) => {
    const bits = (bitsByNet.get(net) ?? '').slice(0, named.cycles);
    for (let cycle = 0, at = input; cycle < bits.length; cycle++, at += freeInputs.length) {
      const letter = LETTERS.indexOf(bits.charCodeAt(cycle));
      inputs[at] = letter % DONT_CARE;
      dontCare[at] = Number(letter >= DONT_CARE);
    }
  });
  return {
    cycleCount: named.cycles,
    inputs,
    dontCare: dontCare.includes(1) ? dontCare : undefined,
    powerUp: named.powerUp && bindBits(named.powerUp, cellsByName(netlist)),
    undriven: named.undriven && bindBits(named.undriven, nets),
    noise: named.noise,
    forces: named.forces?.flatMap(({ name, ...force }) => {
      const net = nets.get(name);
      return net === undefined ? [] : [{ net, ...force }];
    }),
  };
}

function bindBits(named: { name: string; value: Bit }[], ids: Map<string, number>): Map<number, Bit> {
  const bits = new Map<number, Bit>();
  for (const { name, value } of named) {
    const id = ids.get(name);
    if (id !== undefined) bits.set(id, value);
  }
  return bits;
}
