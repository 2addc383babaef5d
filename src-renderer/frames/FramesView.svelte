<script lang="ts" module>
  /** Outlives the component, which is made afresh when its tab moves to the other side. */
  let chosenMode = $state<'values' | 'formulas' | 'unrolled'>();
</script>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { goalSubject } from '../schematic/goal-subject';
  import { api } from '../state/api';
  import { registerCommands, viewCommands } from '../state/commands.svelte';
  import { solveForm } from '../solve/form.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Split from '../widgets/Split.svelte';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { why } from './asking.svelte';
  import FrameGrid from './FrameGrid.svelte';
  import UnrolledFrames from './UnrolledFrames.svelte';
  import UnrollingSize from './UnrollingSize.svelte';
  import WhyPanel from './WhyPanel.svelte';

  const { design, isVisible }: ViewProps = $props();

  const MODES = [
    { value: 'values', title: 'Values' },
    { value: 'formulas', title: 'Formulas' },
    { value: 'unrolled', title: 'Side by side' },
  ] as const;
  /** A browser scrolls no wider than this many columns of formulas. */
  const MOST_COLUMNS = 140_000;

  let chosenCycles = $state<number>();
  let frameCount = $state(3);
  let cellsPerFrame = $state(8);
  /** A cone other than the goal's. */
  let pinned = $state.raw<{ label: string; nets: number[]; revision: number }>();

  const mode = $derived(chosenMode ?? (shared.trace ? 'values' : 'formulas'));
  const cycles = $derived(chosenCycles ?? solveForm.proposedBound);
  const columns = $derived(
    Math.min(Math.max(shared.trace?.cycleCount ?? 0, mode === 'formulas' ? cycles : 0), MOST_COLUMNS),
  );

  const cone = new Request((options) => {
    if (!isVisible || !shared.annotations) return undefined;
    const subject = pinned?.revision === design.revision ? Promise.resolve(pinned) : goalSubject(design);
    return subject.then(async ({ label, nets }) => ({
      label,
      nets,
      rows: await api.frames.rows({ targets: nets }, options),
    }));
  });

  function pin(label: string, nets: readonly number[]): void {
    pinned = { label, nets: [...nets], revision: design.revision };
  }

  // A net that another view selects, and that these rows lack, brings its own cone.
  $effect(() => {
    const { label, nets, origin } = selection.current;
    const isMissing = nets.length > 0 && cone.value?.rows.every(({ net }) => net !== nets[0]);
    if (isMissing && origin !== 'frames' && pinned?.label !== label) pin(label, nets);
  });

  function showGoal(): void {
    selection.select();
    pinned = undefined;
  }

  function askWhy(): void {
    const [selected] = selection.current.nets;
    if (selected !== undefined) why.ask(selected, selection.cycle);
    else if (cone.value) why.ask(cone.value.nets[0], (selection.cycle = shared.trace?.goalCycle ?? selection.cycle));
  }

  $effect(() => {
    const hasSelection = (): boolean => selection.current.nets.length > 0;
    const commands = [
      ...MODES.map(({ value, title }, place) => ({
        id: value,
        title,
        shortcut: String(place + 1),
        run: () => (chosenMode = value),
      })),
      { id: 'why', title: 'Why?', shortcut: 'Y', isEnabled: () => shared.trace !== undefined, run: askWhy },
      {
        id: 'goal',
        title: 'Show the cone of the goal',
        shortcut: 'G',
        isEnabled: () => pinned !== undefined,
        run: showGoal,
      },
      {
        id: 'cone',
        title: 'Show only the cone of the selection',
        shortcut: 'C',
        isEnabled: hasSelection,
        run: () => pin(selection.current.label, selection.current.nets),
      },
      {
        id: 'earlier',
        title: 'Earlier frame',
        shortcut: ',',
        isEnabled: () => selection.cycle > 0,
        run: () => selection.cycle--,
      },
      { id: 'later', title: 'Later frame', shortcut: '.', run: () => selection.cycle++ },
    ];
    return registerCommands(viewCommands('frames', 'Frames', commands));
  });
</script>

<Toolbar label="Frames">
  <Segmented label="Show" options={MODES} bind:value={() => mode, (value) => (chosenMode = value)} />
  <hr />
  {#if pinned}<IconButton icon={Crosshair} command="frames.goal" />{/if}
  <span class="truncate"><span class="muted">Cone of</span> <span class="mono">{cone.value?.label}</span></span>
  <span class="spacer"></span>
  {#if mode === 'unrolled'}
    <IconButton icon={ChevronLeft} command="frames.earlier" />
    <IconButton icon={ChevronRight} command="frames.later" />
    <select aria-label="Frames shown" bind:value={frameCount}>
      {#each [2, 3, 4, 6] as value (value)}<option {value}>{value} frames</option>{/each}
    </select>
    <select aria-label="Most cells in a frame" bind:value={cellsPerFrame}>
      {#each [8, 20, 50, 120] as value (value)}<option {value}>{value} cells</option>{/each}
    </select>
  {/if}
  <button
    class="button"
    disabled={!shared.trace}
    title={shared.trace
      ? 'Follow the selected value back to the input bits that force it (Y)'
      : 'Solve first: "why?" explains the values of a trace'}
    onclick={askWhy}
  >
    Why?
  </button>
</Toolbar>

{#if isVisible}
  <Split id="why" label="Explanation" at="right" size="min(340px, 45%)" isSideShown={why.question !== undefined}>
    {#snippet side()}{#if why.question}<WhyPanel question={why.question} />{/if}{/snippet}
    {#if cone.failure}
      <EmptyState kind="failed" title="This cone could not be listed" detail={cone.failure.message} />
    {:else if !cone.value}
      <EmptyState kind="busy" title="Finding the cone" />
    {:else if mode === 'unrolled'}
      <UnrolledFrames targets={cone.value.nets} count={frameCount} most={cellsPerFrame} />
    {:else if mode === 'values' && !shared.trace}
      <EmptyState title="No values yet" detail="Solve a goal or open a waveform. Formulas need neither.">
        <button class="button" onclick={() => (chosenMode = 'formulas')}>Show formulas</button>
      </EmptyState>
    {:else}
      {#key mode}<FrameGrid
          targets={cone.value.nets}
          rows={cone.value.rows}
          cycles={columns}
          showsFormulas={mode === 'formulas'}
        />{/key}
    {/if}
  </Split>
  <UnrollingSize bind:cycles={() => cycles, (value) => (chosenCycles = value)} />
{/if}
