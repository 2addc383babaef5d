import { tick } from 'svelte';
import type { Question } from '../../src-main/workbench/project/runs';
import { api } from '../state/api';
import type { Command } from '../state/commands.svelte';
import { announceSaved } from '../state/files';
import { copyText } from '../state/notices.svelte';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { solveForm, startRun } from './form.svelte';
import { type FollowUp, followUps } from './verdict';

const MOST_GOAL_BITS = 256;

export async function copyCommandLine(question: Question): Promise<void> {
  await copyText(await api.solve.commandLine(question), 'the command line');
}

/** Steps through the solutions of the run whose trace is on show. */
function stepCommand(id: string, title: string, shortcut: string, step: number): Omit<Command, 'group'> {
  const countOf = (): number =>
    shared.runs.find((run) => run.id === shared.trace?.origin?.run)?.answer?.solutions.length ?? 0;
  function run(): unknown {
    const origin = shared.trace?.origin;
    return origin && api.solve.show({ run: origin.run, solution: (origin.solution + step + countOf()) % countOf() });
  }
  return { id, title, shortcut, isEnabled: () => countOf() > 1, run };
}

function followUpCommand(id: string, title: string): Omit<Command, 'group'> {
  const find = (): FollowUp | undefined =>
    shared.runs
      .slice(0, 1)
      .flatMap(followUps)
      .find((next) => next.id === id);
  return { id: `solve.${id}`, title, isEnabled: () => find() !== undefined, run: () => find()?.run() };
}

function exportCommand(format: 'dimacs' | 'smt2' | 'aiger', name: string): Omit<Command, 'group'> {
  async function run(): Promise<void> {
    const { query } = solveForm;
    const bound = query.at === undefined ? (query.bound ?? solveForm.proposedBound) : undefined;
    announceSaved(await api.solve.exportQuery({ query: { ...query, bound }, format }));
  }
  return {
    id: `solve.export.${format}`,
    title: `Export the query as ${name}…`,
    isEnabled: () => solveForm.goal !== '',
    run,
  };
}

async function focusGoal(): Promise<void> {
  solveForm.setGoal(solveForm.goal);
  await tick();
  document.querySelector<HTMLInputElement>('[data-view=solve] [role=combobox]')?.select();
}

const commands: Omit<Command, 'group'>[] = [
  {
    id: 'solve.run',
    title: 'Solve',
    shortcut: 'Mod+Enter',
    isEnabled: () => solveForm.isComplete,
    run: () => startRun(solveForm.question),
  },
  {
    id: 'solve.stop',
    title: 'Stop all runs',
    shortcut: 'Mod+.',
    isEnabled: () => shared.runs.some(({ answer }) => !answer),
    run: () => Promise.all(shared.runs.map(({ id }) => api.solve.stop({ run: id }))),
  },
  { id: 'solve.goal', title: 'Edit the goal', shortcut: 'Mod+E', run: focusGoal },
  followUpCommand('deeper', 'Search deeper'),
  followUpCommand('all', 'List all solutions, or prove uniqueness'),
  followUpCommand('messages', 'List all messages'),
  followUpCommand('crossCheck', 'Check with the other engine'),
  stepCommand('solve.previous', 'Previous solution', '[', -1),
  stepCommand('solve.next', 'Next solution', ']', 1),
  {
    id: 'solve.copy',
    title: 'Copy as a command line',
    isEnabled: () => solveForm.isComplete,
    run: () => copyCommandLine(solveForm.question),
  },
  exportCommand('dimacs', 'DIMACS'),
  exportCommand('smt2', 'SMT-LIB 2'),
  exportCommand('aiger', 'AIGER'),
  {
    id: 'solve.clear',
    title: 'Remove all results but the one on show',
    isEnabled: () => shared.runs.length > 0,
    run: () =>
      api.solve.remove({ runs: shared.runs.map(({ id }) => id).filter((id) => id !== shared.trace?.origin?.run) }),
  },
];

const useAsGoal: Command = {
  id: 'selection.useAsGoal',
  title: 'Use as the goal',
  group: 'Selection',
  isForSelection: true,
  isEnabled: () => selection.current.nets.length > 0 && selection.current.nets.length <= MOST_GOAL_BITS,
  async run() {
    const { nets } = selection.current;
    const name = await api.design.spell({ nets: [...nets] });
    solveForm.setGoal(nets.length > 1 ? `${name} != 0` : name);
  },
};

export const solveCommands: Command[] = [...commands.map((command) => ({ ...command, group: 'Solve' })), useAsGoal];
