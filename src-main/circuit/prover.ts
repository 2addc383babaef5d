// Quick proofs that a literal is never true, for questions too small and too many to start a solver on.
// Random values dismiss most claims. The rest go to a decision diagram, first with all but the newest gates cut
// away, since a claim that holds with free values at the cut holds for the real ones too.
// Where that is not enough, the caller can lend a solver, which is then asked first.
import { randomWords } from '../base/random';
import { type Aig, FALSE, type Literal, nodeOf, TRUE } from './aig';
import { Bdd, TOO_LARGE } from './bdd';
import { wordOf } from './words';

/** An attempt that has failed `mostFailures` times is left out from then on, so hard logic costs a bounded time. */
const ATTEMPTS = [
  { gates: 24, capacity: 1 << 8, mostFailures: 2000 },
  { gates: 200, capacity: 1 << 12, mostFailures: 64 },
  { gates: 3000, capacity: 1 << 16, mostFailures: 2 },
];

const MOST_RARE_SAMPLES = 16;

/** Each variable's value. */
type Run = (variable: Literal) => 0 | 1;
/** Looks for a run in which a literal is true. */
export type RunFinder = (literal: Literal) => Run | 'none' | 'unknown';
export type FinderMaker = (graph: Aig) => RunFinder;

export class Prover {
  /** By node: its values in 32 random runs. */
  private readonly samples: number[] = [0];
  /** The same for runs near each of those that were found last. One rare event tends to lead to the next. */
  private readonly rareSamples: number[][] = [];
  private readonly randomWord = randomWords(1);
  private readonly attempts = ATTEMPTS.map((attempt) => ({ ...attempt, failures: 0 }));

  constructor(
    private readonly graph: Aig,
    private readonly findRun?: RunFinder,
  ) {}

  /** False means only that no proof was found. */
  isFalse(literal: Literal): boolean {
    if (literal === FALSE || literal === TRUE) return literal === FALSE;
    if (this.sampleOf(literal) !== 0) return false;
    if (this.rareSamples.some((samples) => this.sampleOf(literal, samples) !== 0)) return false;
    const run = this.findRun?.(literal) ?? 'unknown';
    if (typeof run === 'function') this.sampleNear(run, literal);
    return run === 'unknown' ? this.hasEmptyDiagram(literal) : run === 'none';
  }

  areEqual(a: Literal, b: Literal): boolean {
    return a === b || (this.sampleOf(a) === this.sampleOf(b) && this.isFalse(this.graph.xor(a, b)));
  }

  private hasEmptyDiagram(literal: Literal): boolean {
    for (const attempt of this.attempts) {
      if (attempt.failures === attempt.mostFailures) continue;
      const inside = this.newestGates(literal, attempt.gates);
      const diagram = this.diagramOf(literal, inside, new Bdd(attempt.capacity));
      if (diagram === 0) return true;
      // With nothing cut away, a diagram that is not 0 shows that the claim is wrong.
      if (diagram !== TOO_LARGE && inside.size < attempt.gates) return false;
      attempt.failures++;
    }
    return false;
  }

  private sampleNear(run: Run, literal: Literal): void {
    const { rareSamples, randomWord } = this;
    const fewFlips = (): number => randomWord() & randomWord() & randomWord() & randomWord() & randomWord();
    const samples = [0];
    this.sampleOf(literal, samples, (variable) => -run(variable) ^ fewFlips());
    if (rareSamples.unshift(samples) > MOST_RARE_SAMPLES) rareSamples.pop();
  }

  private sampleOf(
    literal: Literal,
    samples = this.samples,
    wordFor: (variable: Literal) => number = this.randomWord,
  ): number {
    const { graph } = this;
    for (let node = samples.length; node <= nodeOf(literal); node++) {
      const a = graph.fanins[2 * node];
      const b = graph.fanins[2 * node + 1];
      samples.push(graph.isAnd(node) ? wordOf(samples, a) & wordOf(samples, b) : wordFor(2 * node));
    }
    return wordOf(samples, literal);
  }

  /** Up to `most` gates of the literal's cone, the latest made first. */
  private newestGates(literal: Literal, most: number): Set<number> {
    const { graph } = this;
    const inside = new Set<number>();
    const frontier = graph.isAnd(nodeOf(literal)) ? [nodeOf(literal)] : [];
    while (frontier.length > 0 && inside.size < most) {
      const node = frontier.pop() as number;
      inside.add(node);
      for (const fanin of [nodeOf(graph.fanins[2 * node]), nodeOf(graph.fanins[2 * node + 1])]) {
        if (!graph.isAnd(fanin)) continue;
        let place = frontier.length;
        while (place > 0 && frontier[place - 1] > fanin) place--;
        if (frontier[place - 1] !== fanin) frontier.splice(place, 0, fanin);
      }
    }
    return inside;
  }

  /** Depth first, which keeps variables that meet in a gate near each other in the diagram's order. */
  private diagramOf(root: Literal, inside: Set<number>, bdd: Bdd): number {
    const { fanins } = this.graph;
    const diagrams = new Map<number, number>();
    const valueOf = (literal: Literal): number => {
      const diagram = diagrams.get(nodeOf(literal)) as number;
      return literal & 1 ? bdd.not(diagram) : diagram;
    };
    const pending = [nodeOf(root)];
    while (pending.length > 0) {
      const node = pending[pending.length - 1];
      const a = fanins[2 * node];
      const b = fanins[2 * node + 1];
      if (!inside.has(node)) diagrams.set(node, bdd.addVariable());
      else if (!diagrams.has(nodeOf(b))) pending.push(nodeOf(b));
      else if (!diagrams.has(nodeOf(a))) pending.push(nodeOf(a));
      else diagrams.set(node, bdd.and(valueOf(a), valueOf(b)));
      if (diagrams.has(node)) pending.pop();
    }
    return valueOf(root);
  }
}
