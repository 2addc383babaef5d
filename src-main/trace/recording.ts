// A VCD's signals cut into cycles: each is sampled just before each rising edge of a clock.
import { checkLimit } from '../base/limits';
import { X } from '../cells/logic';
import type { Changes, Vcd, VcdSignal } from '../formats/vcd/model';
import type { Wave } from './wave';

/** One bit of a recorded signal, counted from the left. */
export interface RecordedBit {
  signal: VcdSignal;
  place: number;
}

function hasRepeats(values: string[]): boolean {
  for (let change = 1; change < values.length; change++) if (values[change] === values[change - 1]) return true;
  return false;
}

export function changesOf({ signal: { times, values, width }, place }: RecordedBit): Changes {
  // A pin seldom repeats its value, and a clock has too many changes to copy for nothing.
  if (width === 1 && !hasRepeats(values)) return { times, values };
  const kept: Changes = { times: [], values: [] };
  values.forEach((value, change) => {
    if (value[place] === kept.values.at(-1)) return;
    kept.times.push(times[change]);
    kept.values.push(value[place]);
  });
  return kept;
}

export function risingEdges(clock: RecordedBit): number[] {
  const { times, values } = changesOf(clock);
  const edges: number[] = [];
  for (let change = 1; change < times.length; change++) {
    if (values[change] === '1' && values[change - 1] === '0') edges.push(times[change]);
  }
  checkLimit('traceCycles', edges.length);
  return edges;
}

/** Where there is no clock: the end of each stretch in which none of the signals changes. */
export function stepEnds(signals: Changes[], endTime: number): number[] {
  const times = [...new Set(signals.flatMap((signal) => signal.times))].sort((a, b) => a - b);
  checkLimit('traceCycles', times.length);
  return [...times.slice(1), Math.max(endTime, times.at(-1) ?? 0) + 1];
}

/** The bit's value just before each instant. */
export function sampleBit({ signal: { times, values }, place }: RecordedBit, instants: number[]): Uint8Array {
  const samples = new Uint8Array(instants.length);
  for (let cycle = 0, next = 0; cycle < instants.length; cycle++) {
    while (next < times.length && times[next] < instants[cycle]) next++;
    const level = next > 0 ? values[next - 1][place] : 'x';
    samples[cycle] = level === '0' ? 0 : level === '1' ? 1 : X;
  }
  return samples;
}

export const rangeOf = ({ range, width }: VcdSignal): VcdSignal['range'] =>
  range ?? (width > 1 ? { left: width - 1, right: 0 } : undefined);

export const sampleSignal = (signal: VcdSignal, name: string, instants: number[]): Wave => ({
  name,
  range: rangeOf(signal),
  bits: Array.from({ length: signal.width }, (_, place) => sampleBit({ signal, place }, instants)),
});

/** The busiest pin that is named like a clock. */
export function guessClock({ signals }: Vcd): VcdSignal | undefined {
  return signals
    .filter(
      ({ kind, width, name, times }) => kind === 'bits' && width === 1 && times.length > 3 && /cl(oc)?k/i.test(name),
    )
    .sort((a, b) => b.times.length - a.times.length || a.scope.length - b.scope.length)[0];
}

/** When to sample a VCD that no design comes with. */
export function cycleEnds(vcd: Vcd): number[] {
  const clock = guessClock(vcd);
  return clock ? risingEdges({ signal: clock, place: 0 }) : stepEnds(vcd.signals, vcd.endTime);
}
