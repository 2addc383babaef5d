import { TRUE } from '../../circuit/aig';
import { findEquivalentRegisters } from '../reduce/equivalences';
import { mergeRegisters, type Reduced } from '../reduce/reduced';
import { after, type Session } from '../session';
import { type Certificate, certify } from './certify';
import { Ic3 } from './ic3';
import { Induction } from './induction';

const MERGING_MILLISECONDS = 3000;
const MOST_INDUCTION_DEPTH = 40;

export interface Proof {
  /** In words. */
  method: string;
  /** The proof holds once the search has ruled out this many cycles. */
  cyclesNeeded: number;
}

function checkedProof(reduced: Reduced, certificate: Certificate, method: string, session: Session): Proof {
  session.scoped((inner) => certify(reduced, certificate, inner));
  return { method, cyclesNeeded: Math.max(certificate.depth, reduced.system.horizon) };
}

/** Runs until there is a proof that the target is unreachable, or it is clear that there will be none. */
export function prove(start: Reduced, session: Session): Proof | 'reachable' {
  const equals = session.attempt(after(MERGING_MILLISECONDS), (inner) => findEquivalentRegisters(start.system, inner));
  const reduced = equals ? mergeRegisters(start, equals) : start;
  const { graph, target, isPastHorizon } = reduced.system;
  // Hits before the horizon are the search's business: whether they count depends on frames still to come.
  const system = { ...reduced.system, target: graph.and(target, isPastHorizon) };
  const induction = new Induction(system, session);
  const ic3 = new Ic3(system, session);
  for (let round = 0; ; round++) {
    const depth = round < MOST_INDUCTION_DEPTH ? induction.deepen() : undefined;
    if (depth !== undefined) {
      const method = depth > 1 ? `induction over ${depth} cycles` : 'induction';
      return checkedProof(reduced, { invariant: TRUE, depth }, method, session);
    }
    const invariant = ic3.deepen();
    if (invariant === 'reachable') return invariant;
    if (invariant !== undefined)
      return checkedProof(reduced, { invariant, depth: 0 }, 'an invariant that IC3 found', session);
  }
}
