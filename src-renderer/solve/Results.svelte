<script lang="ts">
  import { shared } from '../state/shared.svelte';
  import RunCard from './RunCard.svelte';

  const { hasWitness }: { hasWitness: boolean } = $props();
  const latest = $derived(shared.runs.at(0)?.id);
  /** The latest run, until the user opens another. */
  let opened = $derived(latest);
</script>

<section aria-label="Results">
  <h2 class="heading">Results</h2>
  {#each shared.runs as run (run.id)}
    <RunCard {run} {hasWitness} isOpen={run.id === opened} onopen={() => (opened = run.id)} />
  {:else}
    <p class="muted">None yet. Press Solve, and the answer appears here and as a waveform below.</p>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 10px;
  }
</style>
