<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Palette from '@lucide/svelte/icons/palette';
  import type { GridReading } from '../../src-main/trace/decode';
  import { impulseOf } from '../impulse/impulse.svelte';
  import { registerCommands } from '../state/commands.svelte';
  import { views } from '../state/views.svelte';
  import { flip } from '../waveform/play';
  import type { WaveSession } from '../waveform/session.svelte';
  import { shown } from '../waveform/shown.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Menu from '../widgets/Menu.svelte';
  import { counted } from '../widgets/words';
  import Board from './Board.svelte';
  import { Grid } from './grid.svelte';
  import { copyMenu, describeStream, firstStream } from './streams';
  import StreamSettings from './StreamSettings.svelte';

  const { session }: { session: WaveSession } = $props();
  const { readings, timeline } = $derived(session);
  const reading = $derived(readings.grid);
  const settings: GridReading = $derived(reading ?? { ...firstStream(session), width: 8 });

  const grid = new Grid(() => reading, { get: () => timeline.cursor, set: (time) => (timeline.cursor = time) });
  const data = $derived(grid.request.value);
  const isInput = $derived(data?.role === 'input');
  const showsRegions = $derived(shown.layout.showsRegions && isInput);
  const impulse = impulseOf(() => (showsRegions ? reading : undefined));

  const pinned = $derived.by(() => {
    const pins = readings.overview.value?.pins ?? [];
    const isPinned = (cell: number): boolean =>
      pins.some(
        ({ net, from, to }) => net === grid.netOf(cell) && from <= grid.timeOf(cell) && grid.timeOf(cell) <= to,
      );
    return new Set([...(data?.times.keys() ?? [])].filter(isPinned));
  });

  const asText = $derived({
    characterBits: 8 as const,
    ...readings.texts.find(({ signal }) => signal === settings.signal),
    ...settings,
  });
  const change = (changed: Partial<GridReading>): void => shown.arrange({ grid: { ...settings, ...changed } });

  /** With Shift, the bit is pinned as it is. */
  const press = (cell: number, { shiftKey }: MouseEvent | KeyboardEvent): unknown =>
    flip([grid.netOf(cell)], { from: grid.timeOf(cell), to: grid.timeOf(cell) }, shiftKey);

  const describe = (cell: number): string =>
    `${timeline.isInCycles ? 'Cycle ' : ''}${timeline.describe(grid.timeOf(cell))}: ${grid.valueOf(cell)}`;

  $effect(() =>
    registerCommands([
      {
        id: 'waveform.regions',
        title: 'Colour the grid by who notices each bit',
        group: 'Waveform',
        view: 'waveform',
        shortcut: 'I',
        isEnabled: () => isInput,
        run: () => shown.arrange({ showsRegions: !showsRegions }),
      },
    ]),
  );
</script>

<section aria-label="Grid">
  <header>
    <h3 class="heading">Grid</h3>
    <span
      class="about truncate"
      title={reading && `${describeStream(reading)}: ${counted(data?.bitCount ?? 0, 'bit')}`}
    >
      {reading?.signal}
    </span>
    {#if reading}
      <input
        type="number"
        min="1"
        max="512"
        aria-label="Grid width"
        title="Grid width"
        bind:value={() => settings.width, (width) => width >= 1 && change({ width: Math.min(512, Math.floor(width)) })}
      />
    {/if}
    {#if !shown.recording}<IconButton icon={Palette} command="waveform.regions" pressed={showsRegions} />{/if}
    <Menu label="Copy the grid" icon={Copy} items={copyMenu(asText)} disabled={!reading} />
    <StreamSettings
      label="Grid settings"
      stream={settings}
      {change}
      guess={shown.layout.grid && (() => shown.arrange({ grid: undefined }))}
    />
  </header>
  {#if grid.request.failure}
    <p class="hint" role="alert">{grid.request.failure.message}</p>
  {:else if !reading}
    <p class="hint">No serial key found. Pick a row and press Shift+T.</p>
  {:else if data?.bitCount === 0}
    <p class="hint">The trace has none of these cycles.</p>
  {:else if data}
    {#if data.bitCount > data.bits.length}<p class="hint">The first {counted(data.bits.length, 'bit')}.</p>{/if}
    {#if showsRegions && (impulse.failure || impulse.value?.partitions.length === 0)}
      <p class="hint">No colours. <button class="link" onclick={() => views.show('impulse')}>See why</button></p>
    {/if}
    <div>
      <Board
        label="Bits of {reading.signal}"
        bits={data.bits}
        width={reading.width}
        partOf={impulse.value?.partitions[0]?.partOf}
        {pinned}
        current={grid.current}
        {describe}
        onmove={grid.moveTo}
        onpress={isInput ? press : undefined}
      />
    </div>
  {/if}
</section>

<style>
  section,
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  div {
    padding: 0 8px 6px;
  }

  input {
    width: 46px;
    height: 20px;
    margin-right: 2px;
    padding: 0 0 0 5px;
  }
</style>
