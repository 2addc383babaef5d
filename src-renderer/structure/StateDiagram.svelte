<script lang="ts">
  import type { RegisterGroup } from '../../src-main/analysis/registers/model';
  import Arrow from '../diagram/Arrow.svelte';
  import Viewport from '../diagram/Viewport.svelte';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { cycleValues } from '../state/values.svelte';
  import Banner from '../widgets/Banner.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { counted } from '../widgets/words';
  import { busOf } from './groups';
  import { arrangeStates, MOST_STATES, MOST_TRANSITIONS } from './states';

  const { group }: { group: RegisterGroup } = $props();

  let viewport = $state<Viewport>();

  const drawn = new Request(async ({ signal }) => {
    const { flops } = group;
    const diagram = await api.structure.states({ flops }, { signal });
    const isSmall = diagram.states.length <= MOST_STATES && diagram.transitions.length <= MOST_TRANSITIONS;
    return { diagram, scene: isSmall ? await arrangeStates(diagram, flops.length, signal) : undefined };
  });
  const scene = $derived(drawn.value?.scene);
  const currentBits = $derived(
    busOf(group)
      .map((net) => cycleValues.byNet?.[net])
      .join(''),
  );

  $effect(() => {
    if (scene) viewport?.start(scene.states.find(({ isInitial }) => isInitial) ?? { x: 0, y: 0 });
  });
</script>

{#if drawn.failure}
  <EmptyState title="No state diagram of {group.name}" detail={drawn.failure.message} />
{:else if !drawn.value || drawn.isBusy}
  <EmptyState kind="busy" title="Exploring the states of {group.name}" />
{:else}
  {const { states, transitions, isComplete } = $derived(drawn.value.diagram)}
  {const size = $derived(`${counted(states.length, 'state')} and ${counted(transitions.length, 'transition')}`)}
  {#if !scene}
    <EmptyState title="Too large to draw" detail="{group.name} has {size}. Split it to see the states of a part." />
  {:else}
    <Banner kind="info">
      {size} from reset, with all else free. {isComplete
        ? ''
        : 'They were found by simulation, so a rare one may be missing.'}
    </Banner>
    <Viewport bind:this={viewport} view="structure" group="Structure" label="State diagram" size={scene}>
      {#each scene.transitions as { route, condition, label }, place (place)}
        <g class="transition">
          <title>{condition === '' ? 'Always' : (condition ?? 'The condition is too long to write')}</title>
          <Arrow {route} />
          {#if label}<text x={label.x} y={label.y}>{label.text}</text>{/if}
        </g>
      {/each}
      {#each scene.states as { state, bits, isInitial, canStay, x, y, width, height } (state)}
        <g class={['state', { initial: isInitial, current: bits === currentBits }]} transform="translate({x} {y})">
          <title>{bits}{isInitial ? ', the state after reset' : ''}{canStay ? '. It can stay as it is.' : ''}</title>
          <rect {width} {height} rx="10" />
          {#if isInitial}<rect x="2.5" y="2.5" width={width - 5} height={height - 5} rx="7.5" />{/if}
          <text class="number" x={width / 2} y="12">{state}{canStay ? '↺' : ''}</text>
          <text x={width / 2} y="24">{bits}</text>
        </g>
      {/each}
    </Viewport>
  {/if}
{/if}

<style>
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
