<script lang="ts">
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import type { ViewProps } from '../state/views.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import { describeFailure } from '../widgets/words';
  import DieView from './DieView.svelte';

  const { design, isVisible }: ViewProps = $props();
  const revision = $derived(design.revision);
  const scene = new Request((options) => (revision > 0 ? api.layout.scene({}, options) : undefined));
</script>

{#if scene.failure}
  <EmptyState kind="failed" title="The layout cannot be shown" detail={describeFailure(scene.failure)} />
{:else if scene.value?.revision === revision}
  <DieView scene={scene.value} {design} {isVisible} />
{:else}
  <EmptyState kind="busy" title="Drawing the layout" />
{/if}
