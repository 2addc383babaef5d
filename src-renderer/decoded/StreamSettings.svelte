<!-- Which signal is read, and in which cycles. It floats beside what it changes. Children are more lines of the form. -->
<script lang="ts">
  import Settings2 from '@lucide/svelte/icons/settings-2';
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Stream } from '../../src-main/trace/decode';
  import { shown } from '../waveform/shown.svelte';

  interface Props {
    label: string;
    stream: Stream;
    change(changed: Partial<Stream>): void;
    /** Goes back to the guess. Absent while that is what is shown. */
    guess?: () => void;
    children?: Snippet;
  }

  const { label, stream, change, guess, children }: Props = $props();
  const id = $props.id();

  const signals = $derived([
    ...new Set([
      ...shown.rows.flatMap(({ signal, bits = [] }) => [signal, ...bits]),
      stream.signal,
      ...(stream.enable ? [stream.enable.signal] : []),
    ]),
  ]);
  const whole = (value: number | null | undefined, least = 0): number | undefined =>
    typeof value === 'number' ? Math.max(least, Math.floor(value)) : undefined;
</script>

<Popover.Root>
  <Popover.Trigger class="icon-button" aria-label={label} title={label}><Settings2 /></Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="popup"
      side="top"
      align="end"
      sideOffset={6}
      collisionPadding={8}
      role="dialog"
      aria-label={label}
    >
      <div class="form">
        <label for="{id}-signal">Signal</label>
        <select id="{id}-signal" class="mono" bind:value={() => stream.signal, (signal) => change({ signal })}>
          {#each signals as signal (signal)}<option value={signal}>{signal}</option>{/each}
        </select>
        <span>Cycles</span>
        <div>
          <input
            type="number"
            min="0"
            aria-label="First cycle"
            bind:value={() => stream.from, (from) => change({ from: whole(from) ?? 0 })}
          />
          to
          <input
            type="number"
            min="0"
            aria-label="Last cycle"
            placeholder="end"
            bind:value={() => stream.to, (to) => change({ to: whole(to) })}
          />
          by
          <input
            type="number"
            min="1"
            aria-label="Cycles for each value"
            placeholder="1"
            bind:value={() => stream.step, (step) => change({ step: whole(step, 1) })}
          />
        </div>
        <label for="{id}-enable">Only while</label>
        <div>
          <select
            id="{id}-enable"
            class="mono"
            bind:value={
              () => stream.enable?.signal ?? '',
              (signal) => change({ enable: signal ? { signal, level: stream.enable?.level ?? 1 } : undefined })
            }
          >
            <option value="">always</option>
            {#each signals as signal (signal)}<option value={signal}>{signal}</option>{/each}
          </select>
          {#if stream.enable}
            {const { signal } = $derived(stream.enable)}
            <select
              aria-label="Level of the enable"
              bind:value={() => stream.enable?.level ?? 1, (level) => change({ enable: { signal, level } })}
            >
              <option value={1}>is high</option>
              <option value={0}>is low</option>
            </select>
          {/if}
        </div>
        {@render children?.()}
        <span></span>
        <button class="button" disabled={!guess} onclick={guess}>Back to the guess</button>
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .form {
    display: grid;
    grid-template-columns: auto 230px;
    align-items: center;
    gap: 6px 10px;
    padding: 6px;
  }

  .form > div {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .form > div > :is(input, select) {
    flex: 1;
    width: 0;
  }
</style>
