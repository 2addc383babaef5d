<!-- Each register that notices a flip, with a strip that shows which. A register unfolds into its flops. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Partition } from '../../src-main/analysis/partitions';
  import type { ImpulsePicture, Watcher } from '../../src-main/trace/impulse-picture';
  import { partColor, partLetter } from '../decoded/parts';
  import { selection } from '../state/selection.svelte';
  import { describeKind } from '../structure/groups';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { selectionMenu } from '../widgets/menu';
  import { counted } from '../widgets/words';

  interface Props {
    picture: ImpulsePicture;
    partition?: Partition;
    field: 'lasting' | 'ever';
    cellCount: number;
    /** The cell under the cursor, or -1. */
    current: number;
    hovered?: Watcher;
  }

  let { picture, partition, field, cellCount, current, hovered = $bindable() }: Props = $props();

  const MOST_ROWS = 300;
  const MOST_PARTS = 2;
  let unfolded = $state.raw<string[]>([]);

  const partsOf = (register: number): number[] =>
    partition?.parts.flatMap(({ groups }, part) => (groups.includes(register) ? part : [])) ?? [];

  /** Those with a part of the picture come first, in its order. */
  const rows = $derived(
    picture.registers
      .flatMap((register, index) => (register[field].length > 0 ? { register, parts: partsOf(index) } : []))
      .sort((a, b) => (a.parts[0] ?? cellCount) - (b.parts[0] ?? cellCount)),
  );

  const select = ({ name, nets, cells }: Watcher): void =>
    selection.select({ label: name, nets, cells, origin: 'impulse' });
  const toggle = (name: string): unknown =>
    (unfolded = unfolded.includes(name) ? unfolded.filter((other) => other !== name) : [...unfolded, name]);

  function showMenu(event: MouseEvent, watcher: Watcher): void {
    select(watcher);
    showContextMenu(event, selectionMenu());
  }
</script>

{#snippet line(watcher: Watcher, detail: string, parts: number[], isFlop: boolean)}
  <tr
    class={{ isFlop, notices: watcher[field].includes(current) }}
    aria-selected={selection.current.cells.join() === watcher.cells.join()}
    onpointerenter={() => (hovered = watcher)}
    onpointerleave={() => (hovered = undefined)}
    onclick={() => select(watcher)}
    oncontextmenu={(event) => showMenu(event, watcher)}
  >
    <th scope="row">
      <div>
        {#if watcher.cells.length > 1}
          <button
            class="fold"
            aria-label="Flops of {watcher.name}"
            aria-expanded={unfolded.includes(watcher.name)}
            onclick={() => toggle(watcher.name)}
          >
            {#if unfolded.includes(watcher.name)}<ChevronDown />{:else}<ChevronRight />{/if}
          </button>
        {:else}<span class="fold"></span>{/if}
        <button
          class="mono truncate"
          title={watcher.name}
          onfocus={() => (hovered = watcher)}
          onblur={() => (hovered = undefined)}
        >
          {watcher.name}
        </button>
        <span class="spacer"></span>
        {#each parts.length > MOST_PARTS ? [] : parts as part (part)}<span
            class="part"
            style:background={partColor(part)}
          >
            {partLetter(part)}
          </span>{/each}
      </div>
    </th>
    <td class="muted truncate">{detail}</td>
    <td class="count">{watcher[field].length}</td>
    <td>
      <svg viewBox="0 0 {cellCount} 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={watcher[field].map((cell) => `M${cell} 0h1v1h-1z`).join('')} />
        {#if current >= 0}<rect x={current} width="1" height="1" />{/if}
      </svg>
    </td>
  </tr>
{/snippet}

<div class="scroller">
  <table aria-label="Who notices">
    <thead>
      <tr class="heading">
        <th class="name">Register</th><th class="kind">Kind</th><th class="count">Bits</th><th>Which</th>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, MOST_ROWS) as { register, parts } (register.name)}
        {@render line(register, describeKind(register), parts, false)}
        {#each unfolded.includes(register.name) ? register.flops : [] as flop, bit (bit)}
          {@render line(flop, `bit ${bit}`, [], true)}
        {/each}
      {/each}
    </tbody>
  </table>
  {#if rows.length > MOST_ROWS}<p class="muted">And {counted(rows.length - MOST_ROWS, 'more register')}.</p>{/if}
  {#if rows.length === 0}<p class="muted">
      No flop notices any of these bits{field === 'lasting' ? ' for long' : ''}.
    </p>{/if}
</div>

<style>
  .scroller {
    flex: 1;
    overflow: auto;
  }

  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }

  th,
  td {
    height: var(--row-height);
    padding: 0 8px 0 0;
    font-weight: inherit;
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    border-bottom: 1px solid var(--border);
    background: var(--canvas);
  }

  .name {
    width: 136px;
    padding-left: 20px;
  }

  .kind {
    width: 136px;
  }

  .count {
    width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  tbody tr:hover {
    background: var(--hover);
  }

  tbody tr[aria-selected='true'] {
    background: var(--accent-soft);
  }

  th > div {
    display: flex;
    align-items: center;
  }

  .fold {
    display: flex;
    flex: none;
    width: 20px;
    padding-left: 3px;
    color: var(--text-muted);
  }

  .isFlop .fold {
    width: 32px;
  }

  .notices .mono {
    color: var(--accent);
  }

  .part {
    flex: none;
    min-width: 16px;
    margin-left: 2px;
    border-radius: 3px;
    font-size: 10px;
    line-height: 16px;
    text-align: center;
  }

  svg {
    display: block;
    width: 100%;
    height: 10px;
    background: var(--grid);
    fill: var(--wire);
  }

  rect {
    fill: var(--accent);
  }

  p {
    padding: 8px 20px;
  }
</style>
