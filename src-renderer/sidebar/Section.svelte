<!-- A titled list that folds. A long one shows its start, as search finds the rest. -->
<script lang="ts" generics="Item">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    items: Item[];
    /** Where there are more than `items` holds. */
    count?: number;
    isWarning?: boolean;
    /** Said in place of an empty list. Without it, an empty section is left out. */
    whenEmpty?: string;
    row: Snippet<[Item]>;
  }

  const PAGE = 60;

  const { title, items, count = items.length, isWarning = false, whenEmpty, row }: Props = $props();
  let isOpen = $state(true);
  let most = $state(PAGE);
</script>

{#if items.length > 0 || whenEmpty}
  <section aria-label={title}>
    <button class="row heading" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if}
      <span class="spacer">{title}</span>
      {#if count > 0}<span class={['badge', { warning: isWarning }]}>{count.toLocaleString('en')}</span>{/if}
    </button>
    {#if isOpen}
      {#each items.slice(0, most) as item, place (place)}
        {@render row(item)}
      {:else}
        <p class="muted">{whenEmpty}</p>
      {/each}
      {#if items.length > most}<p><button class="link" onclick={() => (most += 4 * PAGE)}>Show more</button></p>{/if}
    {/if}
  </section>
{/if}

<style>
  section {
    padding-bottom: 4px;
  }

  .heading {
    gap: 3px;
    padding: 0 8px 0 5px;
  }

  .heading :global(.lucide) {
    width: 13px;
  }

  p {
    padding: 2px 10px 2px 21px;
  }
</style>
