<!-- One reading's text. A click on a character goes to its cycle. -->
<script lang="ts">
  import type { TextReading } from '../../src-main/trace/decode';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';
  import { shown } from '../waveform/shown.svelte';
  import type { Timeline } from '../waveform/timeline.svelte';

  const { reading, timeline, isLabelled }: { reading: TextReading; timeline: Timeline; isLabelled: boolean } = $props();

  const decoded = new Request((options) => {
    void shared.design;
    return shown.source && api.waves.text({ source: shown.source, reading }, options);
  });
  const passages = $derived(decoded.value?.passages ?? []);
  const isLong = $derived(passages.reduce((sum, { text }) => sum + text.length, 0) > 48);

  /** A character lasts as long as the step to its neighbour. */
  function isAtCursor(times: number[], place: number): boolean {
    const length = Math.abs((times[place + 1] ?? times[place - 1] ?? times[place] + 1) - times[place]);
    return timeline.cursor >= times[place] && timeline.cursor < times[place] + length;
  }
</script>

{#if decoded.failure}
  <p class="hint" role="alert">{decoded.failure.message}</p>
{:else if decoded.value}
  {#each passages as { text, times }, index (index)}
    <p class={['passage', { isLong }]}>
      {#if isLabelled}<small class="muted">{reading.signal}</small>{/if}
      <output class="mono selectable" aria-label="Text on {reading.signal}">
        {#each text as character, place (place)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
          <span class={{ here: isAtCursor(times, place) }} onclick={() => (timeline.cursor = times[place])}>
            {character}
          </span>
        {/each}
      </output>
    </p>
  {:else}
    <p class="passage muted">{reading.signal} spells nothing in this trace.</p>
  {/each}
  {#if decoded.value.isCut}<p class="hint">The text goes on. Copy it to have it all.</p>{/if}
{/if}

<style>
  .passage {
    display: flex;
    align-items: baseline;
    gap: 8px;
    min-height: 28px;
    padding: 0 12px 4px;
  }

  small {
    order: 1;
    margin-left: auto;
  }

  output {
    min-width: 0;
    font-size: 17px;
    font-weight: 600;
    line-height: 24px;
    white-space: break-spaces;
  }

  .isLong output {
    font-size: 13px;
    font-weight: 500;
    line-height: 18px;
  }

  .here {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
