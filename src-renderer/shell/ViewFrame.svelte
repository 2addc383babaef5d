<!-- Loads a view when it is first shown, and keeps a fault in it from reaching the rest of the window. -->
<script lang="ts">
  import { failureOf } from '../state/api';
  import type { ViewDefinition, ViewProps } from '../state/views.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';

  const { view, design, isVisible }: ViewProps & { view: ViewDefinition } = $props();
  let loading = $state.raw<ReturnType<ViewDefinition['load']>>();

  $effect.pre(() => {
    if (isVisible) loading ??= view.load();
  });
</script>

<div role="tabpanel" aria-label={view.title} data-view={view.id} tabindex="-1" hidden={!isVisible}>
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if loading}
      {#await loading}
        <EmptyState kind="busy" title="Opening {view.title}" />
      {:then { default: View }}
        <View {design} {isVisible} />
      {/await}
    {/if}
    {#snippet failed(error, reset)}
      <EmptyState kind="failed" title="{view.title} met an internal error" detail={failureOf(error).message}>
        <button class="button" onclick={reset}>Show it again</button>
      </EmptyState>
    {/snippet}
  </svelte:boundary>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    outline: none;
  }
</style>
