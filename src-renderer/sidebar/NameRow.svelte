<!-- A port, register, net or cell, with its value in the selected cycle. -->
<script lang="ts">
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { cycleValues } from '../state/values.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { selectionMenu } from '../widgets/menu';

  interface Props {
    name: string;
    nets: number[];
    cells?: number[];
    detail?: string;
    badge?: string;
    /** For the tooltip. */
    hint?: string;
  }

  const MOST_BITS_SHOWN = 32;

  const { name, nets, cells = [], detail, badge, hint = detail }: Props = $props();
  const { current } = $derived(selection);
  const isSelected = $derived(
    current.nets.length === nets.length && nets.every((net, place) => net === current.nets[place]),
  );
  const note = $derived(shared.annotations.notes.get(nets[0]));
  const value = $derived(nets.length <= MOST_BITS_SHOWN ? cycleValues.describe(nets) : '');

  const select = (): void => selection.select({ nets, cells, label: name, origin: 'sidebar' });

  function oncontextmenu(event: MouseEvent): void {
    select();
    showContextMenu(event, selectionMenu());
  }
</script>

<button
  class="row"
  aria-current={isSelected}
  title={[name, hint, note].filter(Boolean).join('\n')}
  onclick={select}
  {oncontextmenu}
>
  <span class="name mono truncate">{name}</span>
  <span class="detail truncate spacer">{detail}</span>
  {#if note}<StickyNote />{/if}
  {#if badge}<span class="badge">{badge}</span>{:else}<span class="value mono truncate" data-value={value}>
      {value}
    </span>{/if}
</button>

<style>
  .row {
    gap: 5px;
    padding-left: 21px;
  }

  .detail {
    color: var(--text-faint);
    font-size: var(--text-size-small);
  }

  .row :global(.lucide) {
    width: 12px;
    color: var(--warning);
  }

  .value {
    flex: none;
    max-width: 45%;
    color: var(--text-muted);
  }

  [data-value='1'] {
    color: var(--good);
  }

  [data-value='x'] {
    color: var(--value-x);
  }
</style>
