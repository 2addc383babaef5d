<!-- Fills a view that is empty, busy or failed. Say what is going on, and what to do next; children are buttons. -->
<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Icon } from './menu';

  interface Props {
    title: string;
    detail?: string;
    icon?: Icon;
    kind?: 'empty' | 'busy' | 'failed';
    children?: Snippet;
  }

  const { title, detail, icon, kind = 'empty', children }: Props = $props();
  const Picture = $derived({ empty: icon, busy: LoaderCircle, failed: TriangleAlert }[kind]);
</script>

<div class="state {kind}" role={kind === 'failed' ? 'alert' : 'status'}>
  {#if Picture}<Picture class={kind === 'busy' ? 'spin' : ''} />{/if}
  <h3>{title}</h3>
  {#if detail}<p class="muted selectable">{detail}</p>{/if}
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .state {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 4px;
    height: 100%;
    min-height: 0;
    padding: 16px;
    overflow: hidden;
    text-align: center;
  }

  /* Most waits are too short to be worth a word. */
  .busy {
    animation: appear 0.15s 0.2s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  .state > :global(.lucide) {
    width: 24px;
    height: 24px;
    margin-bottom: 4px;
    color: var(--text-faint);
    stroke-width: 1.5;
  }

  .failed > :global(.lucide) {
    color: var(--danger);
  }

  h3 {
    font-weight: 600;
  }

  p {
    max-width: 420px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    margin-top: 8px;
  }
</style>
