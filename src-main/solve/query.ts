// What is asked of the solver and what it answers. All plain data, so that it can pass between processes.
import type { Clocking } from '../circuit/circuit';
import type { NetId, Netlist, Signal } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';

export type EngineName = 'cadical' | 'z3';
export type PowerUp = 'every' | 'any' | 'zero';

export interface Design {
  netlist: Netlist;
  clocking: Clocking;
  /** The user's own names for nets, buses and registers, which expressions may use. */
  userSignals?: Signal[];
}

/** Restricts the characters on a bus (one in each cycle) or on a serial pin, in cycles `from` to `to` inclusive. */
export interface FlagConstraint {
  signal: string;
  from: number;
  to: number;
  /** For a serial pin. 8 if left out. */
  characterBits?: 7 | 8;
  leastSignificantFirst?: boolean;
  printable?: boolean;
  /** Characters and ranges, such as `a-z0-9_{}`. */
  characterSet?: string;
  prefix?: string;
  suffix?: string;
  /** The exact count of 1 bits. */
  ones?: number;
}

export interface Query {
  /** Left out, it is the file's own property. */
  goal?: string;
  /** `EXPR`, `EXPR@5` or `EXPR@40..44`. */
  assumptions?: string[];
  flags?: FlagConstraint[];
  /** Search cycles 0 to bound - 1 only. */
  bound?: number;
  /** Reach the goal in exactly this cycle. */
  at?: number;
  /** Cycles to run on after the goal. Left out, until the outputs go quiet. */
  tail?: number;
  engine?: EngineName | 'auto';
  /** Ask the other engine too. */
  crossCheck?: boolean;
  powerUp?: PowerUp;
  timeoutSeconds?: number;
  /** List the solutions in the goal's cycle, up to this many. */
  solutionLimit?: number;
  /** False turns off every reduction. */
  reduce?: boolean;
}

export interface Progress {
  /** In words, such as "Searching cycle 40". */
  activity: string;
  /** Cycles 0 to this - 1 are ruled out. */
  cyclesCovered: number;
}

export interface Solution {
  /** Replayed on the netlist, and run on past the goal. */
  stimulus: Stimulus;
  /** Undriven nets on whose value the answer rests. */
  neededUndriven: Map<NetId, 0 | 1>;
}

export type Outcome<Answer = Solution> =
  | {
      verdict: 'reached';
      cycle: number;
      /** One, unless more were asked for. */
      solutions: Answer[];
      /** With `solutionLimit`: true when it is proved that there are no others. */
      complete?: boolean;
    }
  | {
      verdict: 'not-within-bound';
      cyclesCovered: number;
      /** With `at`: the one cycle that was ruled out. `cyclesCovered` is then 0. */
      onlyCycle?: number;
    }
  | { verdict: 'unreachable'; proof: string }
  | { verdict: 'unknown'; cyclesCovered: number };

export type SolveResult = Outcome & {
  goal: string;
  engine: EngineName;
  seconds: number;
  /** The reductions that were proved and used, and the cycles that structure ruled out, in words. */
  reasons: string[];
  /** What must be read beside the verdict, such as a lucky power-up or an undriven net that is needed. */
  notes: string[];
};

export interface BoundReport {
  shiftDepth: number;
  suggestedBound: number;
  /** Proved: the goal holds in no earlier cycle. Null if it is proved to hold in none. */
  earliestCycle: number | null;
  reasons: string[];
}

/** The size of the unrolling as the plain method would have it, and what is left for the solver. */
export interface UnrollingSize {
  cycles: number;
  plain: { netVariables: number; freeInputs: number; cellConstraints: number };
  reduced: { variables: number; freeInputs: number; clauses: number };
}

export interface MessagesQuery extends Pick<Query, 'assumptions' | 'flags' | 'engine' | 'powerUp' | 'timeoutSeconds'> {
  bus: string;
  from: number;
  length: number;
  limit?: number;
}

export interface MessagesResult {
  /** Sorted by text, from which zero bytes are dropped. */
  messages: (Solution & { text: string })[];
  complete: boolean;
  seconds: number;
  notes: string[];
}

export interface SolveOptions {
  onProgress?: (progress: Progress) => void;
  /** Polled often, also from inside a solver. Turning true ends the work with the verdict `unknown`. */
  shouldStop?: () => boolean;
}
