<script lang="ts">
  import { untrack } from 'svelte';
  import type { RegisterGroup, Structure } from '../../src-main/analysis/registers/model';
  import type { Port } from '../../src-main/netlist/netlist';
  import Arrow from '../diagram/Arrow.svelte';
  import { centreOf } from '../diagram/geometry';
  import Viewport from '../diagram/Viewport.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { cycleValues } from '../state/values.svelte';
  import Banner from '../widgets/Banner.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { around, fitsWhole, toBlockGraph } from './block-graph';
  import { arrangeBlocks, type PlacedBlock } from './blocks';
  import { busOf, isAccepted, KIND_COLORS, pickGroups } from './groups';

  interface Props {
    structure: Structure;
    ports: Port[];
    selected: RegisterGroup[];
    onmenu: (event: MouseEvent) => void;
  }

  const { structure, ports, selected, onmenu }: Props = $props();

  let viewport = $state<Viewport>();
  const graph = $derived(toBlockGraph(structure, ports));
  const isWhole = $derived(fitsWhole(graph));

  /** The group in the middle of a diagram that is too large to show whole. */
  let focus = $state.raw<RegisterGroup>();
  $effect.pre(() => {
    if (selected.length > 0) focus = selected[0];
  });
  const centre = $derived(
    isWhole
      ? undefined
      : (graph.nodes.find(({ groups }) => focus && groups.includes(focus)) ?? graph.nodes.find(({ port }) => !port)),
  );
  const part = $derived(centre && around(graph, centre.id));

  const layout = new Request(({ signal }) => arrangeBlocks(part ?? graph, signal));
  const scene = $derived(layout.value);

  const isSelected = ({ groups, port }: PlacedBlock): boolean =>
    port ? port.nets.includes(selection.current.nets[0]) : groups.some((group) => selected.includes(group));

  function describe({ groups, port }: PlacedBlock): string {
    if (port) return `${port.direction} ${port.name}`;
    const names = groups.slice(0, 32).map((group) => `${group.name} ${cycleValues.describe(busOf(group))}`.trim());
    return `${names.join(', ')}\n${groups.length > 1 ? 'These are alike, and wired alike.' : groups[0].description}`;
  }

  const selectedIds = $derived(new Set(scene?.blocks.filter(isSelected).map(({ id }) => id)));
  const isLit = ({ from, to }: { from: string; to: string }): boolean => selectedIds.has(from) || selectedIds.has(to);

  function pick(event: MouseEvent, block: PlacedBlock): void {
    const isMenu = event.type === 'contextmenu';
    if (block.port) selection.select({ nets: block.port.nets, label: block.port.name, origin: 'structure' });
    else if (!(isMenu && isSelected(block))) pickGroups(event, block.groups, selected);
    if (isMenu) onmenu(event);
  }

  $effect(() => {
    if (!scene || !viewport) return;
    const block = scene.blocks.find(({ id }) => id === untrack(() => centre?.id));
    if (block) viewport.start(centreOf(block));
    else viewport.fit();
  });

  $effect(() => {
    const block =
      selected.length > 0 &&
      untrack(() => scene)?.blocks.find(({ groups }) => groups.includes(selected[selected.length - 1]));
    if (block) untrack(() => viewport?.reveal(block));
  });
</script>

{#if layout.failure}
  <EmptyState kind="failed" title="The diagram could not be drawn" detail={layout.failure.message} />
{:else if !scene}
  <EmptyState kind="busy" title="Laying out the blocks" />
{:else}
  {#if part}
    <Banner kind="info">
      There are too many groups to draw at once. This is what {centre?.groups[0].name} is wired to{part.leftOut > 0
        ? `, less ${part.leftOut}`
        : ''}. Select another to move there.
    </Banner>
  {/if}
  <Viewport
    bind:this={viewport}
    view="structure"
    group="Structure"
    label="Block diagram"
    size={scene}
    onclear={() => selection.select()}
  >
    {#each [false, true] as areLit (areLit)}
      {#each scene.links.filter((link) => isLit(link) === areLit) as { from, to, role, route } (`${from} ${to}`)}
        <g class={['link', { gating: role === 'control', lit: areLit, aside: !areLit && selectedIds.size > 0 }]}>
          <Arrow {route} />
        </g>
      {/each}
    {/each}
    {#each scene.blocks as block (block.id)}
      {const { groups, port, width, height } = $derived(block)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <g
        class={['block', { selected: isSelected(block), proposed: !groups.every(isAccepted) }]}
        style:color={port ? 'var(--series-6)' : KIND_COLORS[groups[0].kind]}
        transform="translate({block.x} {block.y})"
        data-name={block.title}
        onclick={(event) => pick(event, block)}
        oncontextmenu={(event) => pick(event, block)}
      >
        <title>{describe(block)}</title>
        {#each groups.length > 1 ? [5, 2.5, 0] : [0] as offset (offset)}
          <rect x={offset} y={offset} {width} {height} rx={port ? 10 : 4} />
        {/each}
        <text class="name" x={width / 2} y={height / 2 - (port ? 0 : 5.5)}>{block.title}</text>
        {#if !port}<text x={width / 2} y={height / 2 + 7.5}>{block.detail}</text>{/if}
      </g>
    {/each}
  </Viewport>
{/if}

<style>
  .link {
    color: var(--wire);
  }

  .gating {
    color: var(--dont-care);
    stroke-dasharray: 4 3;
  }

  .aside {
    color: var(--border-strong);
  }

  .lit {
    color: var(--accent);
    stroke-width: 1.5;
  }

  .block {
    cursor: pointer;
  }

  rect {
    fill: color-mix(in srgb, currentColor 16%, var(--canvas));
    stroke: currentColor;
    stroke-width: 1.5;
  }

  .proposed rect {
    fill: color-mix(in srgb, currentColor 8%, var(--canvas));
    stroke-width: 0.8;
  }

  .block.selected rect {
    stroke: var(--accent);
    stroke-width: 2.2;
  }

  text {
    fill: var(--text-muted);
    font-size: 9px;
    text-anchor: middle;
  }

  .name {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }

  .proposed .name {
    font-weight: 400;
  }
</style>
