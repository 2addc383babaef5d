// The plan for one system: reduce it, skip what its structure rules out, try the first open cycle inside its corridor,
// and then deepen, with the provers alongside all the while.
import { LIMITS } from '../../base/limits';
import { findCorridor } from '../bounds/corridor';
import { findDeadline } from '../bounds/state-graph';
import { type Certificate, certify } from '../prove/certify';
import { Provers, type ProverSetup } from '../prove/provers';
import { findSettled } from '../prove/settled';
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
const FIRST_SETTLING_CYCLES = 12;
const SETTLING_MILLISECONDS = 1000;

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

const hitOn = (reduced: Reduced, witness: Witness): Decision => ({
  kind: 'hit',
  witness: restoreWitness(reduced, witness),
});

/** For a certificate that lists abstract states, once the search has come as far as it needs. */
function provedBy(certificate: Certificate, reduced: Reduced, session: Session): Decision {
  session.scoped((inner) => certify(reduced, certificate, inner));
  const listing = 'listing the states that the control logic can be in';
  const method = certificate.from
    ? `a search to cycle ${certificate.from - 1}, and for later cycles by ${listing}`
    : listing;
  return { kind: 'unreachable', method };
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
      if (witness) return hitOn(reduced, witness);
      if (first === span.last) return { kind: 'clear' };
      this.cover(first + 1);
    }

    if (reduced.system.registers.length === 0 && earliest === 0) {
      const witness = first === 0 ? new Search(reduced.system, session, 0).advance(0) : undefined;
      return witness
        ? hitOn(reduced, witness)
        : { kind: 'unreachable', method: 'a search of one cycle, as the goal rests on no state' };
    }
    const deadline = walk?.finish(session) ? findDeadline(walk) : undefined;
    const outcome = this.deepen(prepared, Math.min(span.last, (deadline?.from ?? Infinity) - 1), session);
    if (outcome.kind !== 'clear' || !deadline || deadline.from > span.last) return outcome;
    return provedBy({ invariant: deadline.invariant(), from: deadline.from, depth: 0 }, reduced, session);
  }

  private deepen(prepared: Prepared, lastCycle: number, session: Session): Decision {
    const { provers, covered: first } = this;
    const { reduces } = this.options;
    let { reduced } = prepared;
    let search = new Search(reduced.system, session, first);
    let mayMerge = reduces;
    let settlingCycles = FIRST_SETTLING_CYCLES;
    while (this.covered <= lastCycle) {
      if (this.covered >= LIMITS.bound.most) throw new OutOfRoom();
      provers.takeTurnIfDue(this.covered - first, session);
      const slice = provers.needsNoTurns ? Infinity : CONFLICTS_BETWEEN_TURNS;
      const witness = search.advance(lastCycle, mayMerge ? CONFLICTS_BEFORE_MERGING : slice);
      if (witness) return hitOn(reduced, witness);
      if (search.nextCycle === this.covered && mayMerge) {
        mayMerge = false;
        const { system } = reduced;
        const equals = session.attempt(after(MERGING_MILLISECONDS), (inner) => findEquivalentRegisters(system, inner));
        if (!equals?.size) continue;
        reduced = mergeRegisters(reduced, equals);
        this.options.onPrepared({ ...prepared, reduced });
        search = new Search(reduced.system, session, this.covered);
      }
      this.cover(search.nextCycle);
      if (reduces && search.isCoasting && this.covered - first >= settlingCycles && this.covered <= lastCycle) {
        settlingCycles *= 4;
        const settled = session.attempt(after(SETTLING_MILLISECONDS), (inner) =>
          findSettled(reduced.system, search, inner),
        );
        if (settled) return provedBy(settled, reduced, session);
      }
    }
    return { kind: 'clear' };
  }
}

export function decide(system: System, span: Span, session: Session, options: DecideOptions): Decision {
  const reduced = options.reduces ? reduceQuickly(system, span, session) : unreduced(system);
  return new Deciding(reduced, span, options).decide(session);
}
