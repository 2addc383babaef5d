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

const mayHoldInputs = (system: System, span: Span): boolean => span.wantsEarliest && system.horizon < 0;

export function reduceQuickly(system: System, span: Span, session: Session): Reduced {
  const whole = unreduced(system);
  const reduced = withoutConstants(holdInputs(whole, findAssumedInputs(whole.system)));
  return mayHoldInputs(system, span) ? withStallsHeld(reduced, session) : reduced;
}

export function withWalk(
  reduced: Reduced,
  span: Span,
  session: Session,
  onRuledOut?: (cycles: number) => void,
): Prepared {
  const walk = exploreControl(reduced.system, span.last, session, onRuledOut);
  // States that are never reached can hide a stall. That is worth a second look where an input steers a long count.
  const isSteered = walk.steering.some((signal) => reduced.system.inputs.includes(signal));
  const isWorthIt = mayHoldInputs(reduced.system, span) && isSteered && walk.earliest >= LONG_COUNT;
  const held = isWorthIt && walk.finish(session) ? withStallsHeld(reduced, session, walk) : reduced;
  return held === reduced ? { reduced, walk } : withWalk(held, span, session, onRuledOut);
}

export function prepare(system: System, span: Span, session: Session, reduces = true): Prepared {
  return reduces ? withWalk(reduceQuickly(system, span, session), span, session) : { reduced: unreduced(system) };
}
