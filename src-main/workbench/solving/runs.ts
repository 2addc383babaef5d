// Runs belong to the document and not to a call, so they go on if the page is reloaded or a browser's tab is closed.
import { toFailure } from '../../base/errors';
import type { Document } from '../document';
import type { JobProgress } from '../jobs/job';
import { withStopFile } from '../jobs/stop-file';
import { bindStimulus } from '../project/named-stimulus';
import { type Answer, answerFields, type Question, type Run } from '../project/runs';
import type { Trace } from '../traces';
import type { Workbench } from '../workbench';

const STOPPED = 'You stopped this run.';

/** A run without its stimuli. */
export interface RunInfo extends Omit<Run, 'answer' | 'fingerprint'> {
  isStale: boolean;
  answer?: Omit<Answer, 'solutions'> & { solutions: { text?: string }[] };
}

export const describeRuns = ({ work, design }: Document): RunInfo[] =>
  work.runs.map(({ answer, fingerprint, ...run }) => ({
    ...run,
    isStale: fingerprint !== design.fingerprint,
    answer: answer && { ...answer, solutions: answer.solutions.map(({ text }) => ({ text })) },
  }));

const bareAnswer = (verdict: Answer['verdict'], seconds: number, note: string): Answer => ({
  verdict,
  seconds,
  reasons: [],
  notes: [note],
  solutions: [],
});

/** For a run that was saved while it was under way. */
export const withAnswer = (run: Run): Run => ({
  ...run,
  answer: run.answer ?? bareAnswer('unknown', 0, 'Unroll was closed before this run ended.'),
});

export function traceOfSolution(document: Document, id: number, solution: number): Trace {
  const run = document.work.runs.find((other) => other.id === id);
  const found = run?.answer?.solutions[solution];
  if (!run?.answer || !found) throw new Error('There is no such solution.');
  const { kind, query } = run.question;
  const which = run.answer.solutions.length > 1 ? `, solution ${solution + 1}` : '';
  return document.traces.add({
    stimulus: bindStimulus(document.design, found.stimulus),
    label: kind === 'solve' ? `${query.goal}${which}` : `${query.bus} prints "${found.text}"`,
    goalCycle: run.answer.cycle,
    origin: { run: id, solution },
    fingerprint: run.fingerprint,
  });
}

export function startRun(workbench: Workbench, document: Document, question: Question): number {
  const id = 1 + document.work.runs.reduce((most, run) => Math.max(most, run.id), 0);
  const run: Run = { id, question, fingerprint: document.design.fingerprint, startedAt: Date.now() };
  document.work.runs.unshift(run);
  void answerOf(workbench, document, run).then((answer) => {
    run.answer = answer;
    document.running.delete(id);
    if (answer.solutions.length > 0 && document.work.runs.includes(run))
      document.traces.show(traceOfSolution(document, id, 0));
    document.edited('runs', 'progress');
  });
  document.edited('runs');
  return id;
}

async function answerOf(workbench: Workbench, document: Document, { id, question, startedAt }: Run): Promise<Answer> {
  const controller = new AbortController();
  const { signal } = controller;
  let cyclesCovered = 0;
  const onProgress = (progress: JobProgress): void => {
    cyclesCovered = Math.max(cyclesCovered, progress.cyclesCovered ?? 0);
    document.running.set(id, { controller, progress });
    workbench.changed('progress');
  };
  document.running.set(id, { controller });
  const ask = (stopFile: string | undefined, kill: AbortSignal): Promise<Answer> =>
    workbench.jobs.run('answer', { design: document.plainDesign, question, stopFile }, { signal: kill, onProgress });
  const isListing = question.kind === 'messages' || question.query.solutionLimit !== undefined;
  try {
    // This drops whatever the project format has no place for.
    const answer = answerFields.parse(await (isListing ? withStopFile(signal, ask) : ask(undefined, signal)));
    if (signal.aborted && !answer.complete) answer.notes.unshift(STOPPED);
    return answer;
  } catch (error) {
    const seconds = (Date.now() - startedAt) / 1000;
    if (signal.aborted) return { ...bareAnswer('unknown', seconds, STOPPED), cyclesCovered };
    return bareAnswer('failed', seconds, toFailure(error).message);
  }
}
