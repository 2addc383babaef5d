<!-- Each bit of the key is flipped in turn. The table says which registers notice, and the board shows where. -->
<script lang="ts">
  import Radar from '@lucide/svelte/icons/radar';
  import type { Baseline, Watcher } from '../../src-main/trace/impulse-picture';
  import Board from '../decoded/Board.svelte';
  import { Grid } from '../decoded/grid.svelte';
  import { describeStream } from '../decoded/streams';
  import StreamSettings from '../decoded/StreamSettings.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import { askForBlank } from '../waveform/play';
  import { Readings } from '../waveform/readings.svelte';
  import { shown } from '../waveform/shown.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Split from '../widgets/Split.svelte';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { impulseOf } from './impulse.svelte';
  import ImpulseTable from './ImpulseTable.svelte';

  const { design, isVisible }: ViewProps = $props();

  const MOST_CYCLES_OFFERED = 256;
  const BASELINES = [
    { value: 'trace', title: 'Trace' },
    { value: 'zeros', title: 'Zeros' },
  ] as const;
  const FIELDS = [
    { value: 'lasting', title: 'Lasting' },
    { value: 'ever', title: 'Ever' },
  ] as const;

  const readings = new Readings(() => isVisible && !shown.recording);
  const reading = $derived(isVisible && !shown.recording ? readings.grid : undefined);
  const grid = new Grid(() => reading, { get: () => selection.cycle, set: (cycle) => (selection.cycle = cycle) });
  let baseline = $state<Baseline>();
  const impulse = impulseOf(
    () => reading,
    () => baseline,
  );

  let field = $state<'lasting' | 'ever'>('lasting');
  let chosenPartition = $state(0);
  let hovered = $state.raw<Watcher>();

  const partitions = $derived(impulse.value?.partitions ?? []);
  const partition = $derived(partitions.at(chosenPartition) ?? partitions.at(0));
  const watchers = $derived(impulse.value?.registers.flatMap((register) => [register, ...register.flops]) ?? []);
  const watched = $derived(hovered ?? watchers.find(({ cells }) => cells.join() === selection.current.cells.join()));
  const freeInputs = $derived(new Set(design.clocking.freeInputs));
  /** Whole ports, but single bits of one that also holds the clock or the reset. */
  const inputs = $derived(
    design.ports.flatMap(({ name, nets, direction }) => {
      const free = direction === 'input' ? nets.filter((net) => freeInputs.has(net)) : [];
      return free.length === nets.length
        ? { name, nets }
        : free.map((net) => ({ name: design.netNames[net], nets: [net] }));
    }),
  );

  function flipAllOf(signal: string, bitCount: number): void {
    const to = Math.min(shared.trace?.goalCycle || Infinity, shared.trace?.cycleCount ?? 1, MOST_CYCLES_OFFERED) - 1;
    shown.arrange({ grid: { signal, from: 0, to, width: bitCount > 1 ? bitCount : Math.ceil(Math.sqrt(to + 1)) } });
  }

  function describe(cell: number): string {
    const names = (impulse.value?.registers ?? [])
      .filter((register) => register[field].includes(cell))
      .map(({ name }) => name);
    return `Cycle ${grid.timeOf(cell)}: ${grid.valueOf(cell)}. Noticed by ${names.slice(0, 12).join(', ') || 'nothing'}${names.length > 12 ? '…' : '.'}`;
  }
</script>

{#snippet table()}
  {#if impulse.value && grid.request.value}
    <ImpulseTable
      picture={impulse.value}
      {partition}
      {field}
      cellCount={grid.request.value.bitCount}
      current={grid.current}
      bind:hovered
    />
  {/if}
{/snippet}

{#if !shared.trace || shown.recording}
  <EmptyState
    icon={Radar}
    title="No trace to probe"
    detail="This view flips each input bit of a trace in turn, and shows which registers notice. Solve a goal first."
  >
    <button class="button" onclick={askForBlank}>Start from blank inputs…</button>
  </EmptyState>
{:else if readings.overview.value && (!reading || impulse.failure)}
  <EmptyState
    icon={Radar}
    kind={impulse.failure ? 'failed' : 'empty'}
    title="Which input should be flipped?"
    detail={impulse.failure?.message ?? 'No input of this trace looks like a serial key.'}
  >
    {#each inputs.slice(0, 8) as { name, nets } (name)}
      <button class="button mono" onclick={() => flipAllOf(name, nets.length)}>{name}</button>
    {/each}
  </EmptyState>
{:else if !reading || !impulse.value || !grid.request.value}
  <EmptyState kind="busy" title="Flipping each bit" />
{:else}
  <Toolbar label="Impulse">
    {#if partitions.length > 0}
      <select aria-label="Colour by" bind:value={chosenPartition}>
        {#each partitions as { title }, place (place)}<option value={place}>{title}</option>{/each}
      </select>
    {/if}
    <span class="about muted truncate">Flipping {describeStream(reading)}</span>
    <span class="muted">From</span>
    <Segmented
      label="The key whose bits are flipped"
      options={BASELINES}
      bind:value={() => baseline ?? impulse.value?.baseline, (chosen) => (baseline = chosen)}
    />
    <span title="Lasting differences are those still there in cycle {impulse.value.observeAt}.">
      <Segmented label="Which differences count" options={FIELDS} bind:value={field} />
    </span>
    <StreamSettings
      label="Bits to flip"
      stream={reading}
      change={(changed) => shown.arrange({ grid: { ...reading, ...changed } })}
      guess={shown.layout.grid && (() => shown.arrange({ grid: undefined }))}
    />
  </Toolbar>
  <Split id="impulse" label="Width of the table" at="right" size="52%" side={table}>
    <div class="board">
      <Board
        label="Impulse picture"
        bits={grid.request.value.bits}
        width={reading.width}
        partOf={partition?.partOf ?? []}
        lit={watched && new Set(watched[field])}
        current={grid.current}
        hasLetters
        {describe}
        onmove={grid.moveTo}
      />
    </div>
  </Split>
{/if}

<style>
  .about {
    flex: 1;
    width: 0;
    padding: 0 6px;
  }

  .board {
    display: flex;
    flex: 1;
    min-height: 0;
    padding: 12px;
  }

  .board > :global(*) {
    min-width: 0;
  }
</style>
