// Changes to a stimulus by hand.
import { InputError } from '../base/errors';
import { checkLimit } from '../base/limits';
import { type Bit, ternaryLogic, X } from '../cells/logic';
import type { NetExpression } from '../expression/condition';
import type { NetId } from '../netlist/netlist';
import type { NetValues, Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import type { Span } from './compare';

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

export const spellCycles = ({ from, to }: Span): string => (from === to ? `${from}` : `${from}..${to}`);

/** What must be said beside any trace that has forces. */
export function forceNotes(design: Design, stimulus: Stimulus): string[] {
  return forcesOf(design, stimulus).map(({ net, value, from, to }) => {
    const cycles = { from, to: Math.min(to, stimulus.cycleCount - 1) };
    const when = `${cycles.from === cycles.to ? 'cycle' : 'cycles'} ${spellCycles(cycles)}`;
    return `${design.netlist.netNames[net]} is forced to ${'01x'[value]} in ${when}.`;
  });
}

/** The first cycle in which an expression holds, given its nets' values. */
export function firstCycleOf(goal: NetExpression, values: NetValues, cycleCount: number): number | undefined {
  for (let cycle = 0; cycle < cycleCount; cycle++) {
    if (goal.holds(ternaryLogic, (net) => (values.get(net)?.[cycle] ?? X) as Bit) === 1) return cycle;
  }
  return undefined;
}
