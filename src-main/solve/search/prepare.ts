import type { Exploration } from '../bounds/explore';
import { exploreControl } from '../bounds/earliest';
import { findAssumedInputs, findConstantRegisters } from '../reduce/constants';
import { holdInputs, mergeRegisters, type Reduced, unreduced } from '../reduce/reduced';
import { holdStallingInputs } from '../reduce/stall';
import type { Session } from '../session';
import type { System } from '../system/system';

const LONG_COUNT = 6;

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

function withStallsHeld(reduced: Reduced, session: Session, walk?: Exploration): Reduced {
  const held = holdStallingInputs(reduced, session, walk);
  return held === reduced ? held : withoutConstants(held);
}

export function prepare(system: System, span: Span, session: Session, reduce = true): Prepared {
  let reduced = unreduced(system);
  if (!reduce) return { reduced };
  reduced = withoutConstants(holdInputs(reduced, findAssumedInputs(reduced.system)));
  const mayHold = span.wantsEarliest && system.horizon < 0;
  if (mayHold) reduced = withStallsHeld(reduced, session);
  const walk = exploreControl(reduced.system, span.last, session);

  // States that are never reached can hide a stall. That is worth a second look where an input steers a long count.
  const isSteered = walk.steering.some((signal) => reduced.system.inputs.includes(signal));
  if (!mayHold || !isSteered || walk.earliest < LONG_COUNT || !walk.finish(session)) return { reduced, walk };
  const held = withStallsHeld(reduced, session, walk);
  return held === reduced
    ? { reduced, walk }
    : { reduced: held, walk: exploreControl(held.system, span.last, session) };
}
