<!-- Beside the waveform: what the trace spells, and its key as a picture. -->
<script lang="ts">
  import type { WaveSession } from '../waveform/session.svelte';
  import GridSection from './GridSection.svelte';
  import TextSection from './TextSection.svelte';

  const { session }: { session: WaveSession } = $props();
</script>

<div>
  <TextSection {session} />
  <GridSection {session} />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  div :global(header) {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 28px;
    padding: 0 6px 0 12px;
  }

  div :global(header > .about) {
    flex: 1;
    padding: 0 5px;
    color: var(--text-muted);
    font-size: var(--text-size-small);
  }

  div :global(.hint) {
    padding: 0 12px 8px;
    color: var(--text-muted);
  }
</style>
