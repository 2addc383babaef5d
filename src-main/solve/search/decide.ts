// The plan for one system: reduce it, skip what its structure rules out, try the first open cycle inside its corridor,
// and then deepen, with the provers alongside all the while.
import { LIMITS } from '../../base/limits';
import { findCorridor } from '../bounds/corridor';
import { findDeadline } from '../bounds/state-graph';
import { certify } from '../prove/certify';
import { Provers, type ProverSetup } from '../prove/provers';
import { findEquivalentRegisters } from '../reduce/equivalences';
import { mergeRegisters, type Reduced, restoreWitness, unreduced } from '../reduce/reduced';
import { after, OutOfRoom, type Session } from '../session';
import type { System, Witness } from '../system/system';
import { type Prepared, reduceQuickly, type Span, withWalk } from './prepare';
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
  reduces: boolean;
  /** Called when every cycle of the span before this one is ruled out. */
  onCovered(cycles: number): void;
  /** Called again if the system is reduced further. */
  onPrepared(prepared: Prepared): void;
}

/** A search for hits in exactly this cycle. */
export function searchOneCycle({ reduced, walk }: Prepared, cycle: number, session: Session): Search {
  return new Search(reduced.system, session, cycle, walk && findCorridor(walk, cycle, session));
}

class Deciding {
  /** No cycle of the span before this one has a hit. */
  private covered: number;
  private readonly provers: Provers;

  constructor(
    private readonly start: Reduced,
    private readonly span: Span,
    private readonly options: DecideOptions,
  ) {
    this.covered = span.first;
    this.provers = new Provers(start, options);
  }

  decide(session: Session): Decision {
    const { provers } = this;
    // A proof is about the earliest hit, so it is of no use for one given cycle.
    if (!this.span.wantsEarliest) provers.stop();
    const isProved = (): boolean => provers.proof !== undefined && this.covered >= provers.proof.cyclesNeeded;
    const shouldStop = (): boolean => {
      provers.poll();
      return isProved();
    };
    try {
      const decision = session.attempt(shouldStop, (inner) => this.search(inner));
      if (decision) return decision;
      if (!isProved()) session.throwIfStopped();
      if (!isProved() && this.span.wantsEarliest) provers.runToEnd(session);
      if (!provers.proof || !isProved()) throw new OutOfRoom();
      return { kind: 'unreachable', method: provers.proof.method };
    } finally {
      provers.stop();
    }
  }

  private cover(cycles: number): void {
    if (cycles > this.covered && cycles < Infinity) this.options.onCovered((this.covered = cycles));
  }

  private search(session: Session): Decision {
    const { span, options } = this;
    const onRuledOut = (cycles: number): void => {
      this.cover(cycles);
      this.provers.takeTurnIfDue(0, session);
    };
    const prepared = options.reduces ? withWalk(this.start, span, session, onRuledOut) : { reduced: this.start };
    const { reduced, walk } = prepared;
    const hit = (witness: Witness): Decision => ({ kind: 'hit', witness: restoreWitness(reduced, witness) });
    this.provers.reduced = reduced;
    options.onPrepared(prepared);
    const earliest = walk?.earliest ?? 0;
    if (earliest > span.last) return { kind: 'clear' };
    this.cover(earliest);
    options.onCovered(this.covered);

    // A corridor narrows nothing unless control logic is what holds the target back.
    const first = this.covered;
    if (first === span.last || (first === earliest && walk && walk.steering.length > 0)) {
      const witness = session.scoped((inner) => searchOneCycle(prepared, first, inner).advance(first));
      if (witness) return hit(witness);
      if (first === span.last) return { kind: 'clear' };
      this.cover(first + 1);
    }

    if (reduced.system.registers.length === 0 && earliest === 0) {
      const witness = first === 0 ? new Search(reduced.system, session, 0).advance(0) : undefined;
      return witness
        ? hit(witness)
        : { kind: 'unreachable', method: 'a search of one cycle, as the goal rests on no state' };
    }
    const deadline = walk?.finish(session) ? findDeadline(walk) : undefined;
    const last = Math.min(span.last, (deadline?.from ?? Infinity) - 1);
    const witness = this.deepen(prepared, last, session);
    if (witness) return hit(witness);
    if (!deadline || last === span.last) return { kind: 'clear' };
    const { invariant, from } = deadline;
    session.scoped((inner) => certify(reduced, { invariant: invariant(), from, depth: 0 }, inner));
    const listing = 'listing the states that the control logic can be in';
    return {
      kind: 'unreachable',
      method: from === 0 ? listing : `a search to cycle ${last}, and for later cycles by ${listing}`,
    };
  }

  private deepen({ reduced, walk }: Prepared, lastCycle: number, session: Session): Witness | undefined {
    const { provers, covered: first } = this;
    let search = new Search(reduced.system, session, first);
    let mayMerge = this.options.reduces;
    while (this.covered <= lastCycle) {
      if (this.covered >= LIMITS.bound.most) throw new OutOfRoom();
      provers.takeTurnIfDue(this.covered - first, session);
      const slice = provers.needsNoTurns ? Infinity : CONFLICTS_BETWEEN_TURNS;
      const witness = search.advance(lastCycle, mayMerge ? CONFLICTS_BEFORE_MERGING : slice);
      if (witness) return witness;
      if (search.nextCycle === this.covered && mayMerge) {
        mayMerge = false;
        const equals = session.attempt(after(MERGING_MILLISECONDS), (inner) =>
          findEquivalentRegisters(reduced.system, inner),
        );
        if (!equals?.size) continue;
        const merged = mergeRegisters(reduced, equals);
        this.options.onPrepared({ reduced: merged, walk });
        search = new Search(merged.system, session, this.covered);
      }
      this.cover(search.nextCycle);
    }
    return undefined;
  }
}

export function decide(system: System, span: Span, session: Session, options: DecideOptions): Decision {
  const reduced = options.reduces ? reduceQuickly(system, span, session) : unreduced(system);
  return new Deciding(reduced, span, options).decide(session);
}
