import type { EngineName } from '../query';

export type Answer = 'sat' | 'unsat' | 'unknown';

/** `long` suits few hard calls, `brisk` thousands of easy ones. */
export type Tuning = 'long' | 'brisk';

/** An incremental SAT solver. Literals are as in DIMACS: a variable's number, negative when inverted. */
export interface Engine {
  addClause(literals: number[]): void;
  /** `extraClause` holds for this call only. Unknown means that the conflicts ran out, or that it was told to stop. */
  solve(assumptions: number[], conflicts: number, extraClause?: number[]): Answer;
  /** After `sat`. */
  value(variable: number): boolean;
  /** After `unsat`: whether this assumption had a part in it. */
  isInCore(assumption: number): boolean;
  dispose(): void;
}

export type EngineMaker = (tuning: Tuning, shouldStop: () => boolean) => Engine;

export async function loadEngine(name: EngineName): Promise<EngineMaker> {
  return name === 'z3' ? (await import('./z3')).loadZ3() : (await import('./cadical')).loadCadical();
}
