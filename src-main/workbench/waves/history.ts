// The edits that led to a trace. Only the original's stimulus is kept, so undoing an edit plays the others again.
import type { Stimulus } from '../../sim/stimulus';
import type { Setting } from '../../trace/play';
import type { Trace } from '../traces';

export interface Edit {
  apply(stimulus: Stimulus): Stimulus;
  /** The input bits that it sets, which "solve the rest" keeps. */
  pins: Setting[];
}

export interface History {
  original: Trace;
  edits: Edit[];
  /** What became of the goal, in words. */
  outcome?: string;
}

/** A change to the design makes new trace objects with new net ids, and so ends their histories. */
export const histories = new WeakMap<Trace, History>();

export const historyOf = (trace: Trace): History => histories.get(trace) ?? { original: trace, edits: [] };
