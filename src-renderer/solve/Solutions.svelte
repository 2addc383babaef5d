<!-- A run's messages as a list, or its solutions to step through. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { api } from '../state/api';
  import { shared } from '../state/shared.svelte';
  import IconButton from '../widgets/IconButton.svelte';

  const { run, solutions }: { run: number; solutions: { text?: string }[] } = $props();
  const shown = $derived(shared.trace?.origin?.run === run ? shared.trace.origin.solution : undefined);
</script>

{#if solutions[0]?.text !== undefined}
  <ul aria-label="Messages">
    {#each solutions as { text }, solution (solution)}
      <li>
        <button class="row" aria-current={solution === shown} onclick={() => api.solve.show({ run, solution })}>
          {#if text}<span class="mono">{text}</span>{:else}<span class="muted">(no text)</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{:else if solutions.length > 0 && shown === undefined}
  <p><button class="link" onclick={() => api.solve.show({ run, solution: 0 })}>Show its waveform</button></p>
{:else if solutions.length > 1}
  <div>
    <IconButton icon={ChevronLeft} command="solve.previous" />
    <span aria-live="polite">Solution {(shown ?? 0) + 1} of {solutions.length}</span>
    <IconButton icon={ChevronRight} command="solve.next" />
  </div>
{/if}

<style>
  ul,
  div {
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  ul {
    max-height: 200px;
    overflow-y: auto;
  }

  .row {
    padding: 0 7px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }
</style>
