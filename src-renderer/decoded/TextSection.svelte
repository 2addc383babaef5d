<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { TextReading } from '../../src-main/trace/decode';
  import Menu from '../widgets/Menu.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import type { WaveSession } from '../waveform/session.svelte';
  import { shown } from '../waveform/shown.svelte';
  import Passages from './Passages.svelte';
  import { copyMenu, describeStream, firstStream } from './streams';
  import StreamSettings from './StreamSettings.svelte';

  const { session }: { session: WaveSession } = $props();
  const texts = $derived(session.readings.texts);
  const first: TextReading = $derived(texts[0] ?? { ...firstStream(session), characterBits: 8 });

  const change = (changed: Partial<TextReading>): void => shown.arrange({ text: { ...first, ...changed } });
  const copies = $derived(
    texts.length > 1 ? texts.map((text) => ({ title: text.signal, items: copyMenu(text) })) : copyMenu(first),
  );
</script>

<section aria-label="Text">
  <header>
    <h3 class="heading">Text</h3>
    <span class="about truncate">{texts.length === 1 ? describeStream(first) : ''}</span>
    <Menu label="Copy the text" icon={Copy} items={copies} disabled={texts.length === 0} />
    <StreamSettings
      label="Text settings"
      stream={first}
      {change}
      guess={shown.layout.text && (() => shown.arrange({ text: undefined }))}
    >
      <span>Character</span>
      <Segmented
        label="Bits in a character"
        options={[
          { value: 7, title: '7 bits' },
          { value: 8, title: '8 bits' },
        ] as const}
        bind:value={() => first.characterBits, (characterBits) => change({ characterBits })}
      />
      <span>First bit</span>
      <Segmented
        label="Bit order"
        options={[
          { value: false, title: 'Highest' },
          { value: true, title: 'Lowest' },
        ]}
        bind:value={() => !!first.leastSignificantFirst, (leastSignificantFirst) => change({ leastSignificantFirst })}
      />
      <span></span>
      <label>
        <input type="checkbox" bind:checked={() => !!first.backwards, (backwards) => change({ backwards })} /> Last character
        first
      </label>
    </StreamSettings>
  </header>
  <div>
    {#each texts as reading, index (index)}
      <Passages {reading} timeline={session.timeline} isLabelled={texts.length > 1} />
    {:else}
      <p class="hint">None found. Pick a row and press T.</p>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 45%;
    padding-top: 2px;
    border-bottom: 1px solid var(--border);
  }

  div {
    overflow: auto;
  }
</style>
