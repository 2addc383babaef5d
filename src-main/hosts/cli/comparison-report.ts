// Mismatches against a recording, and differences between two traces.
import { counted } from '../../base/words';
import { compareWaves, type Comparison, countUnchecked } from '../../trace/compare';
import type { Replay } from '../../trace/replay';
import { cycleCountOf, type Wave } from '../../trace/wave';
import type { Section } from './sim-options';
import { aligned, firstOf } from './terminal';

const MOST_LISTED = 12;

function tableLines({ first, count }: Comparison, ours: string, theirs: string): string[] {
  const rows = first
    .slice(0, MOST_LISTED + 1)
    .map(({ cycle, signal, value, other }) => [String(cycle), signal, value, other]);
  return count > 0
    ? firstOf(aligned([['Cycle', 'Signal', ours, theirs], ...rows], '  '), MOST_LISTED + 1, count + 1)
    : [];
}

export function mismatchSection(waves: Wave[], { recorded, times }: Replay): Section {
  const comparison = compareWaves(waves, recorded, 'known');
  const { count, first } = comparison;
  const unchecked = countUnchecked(waves, recorded);
  const headline =
    count > 0
      ? `${counted(count, 'mismatch', 'mismatches')} with the recorded outputs, the first in cycle ${first[0].cycle}.`
      : recorded.length > 0
        ? 'The outputs match the recording.'
        : 'The waveform records no output, so none was checked.';
  const firstMismatches = first.map(({ signal, cycle, value, other }) => ({
    signal,
    cycle,
    time: times[cycle],
    simulated: value,
    recorded: other,
  }));
  return {
    data: { mismatches: count, firstMismatches, unchecked },
    lines: [
      headline,
      ...(unchecked > 0
        ? [`${counted(unchecked, 'recorded value')} could not be checked, as the simulation gives x there.`]
        : []),
      ...tableLines(comparison, 'Simulated', 'Recorded'),
    ],
  };
}

export function differenceSection(waves: Wave[], others: Wave[], otherName: string): Section & { count: number } {
  const comparison = compareWaves(waves, others, 'exact');
  const { count, first, signals } = comparison;
  const [length, otherLength] = [waves, others].map(([wave]) => (wave ? cycleCountOf(wave) : 0));
  const shared = `the ${counted(Math.min(length, otherLength), 'cycle')} that both have`;
  const headline =
    count > 0
      ? `${counted(count, 'difference')} from ${otherName} in ${shared}, the first in cycle ${first[0].cycle}.`
      : `No difference from ${otherName} in ${shared}.`;
  return {
    count,
    data: { differences: count, firstDifferences: first, differingSignals: signals },
    lines: [headline, ...tableLines(comparison, 'This', 'Other')],
  };
}
