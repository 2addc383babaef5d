import { existsSync } from 'node:fs';
import path from 'node:path';
import { type EngineMaker, loadEngine } from './engines/engine';
import type { ProverSetup } from './prove/provers';
import type { EngineName, Query, SolveOptions } from './query';
import { after, Session } from './session';

const PROGRESS_MILLISECONDS = 100;

const engineOf = ({ engine }: Query): EngineName => (engine === 'z3' ? 'z3' : 'cadical');

/** One query's work: its session, its settings, and how far it has come. */
export class Run implements ProverSetup {
  cyclesCovered = 0;
  /** Reported a few times a second, also from inside a long solver call. */
  activity = 'Studying the circuit';
  readonly engine: EngineName;
  readonly reduces: boolean;
  readonly session: Session;
  /** Built beside this code. Tests that run the source have none, and the provers then take turns. */
  readonly threadScript = [path.join(import.meta.dirname, 'prover.cjs')].find((file) => existsSync(file));
  private readonly startedAt = Date.now();

  private constructor(query: Query, { onProgress, shouldStop }: SolveOptions, makeEngine: EngineMaker) {
    this.engine = engineOf(query);
    this.reduces = query.reduce ?? true;
    const isLate = after((query.timeoutSeconds ?? Infinity) * 1000);
    let isReportDue = (): boolean => true;
    this.session = new Session(makeEngine, () => {
      if (onProgress && isReportDue()) {
        isReportDue = after(PROGRESS_MILLISECONDS);
        onProgress({ activity: this.activity, cyclesCovered: this.cyclesCovered });
      }
      return isLate() || shouldStop?.() === true;
    });
  }

  static async start(query: Query, options: SolveOptions = {}): Promise<Run> {
    return new Run(query, options, await loadEngine(engineOf(query)));
  }

  get seconds(): number {
    return (Date.now() - this.startedAt) / 1000;
  }
}
