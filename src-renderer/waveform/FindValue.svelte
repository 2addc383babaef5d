<!-- Finds a value, a bit pattern or a text in the current row. Enter goes to the next match, and Shift+Enter back. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import type { WaveSession } from './session.svelte';
  import { shown } from './shown.svelte';

  const { session, onclose }: { session: WaveSession; onclose: () => void } = $props();
  const row = $derived(session.current?.request);
  let value = $state('');
  /** A step that was asked for before the matches were known. */
  let pending = $state<1 | -1>();

  const matches = new Request((options) =>
    shown.source && row && value ? api.waves.find({ source: shown.source, row, value }, options) : undefined,
  );
  const times = $derived(matches.value ?? new Float64Array());
  const place = $derived(times.indexOf(session.timeline.cursor));

  $effect(() => {
    if (!pending || matches.isBusy) return;
    session.timeline.step(times, pending);
    pending = undefined;
  });

  function onkeydown({ key, shiftKey }: KeyboardEvent): void {
    if (key === 'Enter') pending = shiftKey ? -1 : 1;
    else if (key === 'Escape') onclose();
  }
</script>

<div role="search">
  <input
    class="mono"
    aria-label="Value to find"
    aria-invalid={matches.failure !== undefined}
    placeholder={row ? `A value or "text" in ${row.signal}` : 'Pick a row first'}
    spellcheck="false"
    bind:value
    {onkeydown}
    {@attach (input) => input.focus()}
  />
  <span class="muted truncate" role="status" title={matches.failure?.message}>
    {#if matches.failure}{matches.failure.message}
    {:else if !row}Pick a row to search.
    {:else if matches.value}{times.length === 0
        ? 'No match'
        : place < 0
          ? `${times.length} found`
          : `${place + 1} of ${times.length}`}{/if}
  </span>
  <IconButton icon={ChevronUp} label="Previous match" disabled={times.length === 0} onclick={() => (pending = -1)} />
  <IconButton icon={ChevronDown} label="Next match" disabled={times.length === 0} onclick={() => (pending = 1)} />
  <IconButton icon={X} label="Close the search" onclick={onclose} />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 3px 6px;
    border-bottom: 1px solid var(--border);
  }

  input {
    flex: none;
    width: 230px;
  }

  span {
    padding: 0 5px;
  }
</style>
