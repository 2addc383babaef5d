// Bounded model checking on one incremental solver. While frames are easy they are asked about in growing strides,
// since a solver call has a fixed cost; a hit within a stride is then narrowed down to the earliest.
import { X } from '../../cells/logic';
import { FALSE } from '../../circuit/aig';
import type { Corridor } from '../bounds/corridor';
import { Formula, type Term } from '../encode/formula';
import { Solver } from '../encode/solver';
import { Unrolling } from '../encode/unrolling';
import type { Answer } from '../engines/engine';
import { OutOfRoom, type Session } from '../session';
import type { System, Witness } from '../system/system';

const EASY_CONFLICTS = 100;
const COASTING_STRIDE = 8;
const MOST_STRIDE = 64;
/** Somewhat under what fills a solver's 2 GiB, and as much again for the formula. */
const MOST_VARIABLES = 3_000_000;
const MOST_FORMULA_NODES = 33_000_000;

/** A system unrolled into a solver. With a corridor it holds only the runs that hit in the corridor's own cycle. */
export class Search {
  readonly unrolling: Unrolling;
  readonly solver: Solver;
  private stride = 1;

  constructor(
    private readonly system: System,
    private readonly session: Session,
    /** Cycles before this one are ruled out, or not asked about. */
    public nextCycle: number,
    corridor?: Corridor,
  ) {
    const formula = new Formula();
    this.solver = new Solver(formula, session, 'long');
    const isInput = new Set(system.inputs);
    this.unrolling = new Unrolling(system, formula, {
      replace: (variable, frame, own) => {
        const bit = corridor?.get(variable)?.[frame] ?? X;
        if (bit === X) return own;
        if (!isInput.has(variable)) this.solver.require([own ^ 1 ^ bit]);
        return bit;
      },
    });
  }

  hit(cycle: number): Term {
    for (let frame = this.unrolling.frameCount; frame <= Math.max(cycle, this.system.horizon); frame++) {
      this.session.throwIfStopped();
      if (this.unrolling.formula.nodeCount > MOST_FORMULA_NODES || this.solver.variableCount > MOST_VARIABLES) {
        throw new OutOfRoom();
      }
      this.unrolling.frame(frame);
    }
    return this.unrolling.hit(cycle);
  }

  /** Its last few calls were easy, and it has ruled out every frame that it has made. */
  get isCoasting(): boolean {
    return this.stride >= COASTING_STRIDE && this.nextCycle === this.unrolling.frameCount;
  }

  /** After a satisfiable call. */
  witness(cycle: number): Witness {
    return this.unrolling.witness(cycle, (term) => this.solver.value(term));
  }

  /** Rules out some more cycles up to `lastCycle`, or finds the earliest hit. Does neither if the conflicts run out. */
  advance(lastCycle: number, conflicts = Infinity): Witness | undefined {
    const first = this.nextCycle;
    let hits = Array.from({ length: Math.min(this.stride, lastCycle - first + 1) }, (_, step) =>
      this.hit(first + step),
    );
    this.solver.require([this.unrolling.frame(first).constraintSoFar]);
    let answer = hits.every((hit) => hit === FALSE) ? 'unsat' : this.ask(hits, Math.min(conflicts, EASY_CONFLICTS));
    this.stride = answer === 'unknown' ? 1 : Math.min(2 * this.stride, MOST_STRIDE);
    if (answer === 'unknown' && conflicts > EASY_CONFLICTS) {
      hits = [hits[0]];
      answer = this.ask(hits, conflicts);
    }
    if (answer === 'sat') return this.narrow(hits);
    if (answer === 'unsat') {
      for (const hit of hits) this.solver.require([hit ^ 1]);
      this.nextCycle += hits.length;
    }
    return undefined;
  }

  private ask(hits: Term[], conflicts: number): Answer {
    return hits.length === 1 ? this.solver.solve(hits, undefined, conflicts) : this.solver.solve([], hits, conflicts);
  }

  private narrow(hits: Term[]): Witness {
    for (let earlier = hits; ;) {
      earlier = earlier.slice(
        0,
        earlier.findIndex((hit) => this.solver.value(hit)),
      );
      const witness = this.witness(this.nextCycle + earlier.length);
      if (earlier.length === 0 || this.ask(earlier, Infinity) === 'unsat') return witness;
    }
  }
}
