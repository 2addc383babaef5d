<!-- In a browser, the page can lose the workbench. -->
<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { onEvent } from '../state/api';
  import EmptyState from '../widgets/EmptyState.svelte';

  let title = $state<string>();

  $effect(() => onEvent('replaced', () => (title = 'This workbench is now open in another tab')));
  $effect(() => onEvent('disconnected', () => (title ??= 'The connection to Unroll was lost')));
</script>

{#if title}
  <div class="cover">
    <EmptyState
      icon={Unplug}
      {title}
      detail="Your work is autosaved. If unroll has stopped, start it again and open the address that it prints."
    >
      <button class="button primary" onclick={() => location.reload()}>Reconnect</button>
    </EmptyState>
  </div>
{/if}
