<!-- Files can be dropped anywhere on the window. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { acceptFiles } from '../state/files';
  import { openFiles } from '../state/opening.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';

  let isOver = $state(false);

  function claim(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  async function drop(event: DragEvent): Promise<void> {
    isOver = false;
    if (claim(event)) await openFiles(await acceptFiles([...(event.dataTransfer?.files ?? [])]));
  }
</script>

<svelte:window ondragentercapture={claim} ondragovercapture={(event) => (isOver = claim(event))} ondropcapture={drop} />

{#if isOver}
  <div class="cover" role="presentation" ondragleave={() => (isOver = false)}>
    <EmptyState icon={FileDown} title="Drop to open" detail="A netlist, layout, cell library, waveform or project" />
  </div>
{/if}

<style>
  div {
    outline: 2px dashed var(--accent);
    outline-offset: -12px;
  }

  div > :global(*) {
    pointer-events: none;
  }
</style>
