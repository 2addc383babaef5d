// The values of the rows on screen, fetched as they scroll into sight. Those of the trace before stay until the new
// ones arrive, so that an edit does not make the waveform blink.
import { untrack } from 'svelte';
import type { RowData, RowRequest } from '../../src-main/workbench/waves/rows';
import { api } from '../state/api';
import { reportFailure } from '../state/notices.svelte';
import { shared } from '../state/shared.svelte';
import { shown } from './shown.svelte';

const MOST_ROWS = 400;

const keyOf = ({ signal, radix, isReversed }: RowRequest): string => `${radix} ${!!isReversed} ${signal}`;

export class RowCache {
  private entries = $state.raw(new Map<string, { version: object; data: RowData | null }>());
  private isAsking = $state(false);
  /** Anything that can change a row's values. */
  private readonly version = $derived({
    source: shown.source,
    against: shown.against,
    design: shared.design,
    names: shared.annotations.signals,
  });

  /** Make one in a component. */
  constructor(wanted: () => RowRequest[]) {
    $effect(() => {
      const { version, entries, isAsking } = this;
      const missing = wanted().filter((request) => entries.get(keyOf(request))?.version !== version);
      if (!isAsking && missing.length > 0) untrack(() => void this.fetch(missing));
    });
  }

  get isBusy(): boolean {
    return this.isAsking;
  }

  /** Null if there is no such signal. */
  get(request: RowRequest | undefined): RowData | null | undefined {
    return request && this.entries.get(keyOf(request))?.data;
  }

  private async fetch(rows: RowRequest[]): Promise<void> {
    const { version } = this;
    const { source, against } = version;
    if (!source) return;
    this.isAsking = true;
    const soon = shown.rows.map(({ signal }) => signal);
    const answers = await api.waves.rows({ source, against, rows, soon }).catch((error) => {
      if (version === this.version) reportFailure(error);
      return [];
    });
    const kept = [...this.entries].filter(([, entry]) => entry.version === version).slice(-MOST_ROWS);
    this.entries = new Map([
      ...kept,
      ...rows.map((row, index) => [keyOf(row), { version, data: answers[index] ?? null }] as const),
    ]);
    this.isAsking = false;
  }
}
