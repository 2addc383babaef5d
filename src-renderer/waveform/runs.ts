// Looking into a row's runs. Running totals let a zoomed-out pixel sum up any number of runs in constant time.
import type { Row, ValueKind } from '../../src-main/trace/row';

/** The run that holds `time`. It gallops from `from`, so a sweep across the screen costs little more than its pixels. */
export function runAt({ starts }: Row, time: number, from = 0): number {
  let low = from;
  let stride = 1;
  while (low + stride < starts.length && starts[low + stride] <= time) {
    low += stride;
    stride *= 2;
  }
  while ((stride >>= 1) > 0) if (low + stride < starts.length && starts[low + stride] <= time) low += stride;
  return low;
}

export const kindOfRun = (row: Row, run: number): ValueKind => row.kinds[row.valueIndex[run]];
export const labelOfRun = (row: Row, run: number): string => row.labels[row.valueIndex[run]];

/** The next change after `time`, or the last before it. */
export function changeFrom(row: Row, time: number, direction: 1 | -1): number | undefined {
  const run = runAt(row, time);
  return row.starts[direction > 0 ? run + 1 : row.starts[run] < time ? run : run - 1];
}

/** How long the row has been of some kinds, up to any time. */
class Total {
  private readonly before?: Float64Array;
  private readonly counts: Uint8Array;

  constructor(
    private readonly row: Row,
    kinds: ValueKind[],
  ) {
    const { starts, valueIndex } = row;
    const counts = (this.counts = Uint8Array.from(row.kinds, (kind) => Number(kinds.includes(kind))));
    if (!counts.includes(1)) return;
    const before = (this.before = new Float64Array(starts.length));
    for (let run = 1; run < starts.length; run++) {
      before[run] = before[run - 1] + counts[valueIndex[run - 1]] * (starts[run] - starts[run - 1]);
    }
  }

  /** `run` holds `time`. */
  upTo(time: number, run: number): number {
    if (!this.before) return 0;
    return this.before[run] + this.counts[this.row.valueIndex[run]] * (time - this.row.starts[run]);
  }
}

export type Summary = Record<'high' | 'unknown' | 'free', Total>;

const summaries = new WeakMap<Row, Summary>();

export function summaryOf(row: Row): Summary {
  const summary = summaries.get(row) ?? {
    high: new Total(row, ['high']),
    unknown: new Total(row, ['unknown', 'floating']),
    free: new Total(row, ['free', 'free-high']),
  };
  summaries.set(row, summary);
  return summary;
}
