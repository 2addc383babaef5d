// A solve's result as JSON and as lines for people.
import type { Design, Solution, SolveResult } from '../../solve/query';
import { verdictLines } from '../../solve/verdict';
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

/** The fields are the same whatever the verdict. */
export function resultData({ design, result, waves }: SolveReport, listsAll: boolean): object {
  if (result.verdict !== 'reached') {
    const list = listsAll ? { solutionCount: 0, solutions: [], complete: result.verdict !== 'unknown' } : {};
    return { ...result, cycle: null, signals: {}, stimulus: {}, needs: { undriven: {} }, ...list };
  }
  const { solutions, ...rest } = result;
  const answers = solutions.map((solution, index) => ({
    stimulus: stimulusWords(waves[index]),
    needs: needsOf(design, solution),
  }));
  const list = listsAll ? { solutionCount: solutions.length, solutions: answers } : {};
  return { ...rest, signals: signalWords(waves[0]), ...answers[0], ...list };
}

export function resultLines({ result, waves }: SolveReport): string[] {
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
  return [...verdictLines(result), ...traces, ...more, ...reasons];
}
