import { existsSync } from 'node:fs';
import path from 'node:path';
import { loadEngine } from './engines/engine';
import type { ProverSetup } from './prove/provers';
import type { EngineName, Query, SolveOptions } from './query';
import { after, Session } from './session';

const PROGRESS_MILLISECONDS = 100;

/** One query's work: its session, its settings, and how far it has come. */
export class Run implements ProverSetup {
  cyclesCovered = 0;
  /** Built beside this code. Tests that run the source have none, and the provers then take turns. */
  readonly threadScript = [path.join(import.meta.dirname, 'prover.cjs')].find((file) => existsSync(file));
  private readonly startedAt = Date.now();
  private isProgressDue = (): boolean => true;

  private constructor(
    readonly engine: EngineName,
    readonly session: Session,
    readonly reduces: boolean,
    private readonly options: SolveOptions,
  ) {}

  static async start(query: Query, options: SolveOptions = {}): Promise<Run> {
    const engine = query.engine === 'z3' ? 'z3' : 'cadical';
    const isLate = after((query.timeoutSeconds ?? Infinity) * 1000);
    const session = new Session(await loadEngine(engine), () => isLate() || options.shouldStop?.() === true);
    return new Run(engine, session, query.reduce ?? true, options);
  }

  get seconds(): number {
    return (Date.now() - this.startedAt) / 1000;
  }

  /** Reports a change of activity at once. */
  begin(activity: string): void {
    this.options.onProgress?.({ activity, cyclesCovered: this.cyclesCovered });
  }

  /** Reports an activity that changes often, a few times a second. */
  continueWith(activity: string): void {
    if (!this.isProgressDue()) return;
    this.isProgressDue = after(PROGRESS_MILLISECONDS);
    this.begin(activity);
  }
}
