<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { notices } from '../state/notices.svelte';
  import IconButton from '../widgets/IconButton.svelte';
</script>

<div class="stack">
  {#each notices.all as notice (notice)}
    <div class="popup {notice.kind}" role={notice.kind === 'error' ? 'alert' : 'status'}>
      {#if notice.kind === 'error'}<TriangleAlert />{:else}<CircleCheck />{/if}
      <p class="selectable spacer">{notice.text}</p>
      <IconButton icon={X} label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .stack {
    position: fixed;
    right: 12px;
    bottom: 34px;
    z-index: 90;
    display: grid;
    justify-items: end;
    gap: 6px;
    max-width: 420px;
  }

  .popup {
    display: flex;
    gap: 8px;
    padding: 6px 6px 6px 10px;
  }

  .popup > :global(.lucide) {
    height: var(--control-height);
    color: var(--good);
  }

  .error > :global(.lucide) {
    color: var(--danger);
  }

  p {
    padding: 3px 0;
  }
</style>
