<!-- A line across a view about its state, such as stale results. Children are text and buttons. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const { kind = 'warning', children }: { kind?: 'info' | 'warning' | 'danger'; children: Snippet } = $props();
</script>

<div class={kind} role="status">
  {#if kind === 'info'}<Info />{:else}<TriangleAlert />{/if}
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 28px;
    padding: 3px 10px;
    border-bottom: 1px solid var(--border);
    background: var(--accent-soft);
    --tint: var(--accent);
  }

  .warning {
    background: var(--warning-soft);
    --tint: var(--warning);
  }

  .danger {
    background: var(--danger-soft);
    --tint: var(--danger);
  }

  div > :global(.lucide) {
    color: var(--tint);
  }
</style>
