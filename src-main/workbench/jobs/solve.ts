import { findBound } from '../../solve/bound';
import { listMessages } from '../../solve/messages';
import type { BoundReport, Design, MessagesQuery, Query } from '../../solve/query';
import { solve } from '../../solve/solve';
import { characterOf } from '../../trace/decode';
import { nameStimulus } from '../project/named-stimulus';
import type { Answer, Question } from '../project/runs';
import type { Report } from './job';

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

export function boundJob({ design, query }: { design: Design; query: Query }): Promise<BoundReport> {
  return findBound(design, query);
}
