// Changes to a stimulus by hand, and the assumptions that keep chosen bits as they are.
import { InputError } from '../base/errors';
import { checkLimit } from '../base/limits';
import { type Bit, ternaryLogic, X } from '../cells/logic';
import type { NetExpression } from '../expression/condition';
import { spellNet } from '../expression/spell';
import type { NetId } from '../netlist/netlist';
import type { NetValues, Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { type Span, spansOf } from './compare';
import { changeCount, freeBits } from './guess-key';
import { endOfFirstRun, guessReadings } from './readings';
import type { PortWave } from './wave';

/** One net at one value in some cycles. */
export interface Setting extends Span {
  net: NetId;
  value: Bit;
}

/** One word holds for the whole span. Several take a cycle each. */
export function settingsOf(nets: NetId[], words: string[], span: Span): Setting[] {
  return words.flatMap((word, step) => {
    const { from, to } = words.length > 1 ? { from: span.from + step, to: span.from + step } : span;
    return nets.map((net, place) => ({ net, value: '01x'.indexOf(word[place]) as Bit, from, to }));
  });
}

export function blankStimulus({ clocking }: Design, cycleCount: number): Stimulus {
  checkLimit('traceCycles', cycleCount);
  return { cycleCount, inputs: new Uint8Array(cycleCount * clocking.freeInputs.length) };
}

/** Cut short, or run on with the inputs as they last were. */
export function resized(stimulus: Stimulus, cycleCount: number): Stimulus {
  checkLimit('traceCycles', cycleCount);
  const inputCount = stimulus.inputs.length / stimulus.cycleCount;
  const resize = (table: Uint8Array): Uint8Array => {
    const next = new Uint8Array(cycleCount * inputCount);
    next.set(table.subarray(0, next.length));
    for (let at = table.length; at < next.length; at++) next[at] = next[at - inputCount];
    return next;
  };
  const { inputs, dontCare } = stimulus;
  return { ...stimulus, cycleCount, inputs: resize(inputs), dontCare: dontCare && resize(dontCare) };
}

export function inputIndexOf({ netlist, clocking }: Design, net: NetId): number {
  const input = clocking.freeInputs.indexOf(net);
  if (input < 0)
    throw new InputError(`${netlist.netNames[net]} is not a free input, so it cannot be set. Force it instead.`);
  return input;
}

/** Settings that invert these inputs, or with `isInverted` false, that keep them as they are. An x becomes 0. */
export function flipsOf(
  design: Design,
  stimulus: Stimulus,
  nets: NetId[],
  { from, to }: Span,
  isInverted = true,
): Setting[] {
  const length = Math.min(to + 1, stimulus.cycleCount) - from;
  return nets.flatMap((net) => {
    const input = inputIndexOf(design, net);
    return Array.from({ length }, (_, step): Setting => {
      const bit = stimulus.inputs[(from + step) * design.clocking.freeInputs.length + input];
      return { net, value: bit === Number(!isInverted) ? 1 : 0, from: from + step, to: from + step };
    });
  });
}

/** Which bits the goal needed is no longer known after an edit, so no bit stays a don't-care. */
export function withInputs(design: Design, stimulus: Stimulus, settings: Setting[]): Stimulus {
  const inputs = stimulus.inputs.slice();
  const inputCount = design.clocking.freeInputs.length;
  for (const { net, value, from, to } of settings) {
    const input = inputIndexOf(design, net);
    for (let cycle = from; cycle <= Math.min(to, stimulus.cycleCount - 1); cycle++)
      inputs[cycle * inputCount + input] = value;
  }
  return { ...stimulus, inputs, dontCare: undefined };
}

export const withForces = (stimulus: Stimulus, settings: Setting[]): Stimulus => ({
  ...stimulus,
  dontCare: undefined,
  forces: [...(stimulus.forces ?? []), ...settings],
});

/** A replayed waveform that resets again does so by driving the reset pin, which is no tampering. */
export const forcesOf = ({ clocking }: Design, { forces = [] }: Stimulus): Setting[] =>
  forces.filter(({ net }) => net !== clocking.reset?.net);

const spellCycles = ({ from, to }: Span): string => (from === to ? `${from}` : `${from}..${to}`);

/** What must be said beside any trace that has forces. */
export function forceNotes(design: Design, stimulus: Stimulus): string[] {
  return forcesOf(design, stimulus).map(({ net, value, from, to }) => {
    const cycles = { from, to: Math.min(to, stimulus.cycleCount - 1) };
    const when = `${cycles.from === cycles.to ? 'cycle' : 'cycles'} ${spellCycles(cycles)}`;
    return `${design.netlist.netNames[net]} is forced to ${'01x'[value]} in ${when}.`;
  });
}

/** Assumptions that hold each of these inputs, in its cycles, at the values that it has in the stimulus. */
export function pinAssumptions(design: Design, stimulus: Stimulus, pins: (Span & { net: NetId })[]): string[] {
  const inputCount = design.clocking.freeInputs.length;
  return [...new Set(pins.map(({ net }) => net))].flatMap((net) => {
    const input = inputIndexOf(design, net);
    const isPinned = new Uint8Array(stimulus.cycleCount);
    for (const pin of pins) if (pin.net === net) isPinned.fill(1, pin.from, pin.to + 1);
    const at = (value: Bit): (Span & { value: Bit })[] =>
      spansOf(
        isPinned.map((pinned, cycle) => pinned & Number(stimulus.inputs[cycle * inputCount + input] === value)),
      ).map((span) => ({ ...span, value }));
    const name = spellNet(design.netlist, net);
    return [...at(0), ...at(1)]
      .sort((a, b) => a.from - b.from)
      .map((run) => `${run.value ? '' : '!'}${name}@${spellCycles(run)}`);
  });
}

const CONTROL_NAME = /(^|[^a-z])(n?(en|ena|enable|ce|cs|valid|rst|reset|clr|clear)[nb]?)($|[^a-z])/i;
const MOST_CONTROL_CHANGES = 8;

/**
 * The pattern of the enables and further resets in a trace's first run, as assumptions. The reset itself needs none,
 * as cycle 0 is where it ends.
 */
export function patternAssumptions(design: Design, stimulus: Stimulus, ports: PortWave[]): string[] {
  const to = Math.min(endOfFirstRun(ports), stimulus.cycleCount - 1);
  const { grids, texts } = guessReadings(ports);
  const gates = new Set([...grids, ...texts].map(({ reading }) => reading.enable?.signal));
  const pins = ports.flatMap((port, index) => {
    const nets = design.netlist.ports[index].nets.filter((_, place) => port.isFree[place]);
    return freeBits(port).flatMap(({ name, bits }, place) => {
      const changes = changeCount(bits[0].subarray(0, to + 1));
      const isKey = grids[0]?.reading.signal === name || port.bits.length > 1;
      const isSlow = changes > 0 && changes <= MOST_CONTROL_CHANGES && !isKey;
      return gates.has(name) || CONTROL_NAME.test(name) || isSlow ? { net: nets[place], from: 0, to } : [];
    });
  });
  return pinAssumptions(design, stimulus, pins);
}

/** The first cycle in which an expression holds, given its nets' values. */
export function firstCycleOf(goal: NetExpression, values: NetValues, cycleCount: number): number | undefined {
  for (let cycle = 0; cycle < cycleCount; cycle++) {
    if (goal.holds(ternaryLogic, (net) => (values.get(net)?.[cycle] ?? X) as Bit) === 1) return cycle;
  }
  return undefined;
}
