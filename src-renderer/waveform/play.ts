// Changing the trace by hand, and asking the solver for the rest.
import type { NetId } from '../../src-main/netlist/netlist';
import type { Span } from '../../src-main/trace/compare';
import type { RowRequest } from '../../src-main/workbench/waves/rows';
import { solveForm } from '../solve/form.svelte';
import { api } from '../state/api';
import { ask } from '../state/ask.svelte';
import { shared } from '../state/shared.svelte';

const describeSpan = ({ from, to }: Span): string => (from === to ? `cycle ${from}` : `cycles ${from} to ${to}`);

let queue: Promise<unknown> = Promise.resolve();

/** Each edit builds on the one before, however fast they come. */
function inTurn(edit: (goal: string) => Promise<void>): Promise<void> {
  const done = queue.then(() => edit(solveForm.goal));
  queue = done.catch(() => undefined);
  return done;
}

/** With `isKept`, pins the bits as they are. */
export const flip = (nets: NetId[], span: Span, isKept = false): Promise<void> =>
  inTurn((goal) => api.play.flip({ goal, nets, isKept, ...span }));

export const setValue = (row: RowRequest, value: string, span: Span): Promise<void> =>
  inTurn((goal) => api.play.set({ goal, row, value, ...span }));

export const force = (row: RowRequest, value: string, span: Span): Promise<void> =>
  inTurn((goal) => api.play.force({ goal, row, value, ...span }));

export const release = (nets?: NetId[]): Promise<void> => inTurn((goal) => api.play.release({ goal, nets }));

export const undo = (isAll = false): Promise<void> => inTurn((goal) => api.play.undo({ goal, isAll }));

export const solveTheRest = async (): Promise<void> =>
  solveForm.solve(await api.play.pinned(), shared.trace?.cycleCount);

export function askForValue(row: RowRequest, span: Span, value: string): void {
  ask({
    title: `Set ${row.signal} in ${describeSpan(span)}`,
    detail:
      'A value as the row shows it, or 0x41 or "A". Several bits, or a longer "text", go on into the next cycles.',
    field: { label: 'Value', value },
    action: 'Set',
    accept: (typed) => setValue(row, typed, span),
  });
}

function askForLength(
  title: string,
  action: string,
  value: number,
  accept: (cycleCount: number) => Promise<void>,
): void {
  ask({
    title,
    field: { label: 'Cycles', value: String(value) },
    action,
    accept(text) {
      if (!/^0*[1-9]\d{0,14}$/.test(text.trim())) throw new Error('Give a number of cycles, 1 or more.');
      return accept(Number(text));
    },
  });
}

const SPARE_CYCLES = 24;

export const askForBlank = (): void =>
  askForLength('Start from blank inputs', 'Start', solveForm.proposedBound + SPARE_CYCLES, (cycleCount) =>
    api.play.blank({ cycleCount }),
  );

export const askToResize = (): void =>
  askForLength('Change the length of the trace', 'Change', shared.trace?.cycleCount ?? 1, (cycleCount) =>
    inTurn((goal) => api.play.resize({ goal, cycleCount })),
  );
