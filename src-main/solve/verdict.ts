// A result in words.
import { counted } from '../base/words';
import type { Outcome } from './query';

type Verdict = Outcome<unknown> & { goal: string; notes: string[] };

function verdictLine(result: Verdict): string {
  const { goal } = result;
  switch (result.verdict) {
    case 'reached':
      return `Reached: ${goal} holds in cycle ${result.cycle}, and the simulator confirms it.`;
    case 'unreachable':
      return `Unreachable: ${goal} holds in no cycle. ${result.proof}`;
    case 'not-within-bound':
      return result.onlyCycle === undefined
        ? `Not within the bound: ${goal} cannot hold in the first ${counted(result.cyclesCovered, 'cycle')}.`
        : `Not within the bound: ${goal} cannot hold in cycle ${result.onlyCycle}.`;
    case 'unknown':
      return `Unknown: the search stopped after ruling out the first ${counted(result.cyclesCovered, 'cycle')}.`;
  }
}

function countLine(count: number, complete: boolean): string {
  if (!complete) return `${counted(count, 'solution')} listed. The list is not complete.`;
  return count === 1
    ? 'This is the only answer in that cycle.'
    : `There are exactly ${counted(count, 'solution')} in that cycle.`;
}

/** The verdict, then whatever must be read beside it. */
export function verdictLines(result: Verdict): string[] {
  const isCounted = result.verdict === 'reached' && result.complete !== undefined;
  return [
    verdictLine(result),
    ...(isCounted ? [countLine(result.solutions.length, result.complete === true)] : []),
    ...result.notes,
  ];
}
