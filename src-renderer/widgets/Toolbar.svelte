<!-- The bar at the top of a view. An <hr> divides it, and a `.spacer` pushes what follows to the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="toolbar" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
    min-height: var(--bar-height);
    padding: 3px 6px;
    border-bottom: 1px solid var(--border);
    background: var(--canvas);
    white-space: nowrap;
  }

  div > :global(hr) {
    height: 16px;
    margin: 0 4px;
    border: 0;
    border-left: 1px solid var(--border);
  }

  div > :global(label) {
    margin: 0 4px;
    color: var(--text-muted);
  }
</style>
