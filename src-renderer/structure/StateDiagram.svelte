<script lang="ts">
  import type { RegisterGroup } from '../../src-main/analysis/registers/model';
  import Arrow from '../diagram/Arrow.svelte';
  import Viewport from '../diagram/Viewport.svelte';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { cycleValues } from '../state/values.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { counted } from '../widgets/words';
  import { busOf } from './groups';
  import { arrangeStates } from './states';

  const { group }: { group: RegisterGroup } = $props();

  let viewport = $state<Viewport>();

  const drawn = new Request(async ({ signal }) => {
    const { flops } = group;
    const diagram = await api.structure.states({ flops }, { signal });
    return { diagram, scene: await arrangeStates(diagram, flops.length, signal) };
  });
  const scene = $derived(drawn.value?.scene);
  const currentBits = $derived(
    busOf(group)
      .map((net) => cycleValues.byNet?.[net])
      .join(''),
  );

  $effect(() => {
    if (scene) viewport?.start({ x: 0, y: 0 });
  });
</script>

{#if drawn.failure}
  <EmptyState title="No state diagram of {group.name}" detail={drawn.failure.message} />
{:else if !drawn.value || drawn.isBusy}
  <EmptyState kind="busy" title="Exploring the states of {group.name}" />
{:else}
  {const { states, initial, transitions, isComplete } = $derived(drawn.value.diagram)}
  {const size = $derived(`${counted(states.length, 'state')} and ${counted(transitions.length, 'transition')}`)}
  {#if !scene}
    <EmptyState title="Too large to draw" detail="{group.name} has {size}. Split it to see the states of a part." />
  {:else}
    <Viewport bind:this={viewport} view="structure" group="Structure" label="State diagram" size={scene}>
      {#each scene.arrows as { route, condition, text, label }, place (place)}
        <g class="transition">
          <title>{condition === '' ? 'Always' : (condition ?? 'The condition is too long to write')}</title>
          <Arrow {route} />
          <text x={label.x} y={label.y}>{text}</text>
        </g>
      {/each}
      {#each scene.boxes as [state, { x, y, width, height }] (state)}
        {const bits = $derived(state.toString(2).padStart(group.flops.length, '0'))}
        {const stay = $derived(transitions.find(({ from, to }) => from === state && to === state))}
        <g class={['state', { current: bits === currentBits }]} transform="translate({x} {y})">
          <title>{bits}{stay ? `, which can stay${stay.condition ? ` while ${stay.condition}` : ''}` : ''}</title>
          <rect {width} {height} rx="8" />
          {#if initial.includes(state)}<rect x="2" y="2" width={width - 4} height={height - 4} rx="6" />{/if}
          <text class="number" x={width / 2} y="12">{state}{stay ? '↺' : ''}</text>
          <text x={width / 2} y="24">{bits}</text>
        </g>
      {/each}
    </Viewport>
    <footer class="selectable">
      <p class="muted" role="status">
        {size} from reset (double outline), with all else free. ↺ can stay.
        {isComplete ? '' : 'Found by simulation, so a rare one may be missing.'}
      </p>
      {#each scene.notes as note (note)}<p class="mono">{note}</p>{/each}
    </footer>
  {/if}
{/if}

<style>
  footer {
    flex: none;
    max-height: 30%;
    padding: 4px 10px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    font-size: var(--text-size-small);
  }

  .transition {
    color: var(--wire);
  }

  .transition:hover {
    color: var(--accent);
  }

  text {
    fill: var(--text-muted);
    font-size: 9px;
  }

  .state text {
    text-anchor: middle;
  }

  .number {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }

  rect {
    fill: var(--gate-fill);
    stroke: var(--wire);
  }

  .current rect {
    fill: color-mix(in srgb, var(--accent) 18%, var(--canvas));
    stroke: var(--accent);
  }
</style>
