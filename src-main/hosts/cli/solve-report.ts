// A solve's result as JSON and as lines for people.
import { counted } from '../../base/words';
import type { Design, Solution, SolveResult } from '../../solve/query';
import { signalWords, stimulusWords } from '../../trace/signals';
import { type PortWave, portWaves } from '../../trace/wave';
import { portLines, readingLines } from './trace-lines';

const MOST_SOLUTIONS_SHOWN = 20;

export interface SolveReport {
  design: Design;
  result: SolveResult;
  /** For each solution. */
  waves: PortWave[][];
}

export const withWaves = (design: Design, result: SolveResult): SolveReport => ({
  design,
  result,
  waves: result.verdict === 'reached' ? result.solutions.map(({ stimulus }) => portWaves(design, stimulus)) : [],
});

function needsOf({ netlist }: Design, { neededUndriven }: Solution): object {
  return {
    undriven: Object.fromEntries([...neededUndriven].map(([net, bit]) => [netlist.netNames[net], String(bit)])),
  };
}

export function resultData({ design, result, waves }: SolveReport): object {
  if (result.verdict !== 'reached') return { ...result, cycle: null };
  const { solutions, ...rest } = result;
  const answers = solutions.map((solution, index) => ({
    stimulus: stimulusWords(waves[index]),
    needs: needsOf(design, solution),
  }));
  const list = result.complete === undefined ? {} : { solutionCount: solutions.length, solutions: answers };
  return { ...rest, signals: signalWords(waves[0]), ...answers[0], ...list };
}

function verdictLine(result: SolveResult): string {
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

export function resultLines({ result, waves }: SolveReport): string[] {
  const count =
    result.verdict === 'reached' && result.complete !== undefined ? [countLine(waves.length, result.complete)] : [];
  const traces =
    waves.length === 1
      ? [...readingLines(waves[0]), ...portLines(waves[0])]
      : waves
          .slice(0, MOST_SOLUTIONS_SHOWN)
          .flatMap((one, index) => ['', `Solution ${index + 1}`, ...portLines(one).slice(2)]);
  const more =
    waves.length > MOST_SOLUTIONS_SHOWN
      ? ['', `and ${waves.length - MOST_SOLUTIONS_SHOWN} more (--json lists all)`]
      : [];
  const reasons = result.reasons.length > 0 ? ['', ...result.reasons] : [];
  return [verdictLine(result), ...count, ...result.notes, ...traces, ...more, ...reasons];
}
