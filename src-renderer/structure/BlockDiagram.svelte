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
  import { arrangeBlocks, fitsWhole, type PlacedBlock } from './blocks';
  import { busOf, describeKind, isAccepted, KIND_COLORS, pickGroup } from './groups';

  interface Props {
    structure: Structure;
    ports: Port[];
    selected: RegisterGroup[];
    onmenu: (event: MouseEvent) => void;
  }

  const { structure, ports, selected, onmenu }: Props = $props();

  let viewport = $state<Viewport>();
  let focus = $state(0);
  const isWhole = $derived(fitsWhole(structure));
  $effect(() => {
    if (!isWhole && selected.length > 0) focus = structure.groups.indexOf(selected[0]);
  });

  const layout = new Request(({ signal }) =>
    arrangeBlocks(structure, ports, Math.min(focus, structure.groups.length - 1), signal),
  );
  const scene = $derived(layout.value);

  const isSelected = ({ group, port }: PlacedBlock): boolean =>
    group ? selected.includes(group) : port?.nets.includes(selection.current.nets[0]) === true;
  const selectedIds = $derived(new Set(scene?.blocks.filter(isSelected).map(({ id }) => id)));
  const isLit = ({ from, to }: { from: string; to: string }): boolean => selectedIds.has(from) || selectedIds.has(to);

  function pick(event: MouseEvent, block: PlacedBlock): void {
    const isMenu = event.type === 'contextmenu';
    if (block.port) selection.select({ nets: block.port.nets, label: block.port.name, origin: 'structure' });
    else if (block.group && !(isMenu && isSelected(block))) pickGroup(event, block.group, selected);
    if (isMenu) onmenu(event);
  }

  $effect(() => {
    if (!scene || !viewport) return;
    const block = untrack(() => scene.blocks.find(isSelected));
    if (block) viewport.start(centreOf(block));
    else viewport.fit();
  });

  $effect(() => {
    const block = selected.length > 0 && untrack(() => scene)?.blocks.find(({ group }) => group === selected.at(-1));
    if (block) untrack(() => viewport?.reveal(block));
  });
</script>

{#if layout.failure}
  <EmptyState kind="failed" title="The diagram could not be drawn" detail={layout.failure.message} />
{:else if !scene}
  <EmptyState kind="busy" title="Laying out the blocks" />
{:else}
  {#if !isWhole}
    <Banner kind="info">
      These are the groups nearest to {structure.groups[focus]?.name}. Select another to move there.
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
      {const { group, port, width, height } = $derived(block)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <g
        class={['block', { selected: isSelected(block), proposed: group && !isAccepted(group) }]}
        style:color={group ? KIND_COLORS[group.kind] : 'var(--series-6)'}
        transform="translate({block.x} {block.y})"
        data-name={block.title}
        onclick={(event) => pick(event, block)}
        oncontextmenu={(event) => pick(event, block)}
      >
        <title>
          {group
            ? `${group.name} ${cycleValues.describe(busOf(group))}\n${group.description}`
            : `${port?.direction} ${port?.name}`}
        </title>
        <rect {width} {height} rx={group ? 4 : 10} />
        <text class="name" x={width / 2} y={group ? 11.5 : 10}>{block.title}</text>
        {#if group}<text x={width / 2} y="24.5">{describeKind(group)}</text>{/if}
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
