<!-- A modal dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    width?: number;
    /** No title bar and no padding. */
    isBare?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, width = 420, isBare = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const before = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('input, select, .primary')?.focus();
    return () => {
      if (before instanceof HTMLElement && document.activeElement === document.body) before.focus();
    };
  });
</script>

<dialog
  class="popup"
  bind:this={dialog}
  aria-label={title}
  style:width="{width}px"
  {onclose}
  onpointerdown={(event) => event.target === dialog && onclose()}
>
  <div class={{ padded: !isBare }}>
    {#if !isBare}
      <header>
        <h2 class="truncate">{title}</h2>
        <IconButton icon={X} label="Close" onclick={onclose} />
      </header>
    {/if}
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 32px);
    max-height: 80vh;
    margin-top: 10vh;
    padding: 0;
    color: inherit;
  }

  dialog::backdrop {
    background: #0a0d1440;
  }

  .padded {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 12px 16px 16px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
  }

  h2 {
    font-size: 14px;
    font-weight: 600;
  }

  dialog :global(footer) {
    display: flex;
    justify-content: flex-end;
    gap: 6px;
  }
</style>
