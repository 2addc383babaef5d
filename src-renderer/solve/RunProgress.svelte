<script lang="ts">
  import type { RunInfo } from '../../src-main/workbench/solving/runs';
  import { shared } from '../state/shared.svelte';
  import { counted } from '../widgets/words';

  const { run }: { run: RunInfo } = $props();
  const { activity, cyclesCovered = 0 } = $derived(shared.progress.get(run.id) ?? { activity: 'Starting' });
  let now = $state(Date.now());

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 100);
    return () => clearInterval(timer);
  });
</script>

<div>
  <span class="truncate">{activity}</span>
  <span class="muted">{(Math.max(0, now - run.startedAt) / 1000).toFixed(1)} s</span>
  {#if cyclesCovered > 0}<span class="muted">{counted(cyclesCovered, 'cycle')} ruled out</span>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 8px;
    font-variant-numeric: tabular-nums;
  }
</style>
