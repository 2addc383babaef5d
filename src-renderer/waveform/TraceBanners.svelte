<!-- Whatever must be known about the trace before its rows are believed. -->
<script lang="ts">
  import type { Overview } from '../../src-main/workbench/waves/overview';
  import { solveForm } from '../solve/form.svelte';
  import { runCommand } from '../state/commands.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Menu from '../widgets/Menu.svelte';
  import { counted } from '../widgets/words';
  import { shown } from './shown.svelte';

  const { overview }: { overview: Overview } = $props();
  const { forceNotes, replay, comparison } = $derived(overview);
  const isCompared = $derived(shown.against !== undefined);

  const MOST_LISTED = 16;

  const differenceItems = $derived(
    (comparison?.first ?? []).slice(0, MOST_LISTED).map(({ cycle, signal, value, other }) => ({
      title: `Cycle ${cycle}: ${signal} is ${value}, ${isCompared ? 'against' : 'recorded as'} ${other}`,
      run: () => (selection.cycle = cycle),
    })),
  );

  const replayVerdict = $derived.by(() => {
    if (!replay || !comparison) return '';
    if (comparison.count > 0)
      return `${counted(comparison.count, 'mismatch', 'mismatches')} with the recorded outputs.`;
    if (replay.outputCount === 0) return 'The file records no output to check.';
    return `The outputs match the recording${replay.unchecked > 0 ? `, but for ${counted(replay.unchecked, 'value')} simulated as x` : ''}.`;
  });
</script>

{#snippet text(sentences: string[])}
  <span class="spacer truncate" title={sentences.join('\n')}>{sentences.join(' ')}</span>
{/snippet}

{#snippet differences()}
  {#if differenceItems.length > 0}
    <Menu label="List" items={differenceItems} />
    <button class="link" onclick={() => runCommand('waveform.nextDifference')}>Next</button>
  {/if}
{/snippet}

{#if shown.recording}
  {#if shown.recording.notes.length > 0}<Banner>{@render text(shown.recording.notes)}</Banner>{/if}
{:else}
  {#if shared.trace?.isStale}
    <Banner>{@render text(['Stale: the design has changed. These are the old inputs run on the new design.'])}</Banner>
  {/if}
  {#if forceNotes.length > 0}
    <Banner>
      {@render text(['Forced trace:', ...forceNotes])}
      <button class="link" onclick={() => runCommand('waveform.release')}>Release</button>
    </Banner>
  {/if}
  {#if isCompared && comparison}
    <Banner kind="info">
      {@render text([
        `${comparison.count > 0 ? counted(comparison.count, 'difference') : 'No difference'} in the ports from ${selection.comparedTrace?.label}.`,
      ])}
      {@render differences()}
      <button class="link" onclick={() => (selection.comparedTrace = undefined)}>Stop comparing</button>
    </Banner>
  {:else if replay}
    <Banner kind={comparison?.count ? 'danger' : replay.notes.length > 0 ? 'warning' : 'info'}>
      {@render text([replayVerdict, ...replay.notes])}
      {@render differences()}
      {#if replay.pattern.length > 0}
        <button
          class="link"
          title="From the end of its reset: {replay.pattern.join(', ')}"
          onclick={() => solveForm.assume(replay.pattern)}
        >
          Assume its enable pattern
        </button>
      {/if}
    </Banner>
  {/if}
{/if}

<style>
  .link {
    flex: none;
  }
</style>
