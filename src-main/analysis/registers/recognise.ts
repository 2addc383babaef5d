import { counted } from '../../base/words';
import { FALSE, TRUE } from '../../circuit/aig';
import type { Prover } from '../../circuit/prover';
import { asCounter } from './counters';
import { cofactor, type Vertex } from './flop-graph';
import type { Survey } from './survey';
import { asLfsr } from './lfsr';
import type { RegisterGroup } from './model';

export interface Recognised extends Pick<RegisterGroup, 'kind' | 'description' | 'checkedBy'> {
  /** In the order of bits that the kind calls for. */
  members: Vertex[];
}

const MOST_LANES = 64;

export function recognise(survey: Survey, members: Vertex[], prover: Prover): Recognised {
  if (members.length === 1)
    return asStickyFlag(survey, members[0], prover) ?? { kind: 'flag', description: 'One bit.', members };
  const plain: Recognised = {
    kind: 'register',
    description: `${counted(members.length, 'bit')} that act together.`,
    members,
  };
  const isMember = new Set(members);
  const readsItself = members.some((member) => survey.sources[member].some((source) => isMember.has(source)));
  if (!readsItself) return plain;
  return asLfsr(survey, members) ?? asShiftRegister(survey, members) ?? asCounter(survey, members) ?? plain;
}

/** The members are in order already: a word of `lanes` bits for each stage. */
function asShiftRegister({ flops }: Survey, members: Vertex[]): Recognised | undefined {
  for (let lanes = 1; lanes <= Math.min(MOST_LANES, members.length / 2); lanes++) {
    const follows = (member: Vertex, at: number): boolean =>
      at < lanes || flops[member].shiftsFrom.includes(members[at - lanes]);
    if (members.length % lanes !== 0 || !members.every(follows)) continue;
    const isRing = flops[members[0]].shiftsFrom.includes(members[members.length - lanes]);
    const shape = `${counted(lanes, 'bit')} at a time through ${members.length / lanes} stages`;
    const description = `Shifts ${shape}${isRing ? ', and can go round as a ring' : ''}.`;
    return { kind: 'shift register', checkedBy: 'simulation', members, description };
  }
  return undefined;
}

function asStickyFlag(
  { circuit: { graph }, cones, flops }: Survey,
  member: Vertex,
  prover: Prover,
): Recognised | undefined {
  const flop = flops[member];
  const { gates } = cones.of([flop.next]);
  for (const level of [TRUE, FALSE]) {
    if (flop.initial === level || flop.next === flop.current || flop.next === level) continue;
    if (!prover.isFalse(cofactor(graph, flop.next, flop.current, level, gates) ^ level)) continue;
    const description = `Once it is ${level} it stays ${level} until reset.`;
    return { kind: 'sticky flag', checkedBy: 'proof', members: [member], description };
  }
  return undefined;
}
