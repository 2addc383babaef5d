import { X } from '../../cells/logic';
import { type Aig, nodeOf } from '../../circuit/aig';
import { evaluateWords, type LogicCone, wordOf } from '../../circuit/words';
import { countBits, type Signature } from './activity';
import type { Flop, Vertex } from './flop-graph';
import type { Survey } from './survey';

const BUSIEST_WORDS = 4;
const MOST_WORDS = 16;

/** Steps a group by itself from chosen states, in surroundings that make it act. */
export class GroupProbe {
  readonly flops: Flop[];
  readonly cone: LogicCone;
  /** Each gives the variables outside the group their values in 32 runs. */
  readonly surroundings: Int32Array[];
  private readonly graph: Aig;

  constructor(
    private readonly survey: Survey,
    members: Vertex[],
  ) {
    const { activity, circuit, cones } = survey;
    this.graph = circuit.graph;
    this.flops = members.map((member) => survey.flops[member]);
    this.cone = cones.of(this.flops.map(({ next }) => next));
    const indices = activity.words.map((_, index) => index);
    const busiest = (loads: Signature): number[] => {
      const busyness = loads.map(countBits);
      return [...indices].sort((a, b) => busyness[b] - busyness[a]).slice(0, BUSIEST_WORDS);
    };
    const chosen = new Set([0, 1, 2, 3]);
    // Flops that load on the same condition share one signature.
    const unlike = new Set(members.slice(0, MOST_WORDS).map((member) => activity.loads[member]));
    for (const loads of unlike) if (chosen.size < MOST_WORDS) for (const index of busiest(loads)) chosen.add(index);
    this.surroundings = [...chosen].slice(0, MOST_WORDS).map((index) => activity.words[index]);
  }

  /** The state after reset as a number, with unknown bits at 0. */
  get initial(): number {
    return this.flops.reduce((state, { initial }, bit) => (initial === X ? state : state | (initial << bit)), 0);
  }

  /** Takes and gives a word for each flop. */
  step(state: ArrayLike<number>, surroundings: Int32Array): number[] {
    const { flops } = this;
    const { scratch, activity } = this.survey;
    const { gates, variables } = this.cone;
    for (let at = 0; at < variables.length; at++)
      scratch[variables[at]] = surroundings[activity.placeOfNode[variables[at]]];
    for (let bit = 0; bit < flops.length; bit++) scratch[nodeOf(flops[bit].current)] = state[bit];
    evaluateWords(this.graph, scratch, gates);
    return flops.map(({ next }) => wordOf(scratch, next));
  }

  /** For each of the surroundings, the runs in which one state follows another. */
  runsBetween(from: number, to: number): number[] {
    return this.surroundings.map((surroundings) => runsIn(this.step(this.wordsOf(from), surroundings), to));
  }

  /** The states that were seen to follow one. For groups of up to 30 flops. */
  successors(state: number): Set<number> {
    const words = this.wordsOf(state);
    const found = new Set<number>();
    for (const surroundings of this.surroundings) {
      const next = this.step(words, surroundings);
      for (let runs = -1; runs !== 0;) {
        const successor = stateInRun(next, 31 - Math.clz32(runs));
        found.add(successor);
        runs &= ~runsIn(next, successor);
      }
    }
    return found;
  }

  private wordsOf(state: number): number[] {
    return this.flops.map((_, bit) => -((state >> bit) & 1));
  }
}

const runsIn = (words: number[], state: number): number =>
  words.reduce((runs, word, bit) => runs & ~(word ^ -((state >> bit) & 1)), -1);

const stateInRun = (words: number[], run: number): number =>
  words.reduce((state, word, bit) => state | (((word >>> run) & 1) << bit), 0);
