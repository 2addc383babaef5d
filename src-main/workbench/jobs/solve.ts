import { findBound } from '../../solve/bound';
import { listMessages } from '../../solve/messages';
import type { BoundReport, Design, MessagesQuery, Query } from '../../solve/query';
import { Stopped } from '../../solve/session';
import { solve } from '../../solve/solve';
import { characterOf } from '../../trace/decode';
import { nameStimulus } from '../project/named-stimulus';
import type { Answer, Question } from '../project/runs';
import type { Report } from './job';

const MOST_BOUND_MS = 15_000;

async function solveGoal(design: Design, query: Query, onProgress: Report): Promise<Answer> {
  const result = await solve(design, query, { onProgress });
  if (result.verdict === 'reached')
    return {
      ...result,
      solutions: result.solutions.map(({ stimulus }) => ({ stimulus: nameStimulus(design, stimulus) })),
    };
  return { ...result, solutions: [] };
}

async function findMessages(design: Design, query: MessagesQuery, onProgress: Report): Promise<Answer> {
  const { messages, ...result } = await listMessages(design, query, { onProgress });
  const solutions = messages.map(({ text, stimulus }) => ({
    text: Array.from(text, (letter) => characterOf(letter.charCodeAt(0))).join(''),
    stimulus: nameStimulus(design, stimulus),
  }));
  return { ...result, verdict: 'listed', reasons: [], solutions };
}

export function answerJob(
  { design, question }: { design: Design; question: Question },
  report: Report,
): Promise<Answer> {
  return question.kind === 'solve'
    ? solveGoal(design, question.query, report)
    : findMessages(design, question.query, report);
}

/** Nobody asked for this, so it must not hold a core for long. */
export async function boundJob({ design, query }: { design: Design; query: Query }): Promise<BoundReport | undefined> {
  const deadline = Date.now() + MOST_BOUND_MS;
  try {
    return await findBound(design, query, { shouldStop: () => Date.now() > deadline });
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}
