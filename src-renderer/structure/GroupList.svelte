<!-- Every group, and below them what is known of the selected ones and what can be done with them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { RegisterGroup } from '../../src-main/analysis/registers/model';
  import { type Command, isEnabled } from '../state/commands.svelte';
  import { shared } from '../state/shared.svelte';
  import { cycleValues } from '../state/values.svelte';
  import { counted } from '../widgets/words';
  import { busOf, describeKind, isAccepted, KIND_COLORS, pickGroups } from './groups';

  interface Props {
    groups: RegisterGroup[];
    selected: RegisterGroup[];
    actions: (Command & { button?: string })[];
    onmenu: (event: MouseEvent) => void;
  }

  const { groups, selected, actions, onmenu }: Props = $props();

  const PAGE = 200;
  const MOST_BITS = 32;
  let listedCount = $state(PAGE);
  const listed = $derived(groups.filter((group, place) => place < listedCount || selected.includes(group)));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[event.key];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
    if (!event.ctrlKey) next.dispatchEvent(new MouseEvent('click', { bubbles: true, shiftKey: event.shiftKey }));
  }

  function describeBits({ nets }: RegisterGroup): string {
    const names = nets.slice(0, MOST_BITS).map((net) => shared.design?.netNames[net]);
    return names.join(' ') + (nets.length > MOST_BITS ? ' …' : '');
  }
</script>

<div class="list" role="listbox" aria-label="Groups" aria-multiselectable="true">
  {#each listed as group, place (group)}
    <button
      class="row"
      role="option"
      aria-selected={selected.includes(group)}
      tabindex={group === selected[0] || (place === 0 && selected.length === 0) ? 0 : -1}
      onclick={(event) => pickGroups(event, [group], selected)}
      oncontextmenu={(event) => {
        if (!selected.includes(group)) pickGroups(event, [group], selected);
        onmenu(event);
      }}
      {onkeydown}
      {@attach (row) => (group === selected.at(-1) ? row.scrollIntoView({ block: 'nearest' }) : undefined)}
    >
      <i style:background={KIND_COLORS[group.kind]}></i>
      <span class="mono truncate">{group.name}</span>
      {#if isAccepted(group)}<Check aria-label="accepted" />{/if}
      <span class="kind truncate">{describeKind(group)}</span>
    </button>
  {/each}
  {#if groups.length > listedCount}
    <button class="row link" onclick={() => (listedCount += PAGE)}>Show more ({groups.length - listedCount})</button>
  {/if}
</div>
<section aria-label="Selected groups">
  {#if selected.length === 1}
    {const [group] = $derived(selected)}
    <h3 class="mono">
      <span class="truncate">{group.name}</span><span class="muted truncate">{cycleValues.describe(busOf(group))}</span>
    </h3>
    <p class="selectable">
      {group.description}
      {#if group.checkedBy}<span class="muted">Checked by {group.checkedBy}.</span>{/if}
    </p>
    <p class="bits mono muted selectable" title="From bit 0 up">{describeBits(group)}</p>
  {:else}
    <p class="muted">
      {selected.length > 1
        ? `${counted(selected.length, 'group')} selected.`
        : 'Select a group to name it or see its states. Ctrl-click several to merge them.'}
    </p>
  {/if}
  <div class="actions">
    {#each actions.filter((action) => action.button && isEnabled(action)) as { id, title, button, run } (id)}<button
        class="button"
        {title}
        onclick={() => run()}
      >
        {button}
      </button>{/each}
  </div>
</section>

<style>
  .list {
    flex: 1;
    min-height: 66px;
    padding: 4px 0;
    overflow-y: auto;
    background: var(--surface);
  }

  i {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 2px;
  }

  .row :global(svg) {
    width: 12px;
    color: var(--good);
  }

  .kind {
    flex: 1 1 0;
    color: var(--text-faint);
    font-size: var(--text-size-small);
    text-align: right;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 8px 10px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  h3 {
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }

  .bits {
    flex: none;
    max-height: 32px;
    overflow-y: auto;
    font-size: 10.5px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .actions .button {
    padding: 0 7px;
  }
</style>
