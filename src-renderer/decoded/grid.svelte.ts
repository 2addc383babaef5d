// A grid's bits, with the cell that the cursor is on.
import type { GridReading } from '../../src-main/trace/decode';
import { api } from '../state/api';
import { Request } from '../state/request.svelte';
import { shared } from '../state/shared.svelte';
import { shown } from '../waveform/shown.svelte';

export class Grid {
  readonly request: Request<Awaited<ReturnType<typeof api.waves.grid>>>;
  private lastCell = $state(0);

  /** Make one in a component. */
  constructor(
    reading: () => GridReading | undefined,
    private readonly cursor: { get(): number; set(time: number): void },
  ) {
    this.request = new Request((options) => {
      const [{ source }, wanted] = [shown, reading()];
      void shared.design;
      return source && wanted && api.waves.grid({ source, reading: wanted }, options);
    });
  }

  /** -1 if the cursor is on none. A bus has several cells in a cycle. */
  get current(): number {
    const times = this.request.value?.times;
    return times?.[this.lastCell] === this.cursor.get() ? this.lastCell : (times?.indexOf(this.cursor.get()) ?? -1);
  }

  timeOf = (cell: number): number => this.request.value?.times[cell] ?? 0;

  netOf(cell: number): number {
    const nets = this.request.value?.nets ?? [];
    return nets[cell % nets.length];
  }

  moveTo = (cell: number): void => {
    this.lastCell = cell;
    this.cursor.set(this.timeOf(cell));
  };

  /** Such as "1" or "0, don't-care". */
  valueOf(cell: number): string {
    const bit = this.request.value?.bits[cell] ?? '';
    return { l: "0, don't-care", h: "1, don't-care", '-': "don't-care" }[bit] ?? bit;
  }
}
