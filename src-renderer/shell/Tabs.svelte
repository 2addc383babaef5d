<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { type TabGroup, views } from '../state/views.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import ViewFrame from './ViewFrame.svelte';

  const { group, design, isShown }: { group: TabGroup; design: DesignInfo; isShown: boolean } = $props();
  const tabs = $derived(views.inGroup(group));
  const active = $derived(views.activeIn(group));

  function moveByKey(event: KeyboardEvent, place: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const { id } = tabs[(place + step + tabs.length) % tabs.length];
    views.show(id);
    document.getElementById(`tab-${id}`)?.focus();
  }
</script>

<section data-group={group}>
  {#if active && (group !== 'bottom' || tabs.length > 1)}
    <header>
      <div role="tablist" aria-label="Views">
        {#each tabs as { id, title, icon: TabIcon }, place (id)}
          <button
            id="tab-{id}"
            role="tab"
            aria-selected={id === active.id}
            tabindex={id === active.id ? 0 : -1}
            aria-label={title}
            {title}
            onclick={() => views.show(id)}
            onkeydown={(event) => moveByKey(event, place)}
          >
            <TabIcon /><span class="truncate">{title}</span>
          </button>
        {/each}
      </div>
      {#if group !== 'bottom'}
        <IconButton
          icon={Columns2}
          label="Move {active.title} to the other side"
          onclick={() => views.moveAcross(active.id)}
        />
      {/if}
    </header>
  {/if}
  {#each tabs as view (view.id)}
    <ViewFrame {view} {design} isVisible={isShown && view === active} />
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--bar-height);
    padding-right: 6px;
    background: var(--surface);
    box-shadow: inset 0 -1px var(--border);
  }

  [role='tablist'] {
    display: flex;
    flex: 1;
    min-width: 0;
    height: 100%;
    container-type: inline-size;
  }

  @container (width < 580px) {
    [aria-selected='false'] span {
      display: none;
    }
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 38px;
    padding: 0 12px;
    border-right: 1px solid var(--border);
    color: var(--text-muted);
  }

  button:hover {
    color: var(--text);
  }

  [aria-selected='true'] {
    flex: none;
    background: var(--canvas);
    box-shadow: inset 0 2px var(--accent);
    color: var(--text);
  }
</style>
