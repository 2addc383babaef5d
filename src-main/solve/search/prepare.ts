import type { Exploration } from '../bounds/explore';
import { exploreControl } from '../bounds/earliest';
import { findAssumedInputs, findConstantRegisters } from '../reduce/constants';
import { holdInputs, mergeRegisters, type Reduced, unreduced } from '../reduce/reduced';
import { holdStallingInputs } from '../reduce/stall';
import type { Session } from '../session';
import type { System } from '../system/system';

/** Which cycles are asked about. */
export interface Span {
  first: number;
  last: number;
  /** True if only the earliest hit is wanted, and no cycle before `first` has one. */
  wantsEarliest: boolean;
}

export const oneCycle = (cycle: number): Span => ({ first: cycle, last: cycle, wantsEarliest: false });

/** A system after the reductions that are cheap enough to try on every query. */
export interface Prepared {
  reduced: Reduced;
  /** Absent if reductions are off. */
  walk?: Exploration;
}

const withoutConstants = (reduced: Reduced): Reduced => mergeRegisters(reduced, findConstantRegisters(reduced.system));

export function prepare(system: System, span: Span, session: Session, reduce = true): Prepared {
  let reduced = unreduced(system);
  if (!reduce) return { reduced };
  reduced = withoutConstants(holdInputs(reduced, findAssumedInputs(reduced.system)));
  if (span.wantsEarliest && system.horizon < 0) {
    reduced = holdStallingInputs(reduced, session);
    if (reduced.stalling.length > 0) reduced = withoutConstants(reduced);
  }
  return { reduced, walk: exploreControl(reduced.system, span.last, session) };
}
