// Changing the trace on show by hand. Each edit makes a new trace, which takes its place in every view.
import * as z from 'zod';
import { InputError } from '../../base/errors';
import { parseExpression } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import type { Stimulus } from '../../sim/stimulus';
import { restAssumptions } from '../../trace/assumptions';
import { findSignal } from '../../trace/find-signal';
import {
  blankStimulus,
  firstCycleOf,
  flipsOf,
  forcesOf,
  resized,
  type Setting,
  settingsOf,
  withForces,
  withInputs,
} from '../../trace/play';
import { parseWords } from '../../trace/radix';
import { type Trace, valuesOf } from '../traces';
import { type Edit, histories, historyOf } from '../waves/history';
import { rowRequest } from '../waves/schemas';
import { type Call, method, natural } from './method';

/** The goal is looked for again in each new trace. */
const withGoal = z.object({ goal: z.string() });
const span = withGoal.extend({ from: natural, to: natural });
const change = span.extend({ row: rowRequest, value: z.string() });

function shownTrace({ document }: Call): Trace {
  const trace = document.traces.shown;
  if (!trace) throw new InputError('There is no trace to change. Solve a goal, or start from blank inputs.');
  return trace;
}

async function checkGoal(call: Call, trace: Trace, text: string): Promise<{ goalCycle?: number; outcome?: string }> {
  const { netlist, userSignals } = call.document.plainDesign;
  try {
    const goal = parseExpression(text, scopeOf(netlist, userSignals));
    const goalCycle = firstCycleOf(
      goal,
      await valuesOf(trace, goal.nets, call.workbench.jobs),
      trace.stimulus.cycleCount,
    );
    return {
      goalCycle,
      outcome: goalCycle === undefined ? `${text} is not reached.` : `${text} holds in cycle ${goalCycle}.`,
    };
  } catch (error) {
    // The solve panel already shows what is wrong with a goal that is half typed.
    if (error instanceof InputError) return {};
    throw error;
  }
}

async function showEdited(call: Call, original: Trace, edits: Edit[], stimulus: Stimulus, goal: string): Promise<void> {
  const { traces } = call.document;
  const label = original.label.replace(/(, edited)?$/, ', edited');
  const trace = traces.add(edits.length > 0 ? { stimulus, label } : original);
  if (edits.length > 0) {
    const { goalCycle, outcome } = await checkGoal(call, trace, goal);
    trace.goalCycle = goalCycle;
    histories.set(trace, { original, edits, outcome });
  }
  traces.show(trace);
}

function edit(call: Call, goal: string, apply: Edit['apply'], pins: Setting[] = []): Promise<void> {
  const trace = shownTrace(call);
  const { original, edits } = historyOf(trace);
  return showEdited(call, original, [...edits, { apply, pins }], apply(trace.stimulus), goal);
}

function setInputs(call: Call, goal: string, settings: Setting[]): Promise<void> {
  const { design } = call;
  return edit(call, goal, (stimulus) => withInputs(design, stimulus, settings), settings);
}

function parseChange({ row, value, from, to }: z.infer<typeof change>, call: Call): Setting[] {
  const { nets } = findSignal(call.document.plainDesign, row.signal);
  return settingsOf(nets, parseWords(value, nets.length, row), { from, to });
}

export const playApi = {
  blank: method(z.object({ cycleCount: z.int().positive() }), ({ cycleCount }, { document: { traces }, design }) =>
    traces.show(traces.add({ stimulus: blankStimulus(design, cycleCount), label: 'Blank inputs' })),
  ),

  set: method(change, (input, call) => setInputs(call, input.goal, parseChange(input, call))),

  /** With `isKept`, the bits are pinned as they are. */
  flip: method(
    span.extend({ nets: z.array(natural), isKept: z.boolean() }),
    ({ goal, nets, isKept, ...cycles }, call) =>
      setInputs(call, goal, flipsOf(call.design, shownTrace(call).stimulus, nets, cycles, !isKept)),
  ),

  force: method(change, (input, call) => {
    const settings = parseChange(input, call);
    return edit(call, input.goal, (stimulus) => withForces(stimulus, settings));
  }),

  /** Without nets, releases all. */
  release: method(withGoal.extend({ nets: z.array(natural).optional() }), ({ goal, nets }, call) => {
    const { design } = call;
    return edit(call, goal, (stimulus) => {
      const released = forcesOf(design, stimulus).filter(({ net }) => nets?.includes(net) ?? true);
      return { ...stimulus, forces: stimulus.forces?.filter((force) => !released.includes(force)) };
    });
  }),

  resize: method(withGoal.extend({ cycleCount: z.int().positive() }), ({ goal, cycleCount }, call) =>
    edit(call, goal, (stimulus) => resized(stimulus, cycleCount)),
  ),

  undo: method(withGoal.extend({ isAll: z.boolean() }), ({ goal, isAll }, call) => {
    const { original, edits } = historyOf(shownTrace(call));
    const kept = edits.slice(0, isAll ? 0 : -1);
    return showEdited(
      call,
      original,
      kept,
      kept.reduce((stimulus, { apply }) => apply(stimulus), original.stimulus),
      goal,
    );
  }),

  /** What to assume in solving the rest. */
  pinned: method(z.void(), (_, call) => {
    const trace = shownTrace(call);
    const { original, edits } = historyOf(trace);
    return restAssumptions(
      call.design,
      trace.stimulus,
      edits.flatMap(({ pins }) => pins),
      original,
    );
  }),
};
