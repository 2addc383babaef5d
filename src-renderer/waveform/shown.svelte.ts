// What the waveform shows, and how the user has arranged it. Other views' commands reach the waveform through this.
import * as z from 'zod';
import type { GridReading, TextReading } from '../../src-main/trace/decode';
import type { Radix } from '../../src-main/trace/radix';
import type { CallOptions } from '../../src-main/workbench/api/table';
import type { RecordingInfo } from '../../src-main/workbench/api/waves';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import type { SourceId } from '../../src-main/workbench/waves/sources';
import { api } from '../state/api';
import { projectState } from '../state/kept.svelte';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { views } from '../state/views.svelte';
import { baseName } from '../widgets/words';

export const RADIX_TITLES: Record<Radix, string> = {
  binary: 'Binary',
  hex: 'Hex',
  decimal: 'Decimal',
  signed: 'Signed decimal',
  text: 'Text',
};

const rowSchema = z.object({
  id: z.number(),
  signal: z.string(),
  /** For a bus that is only a list of nets. */
  title: z.string().optional(),
  /** Left out, it is text for a signal that seems to hold one, and else hex. */
  radix: z.enum(Object.keys(RADIX_TITLES) as Radix[]).optional(),
  isReversed: z.boolean().optional(),
  /** The names of its bits, while it is unfolded. */
  bits: z.array(z.string()).optional(),
  /** Rows that follow each other with the same group sit under one heading. */
  group: z.string().optional(),
});

/** The workbench checks a reading in full when it is used. */
const reading = <Reading>(): z.ZodType<Reading> =>
  z.custom<Reading>((value) => z.object({ signal: z.string() }).safeParse(value).success);

const layoutSchema = z.object({
  /** Left out, the ports. */
  rows: z.array(rowSchema).optional(),
  foldedGroups: z.array(z.string()).default([]),
  markers: z.array(z.number()).default([]),
  /** Left out, these two are guessed for each trace. */
  text: reading<TextReading>().optional(),
  grid: reading<GridReading>().optional(),
  showsRegions: z.boolean().default(false),
});

export type RowSpec = z.infer<typeof rowSchema>;
export type NewRow = Pick<RowSpec, 'signal' | 'title'>;
export type Layout = z.infer<typeof layoutSchema>;

const EMPTY_LAYOUT = layoutSchema.parse({});
const designLayout = projectState('waveform', layoutSchema, EMPTY_LAYOUT);

const MOST_BITS_UNFOLDED = 16;

/** A bus that holds the clock or the reset is a bundle of pins and not a number, so it starts unfolded. */
function rowsOfPorts({ ports, netNames, clocking: { clock, reset } }: DesignInfo): RowSpec[] {
  return ports.map(({ name, nets, direction }, id) => {
    const isSmallInputBus = direction === 'input' && nets.length > 1 && nets.length <= MOST_BITS_UNFOLDED;
    const isBundle = isSmallInputBus && nets.some((net) => net === clock || net === reset?.net);
    return isBundle ? { id, signal: name, bits: nets.map((net) => netNames[net]) } : { id, signal: name };
  });
}

interface OpenRecording {
  info: RecordingInfo;
  /** What it was opened over. It gives way when either changes. */
  traceId?: number;
  revision?: number;
}

class Shown {
  private opened = $state.raw<OpenRecording>();
  private recordingLayout = $state.raw(EMPTY_LAYOUT);
  /** The name of a file that is being read. */
  opening = $state<string>();

  /** A VCD that is shown on its own. */
  readonly recording = $derived(
    this.opened?.traceId === shared.trace?.id && this.opened?.revision === shared.design?.revision
      ? this.opened?.info
      : undefined,
  );

  readonly source: SourceId | undefined = $derived(
    this.recording ? { recording: this.recording.id } : shared.design && shared.trace && { trace: shared.trace.id },
  );

  readonly against = $derived(
    this.recording || selection.comparedTrace?.id === shared.trace?.id ? undefined : selection.comparedTrace?.id,
  );

  readonly layout = $derived(this.recording ? this.recordingLayout : designLayout.value);

  private readonly portRows = $derived(shared.design ? rowsOfPorts(shared.design) : []);
  private readonly chosenRows = $derived(this.layout.rows);
  readonly rows = $derived(this.chosenRows ?? this.portRows);

  arrange(change: Partial<Layout>): void {
    if (this.recording) this.recordingLayout = { ...this.layout, ...change };
    else designLayout.value = { ...this.layout, ...change };
  }

  /** At the end, or before the row at `place`. */
  addRows(signals: NewRow[], place = this.rows.length): RowSpec[] {
    const { rows } = this;
    const firstId = rows.reduce((most, { id }) => Math.max(most, id + 1), 0);
    const added = signals.map((row, index) => ({ ...row, id: firstId + index, group: rows[place]?.group }));
    this.arrange({ rows: [...rows.slice(0, place), ...added, ...rows.slice(place)] });
    return added;
  }

  /** Replays a VCD on the design, and shows the trace or compares with it. A VCD of something else is shown as it is. */
  async open(file: string, purpose: 'replay' | 'compare' | 'view' = 'replay'): Promise<void> {
    views.show('waveform');
    this.opening = baseName(file);
    const { trace, recording } = await api.waves
      .open({ file, isReplayed: purpose !== 'view' })
      .finally(() => (this.opening = undefined));
    if (trace && purpose === 'compare') selection.comparedTrace = trace;
    else if (trace) await api.trace.show({ id: trace.id });
    if (!recording) return;
    const rows = recording.firstRows.map(({ signal, scope }, id) => ({
      id,
      signal,
      group: scope || undefined,
    }));
    const busy = new Set(recording.firstRows.flatMap(({ scope, isStill }) => (isStill ? [] : scope)));
    const foldedGroups = [
      ...new Set(rows.flatMap(({ group }) => (group && busy.size > 0 && !busy.has(group) ? group : []))),
    ];
    this.recordingLayout = { ...EMPTY_LAYOUT, rows, foldedGroups };
    this.opened = { info: recording, traceId: shared.trace?.id, revision: shared.design?.revision };
  }

  /** The signals with the text in their names. */
  search(text: string, most: number, options: CallOptions): Promise<{ name: string; detail: string }[]> {
    const { recording } = this;
    return recording
      ? api.waves.search({ recording: recording.id, text, most }, options)
      : api.design.search({ text, most, includeCells: false }, options);
  }

  closeRecording(): void {
    this.opened = undefined;
  }
}

export const shown = new Shown();
