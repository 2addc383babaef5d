// One pass along a row, in steps that are never much narrower than a pixel: a run that is wide enough to see, or
// else a bin that sums up all the runs in it. So a frame costs the same for a hundred changes as for millions.
import type { Row } from '../../../src-main/trace/row';
import { runAt, summaryOf } from '../runs';
import { timeAt, type Viewport } from '../viewport';

export interface Sweeper {
  run(run: number, left: number, right: number): void;
  /** `high` is the share of the time that a pin is at 1. */
  bin(kind: 'known' | 'unknown' | 'free', high: number, left: number, right: number): void;
}

export interface Stage extends Viewport {
  width: number;
  /** Where the row ends. */
  end: number;
}

/** Past the edges of the screen, so that a run's ends are not drawn where it is only cut off. */
const OVERHANG = 6;

export function sweep(row: Row, stage: Stage, binWidth: number, sweeper: Sweeper): void {
  const { starts } = row;
  const { start, scale, end } = stage;
  const stop = Math.min(end, timeAt(stage, stage.width + OVERHANG));
  const binTime = binWidth / scale;
  const endOf = (run: number): number => (run + 1 < starts.length ? starts[run + 1] : end);
  let time = Math.max(starts[0] ?? Infinity, timeAt(stage, -OVERHANG));
  let run = runAt(row, time);
  while (time < stop) {
    const left = (time - start) * scale;
    if (endOf(run) - starts[run] >= binTime) {
      time = Math.min(stop, endOf(run));
      sweeper.run(run++, left, (time - start) * scale);
      continue;
    }
    // Bins keep their place in time, so that they do not shimmer as the view pans.
    let until = Math.min(stop, (Math.floor(time / binTime + 1e-6) + 1) * binTime);
    const next = runAt(row, until, run);
    if (endOf(next) - starts[next] >= binTime) until = starts[next];
    const { high, unknown, free } = summaryOf(row);
    const isUnknown = unknown.upTo(until, next) > unknown.upTo(time, run);
    const isFree = 2 * (free.upTo(until, next) - free.upTo(time, run)) > until - time;
    const highShare = (high.upTo(until, next) - high.upTo(time, run)) / (until - time);
    sweeper.bin(isUnknown ? 'unknown' : isFree ? 'free' : 'known', highShare, left, (until - start) * scale);
    time = until;
    run = next;
  }
}
