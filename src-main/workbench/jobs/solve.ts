import { existsSync, rmSync } from 'node:fs';
import { findBound } from '../../solve/bound';
import { listMessages } from '../../solve/messages';
import type { BoundReport, Design, MessagesQuery, Query, SolveOptions } from '../../solve/query';
import { after, Stopped } from '../../solve/session';
import { solve } from '../../solve/solve';
import { characterOf } from '../../trace/decode';
import { nameStimulus } from '../project/named-stimulus';
import type { Answer, Question } from '../project/runs';
import type { Report } from './job';

const MOST_BOUND_MS = 15_000;
const STOP_POLL_MS = 30;

async function solveGoal(design: Design, query: Query, options: SolveOptions): Promise<Answer> {
  const result = await solve(design, query, options);
  if (result.verdict === 'reached')
    return {
      ...result,
      solutions: result.solutions.map(({ stimulus }) => ({ stimulus: nameStimulus(design, stimulus) })),
    };
  return { ...result, solutions: [] };
}

async function findMessages(design: Design, query: MessagesQuery, options: SolveOptions): Promise<Answer> {
  const { messages, ...result } = await listMessages(design, query, options);
  const solutions = messages.map(({ text, stimulus }) => ({
    text: Array.from(text, (letter) => characterOf(letter.charCodeAt(0))).join(''),
    stimulus: nameStimulus(design, stimulus),
  }));
  return { ...result, verdict: 'listed', reasons: [], solutions };
}

/** The solver asks far too often for each question to go to the disk. */
function watchFor(file: string, report: Report): () => boolean {
  let isThere = false;
  let isDue = after(STOP_POLL_MS);
  return () => {
    if (!isThere && isDue()) {
      [isThere, isDue] = [existsSync(file), after(STOP_POLL_MS)];
      if (isThere) rmSync(file, { force: true });
    }
    if (isThere) report({ activity: 'Replaying what was found' });
    return isThere;
  };
}

/** Once `stopFile` exists, it answers with what it has found. */
export function answerJob(
  { design, question, stopFile }: { design: Design; question: Question; stopFile?: string },
  onProgress: Report,
): Promise<Answer> {
  const options = { onProgress, shouldStop: stopFile === undefined ? undefined : watchFor(stopFile, onProgress) };
  return question.kind === 'solve'
    ? solveGoal(design, question.query, options)
    : findMessages(design, question.query, options);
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
