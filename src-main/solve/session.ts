import type { Engine, EngineMaker, Tuning } from './engines/engine';

/** Thrown through whatever is running when its session is told to stop. */
export class Stopped extends Error {}

/** The search has gone as deep as memory or the limit on a bound allows. */
export class OutOfRoom extends Stopped {}

/** What every technique is given: a source of SAT solvers, and a way to learn that it should stop. */
export class Session {
  private readonly engines = new Set<Engine>();

  constructor(
    private readonly makeEngine: EngineMaker,
    readonly shouldStop: () => boolean,
  ) {}

  newEngine(tuning: Tuning): Engine {
    const engine = this.makeEngine(tuning, this.shouldStop);
    this.engines.add(engine);
    return engine;
  }

  throwIfStopped(): void {
    if (this.shouldStop()) throw new Stopped();
  }

  /** Runs `work` and frees the solvers that it made, whose memory the garbage collector cannot see. */
  scoped<Result>(work: (session: Session) => Result, shouldStop = this.shouldStop): Result {
    const inner = new Session(this.makeEngine, shouldStop);
    try {
      return work(inner);
    } finally {
      for (const engine of inner.engines) engine.dispose();
    }
  }

  /** Like `scoped`, but gives undefined if `giveUp` or this session stops the work first. */
  attempt<Result>(giveUp: () => boolean, work: (session: Session) => Result): Result | undefined {
    try {
      return this.scoped(work, () => this.shouldStop() || giveUp());
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      throw error;
    }
  }
}

/** A test that turns true after so many milliseconds. */
export function after(milliseconds: number): () => boolean {
  const deadline = Date.now() + milliseconds;
  return () => Date.now() > deadline;
}
