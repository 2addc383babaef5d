<!-- A line that unfolds to the reasons for it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { reasons, children }: { reasons: string[]; children: Snippet } = $props();
</script>

<details class="muted">
  <summary>
    {@render children()}
    {#if reasons.length > 0}<span class="link">Why?</span>{/if}
  </summary>
  <ul class="selectable">
    {#each reasons as reason, place (place)}<li>{reason}</li>{/each}
  </ul>
</details>

<style>
  summary {
    display: block;
    border-radius: 2px;
    outline-offset: 1px;
    cursor: pointer;
  }

  li {
    padding: 4px 0 0 8px;
    border-left: 2px solid var(--border-strong);
    font-size: var(--text-size-small);
  }

  li:first-child {
    margin-top: 4px;
    padding-top: 0;
  }
</style>
