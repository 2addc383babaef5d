// A run's answer in plain words, and what can be asked next.
import type { Question } from '../../src-main/workbench/project/runs';
import type { RunInfo } from '../../src-main/workbench/solving/runs';
import { shared } from '../state/shared.svelte';
import { counted } from '../widgets/words';
import { SOLUTION_LIMIT, solveForm, startRun } from './form.svelte';

type Answer = NonNullable<RunInfo['answer']>;

export interface Verdict {
  tone: 'good' | 'warning' | 'danger' | 'proved';
  title: string;
  meaning: string;
}

export interface FollowUp {
  id: string;
  title: string;
  run(): Promise<void>;
}

const cyclesUpTo = (count: number): string => (count === 1 ? 'cycle 0' : `cycles 0 to ${count - 1}`);

function reachedMeaning({ solutions, complete }: Answer, isEarliest: boolean): string {
  const replayed = `The simulator confirms it.${isEarliest ? ' No earlier cycle is possible.' : ''}`;
  const count = counted(solutions.length, 'solution');
  if (complete === undefined) return replayed;
  if (!complete) return `${count} so far in this cycle. The list is not complete.`;
  if (solutions.length === 1) return 'This is the only answer in this cycle: it is proved that there is no other.';
  return `${count} in this cycle, and it is proved that there are no more.`;
}

export function verdictOf({ kind, query }: Question, answer: Answer): Verdict {
  const { cycle, cyclesCovered = 0, complete, solutions } = answer;
  const at = kind === 'solve' ? query.at : undefined;
  const isAssuming = !!(query.assumptions?.length || query.flags?.length);
  switch (answer.verdict) {
    case 'reached':
      return {
        tone: 'good',
        title: `Reached in cycle ${cycle}`,
        meaning: reachedMeaning(answer, at === undefined && cycle !== 0),
      };
    case 'not-within-bound':
      return at === undefined
        ? {
            tone: 'warning',
            title: `Not within ${counted(cyclesCovered, 'cycle')}`,
            meaning: `No stimulus reaches the goal in ${cyclesUpTo(cyclesCovered)}. This says nothing of later cycles.`,
          }
        : {
            tone: 'warning',
            title: `Not in cycle ${at}`,
            meaning: 'No stimulus reaches the goal in this cycle. This says nothing of others.',
          };
    case 'unreachable':
      return {
        tone: 'proved',
        title: 'Unreachable',
        meaning: `The goal holds in no cycle at all${isAssuming ? ', under these assumptions' : ''}. ${answer.proof ?? ''}`,
      };
    case 'unknown':
      return {
        tone: 'warning',
        title: 'Unknown',
        meaning: `The search ended early.${cyclesCovered > 0 ? ` It had ruled out ${cyclesUpTo(cyclesCovered)}.` : ''}`,
      };
    case 'listed':
      return {
        tone: complete ? 'good' : 'warning',
        title: counted(solutions.length, 'message'),
        meaning: complete ? 'It is proved that there are no more.' : 'The list is not complete.',
      };
    case 'failed':
      return { tone: 'danger', title: 'Failed', meaning: '' };
  }
}

export function followUps({ question, answer, isStale }: RunInfo): FollowUp[] {
  if (!answer) return [];
  const { verdict, complete, solutions } = answer;
  const again = (id: string, title: string, change: object = {}): FollowUp => ({
    id,
    title,
    run: () => startRun({ ...question, query: { ...question.query, ...change } } as Question),
  });
  if (isStale || verdict === 'failed' || verdict === 'unknown')
    return [again('again', 'Run again', { timeoutSeconds: undefined })];
  const more = Math.max(SOLUTION_LIMIT, 10 * solutions.length);
  if (question.kind === 'messages')
    return complete ? [] : [again('all', 'List more', { limit: more, timeoutSeconds: undefined })];

  const { bound, at, crossCheck } = question.query;
  const next = crossCheck
    ? []
    : [again('crossCheck', `Check with ${answer.engine === 'z3' ? 'CaDiCaL' : 'z3'}`, { crossCheck: true })];
  if (verdict === 'not-within-bound') {
    const unlimited = again('unlimited', 'No limit', { bound: undefined, at: undefined });
    const deeper = Math.max(2 * (bound ?? (at ?? 0) + 1), solveForm.proposedBound);
    return [again('deeper', 'Search deeper', { bound: deeper, at: undefined }), unlimited, ...next];
  }
  if (verdict !== 'reached') return next;
  const hasBus = shared.design?.ports.some(({ direction, nets }) => direction === 'output' && nets.length > 1);
  const listMessages = (): Promise<void> => solveForm.proposeMessages().then(() => startRun(solveForm.question));
  const all = again('all', complete === undefined ? 'Is it unique?' : 'List more', {
    solutionLimit: more,
    crossCheck: undefined,
  });
  return [
    ...(complete ? [] : [all]),
    ...(hasBus ? [{ id: 'messages', title: 'All messages', run: listMessages }] : []),
    ...next,
  ];
}

/** What was asked, on one line. */
export function describeQuestion({ kind, query }: Question): string {
  const asked =
    kind === 'solve' ? query.goal : `${query.bus} in cycles ${query.from} to ${query.from + query.length - 1}`;
  const flags = (query.flags ?? []).map(({ signal, from, to }) => `a flag on ${signal}@${from}..${to}`);
  const conditions = [...(query.assumptions ?? []), ...flags, ...(query.powerUp ? [`${query.powerUp} power-up`] : [])];
  return conditions.length > 0 ? `${asked}, assuming ${conditions.join(', ')}` : (asked ?? '');
}
