// The plan for one prepared system: skip what structure rules out, try the first open cycle inside its corridor, then
// deepen with the provers alongside.
import { LIMITS } from '../../base/limits';
import { findCorridor } from '../bounds/corridor';
import { findDeadline } from '../bounds/state-graph';
import { certify } from '../prove/certify';
import { Provers, type ProverSetup } from '../prove/provers';
import { findEquivalentRegisters } from '../reduce/equivalences';
import { mergeRegisters, type Reduced, restoreWitness } from '../reduce/reduced';
import { after, OutOfRoom, type Session } from '../session';
import type { Witness } from '../system/system';
import type { Prepared, Span } from './prepare';
import { Search } from './search';

/** A frame that takes more than this is worth the search for equivalent registers. */
const CONFLICTS_BEFORE_MERGING = 5000;
const MERGING_MILLISECONDS = 1000;
const CONFLICTS_BETWEEN_TURNS = 20_000;

export type Decision =
  | { kind: 'hit'; witness: Witness }
  /** No hit in the span. */
  | { kind: 'clear' }
  | { kind: 'unreachable'; method: string };

export interface DecideOptions extends ProverSetup {
  /** Called when every cycle of the span before this one is ruled out. */
  onCovered(cycles: number): void;
  onReduced(reduced: Reduced): void;
}

/** A search for hits in exactly this cycle. */
export function searchOneCycle({ reduced, walk }: Prepared, cycle: number, session: Session): Search {
  return new Search(reduced.system, session, cycle, walk && findCorridor(walk, cycle, session));
}

export function decide(prepared: Prepared, span: Span, session: Session, options: DecideOptions): Decision {
  const { reduced, walk } = prepared;
  const hit = (witness: Witness): Decision => ({ kind: 'hit', witness: restoreWitness(reduced, witness) });
  const earliest = walk?.earliest ?? 0;
  if (earliest > span.last) return { kind: 'clear' };
  let first = earliest === Infinity ? span.first : Math.max(span.first, earliest);
  options.onCovered(first);

  // A corridor narrows nothing unless control logic is what holds the target back.
  if (first === span.last || (first === earliest && walk && walk.steering.length > 0)) {
    const witness = session.scoped((inner) => searchOneCycle(prepared, first, inner).advance(first));
    if (witness) return hit(witness);
    if (++first > span.last) return { kind: 'clear' };
    options.onCovered(first);
  }

  const deadline = walk?.finish(session) ? findDeadline(walk) : undefined;
  const last = Math.min(span.last, (deadline?.from ?? Infinity) - 1);
  const outcome = deepen(prepared, { ...span, first, last }, session, options);
  if (outcome.kind === 'hit') return hit(outcome.witness);
  if (outcome.kind === 'unreachable' || !deadline || last === span.last) return outcome;
  const { invariant, from } = deadline;
  session.scoped((inner) => certify(reduced, { invariant: invariant(), from, depth: 0 }, inner));
  const listing = 'listing the states that the control logic can be in';
  return {
    kind: 'unreachable',
    method: from === 0 ? listing : `a search to cycle ${last}, and for later cycles by ${listing}`,
  };
}

function deepen({ reduced, walk }: Prepared, span: Span, session: Session, options: DecideOptions): Decision {
  const provers = new Provers(reduced, options);
  let covered = span.first;
  const isProved = (): boolean => provers.proof !== undefined && covered >= provers.proof.cyclesNeeded;
  const shouldStop = (): boolean => {
    provers.poll();
    return isProved();
  };

  const searchOn = (inner: Session): Decision => {
    let search = new Search(reduced.system, inner, covered);
    let mayMerge = walk !== undefined;
    while (covered <= span.last) {
      if (covered >= LIMITS.bound.most) throw new OutOfRoom();
      provers.takeTurnIfDue(covered - span.first, inner);
      const slice = provers.needsNoTurns ? Infinity : CONFLICTS_BETWEEN_TURNS;
      const witness = search.advance(span.last, mayMerge ? CONFLICTS_BEFORE_MERGING : slice);
      if (witness) return { kind: 'hit', witness };
      if (search.nextCycle === covered && mayMerge) {
        mayMerge = false;
        const equals = inner.attempt(after(MERGING_MILLISECONDS), (own) =>
          findEquivalentRegisters(reduced.system, own),
        );
        if (!equals?.size) continue;
        const merged = mergeRegisters(reduced, equals);
        options.onReduced(merged);
        search = new Search(merged.system, inner, covered);
      }
      options.onCovered((covered = search.nextCycle));
    }
    return { kind: 'clear' };
  };

  try {
    const decision = session.attempt(shouldStop, searchOn);
    if (decision) return decision;
    if (!isProved()) {
      session.throwIfStopped();
      provers.runToEnd(session);
    }
    if (!provers.proof || !isProved()) throw new OutOfRoom();
    return { kind: 'unreachable', method: provers.proof.method };
  } finally {
    provers.stop();
  }
}
