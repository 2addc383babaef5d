<script lang="ts">
  import AudioWaveform from '@lucide/svelte/icons/audio-waveform';
  import DecodedPane from '../decoded/DecodedPane.svelte';
  import { registerCommands, runCommand } from '../state/commands.svelte';
  import EmptyState from '../widgets/EmptyState.svelte';
  import Split from '../widgets/Split.svelte';
  import AddSignals from './AddSignals.svelte';
  import { waveformCommands } from './commands';
  import FindValue from './FindValue.svelte';
  import ForceDialog from './ForceDialog.svelte';
  import { WaveSession } from './session.svelte';
  import { shown } from './shown.svelte';
  import TraceBanners from './TraceBanners.svelte';
  import Waves from './Waves.svelte';
  import WaveToolbar from './WaveToolbar.svelte';

  const { isVisible }: { isVisible: boolean } = $props();

  const session = new WaveSession(() => isVisible);
  const { overview } = session.readings;
  let rows = $state<HTMLElement>();

  $effect(() => registerCommands(waveformCommands(session)));

  function close(): void {
    session.dialog = undefined;
    session.isFinding = false;
    rows?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }
</script>

{#snippet decoded()}<DecodedPane {session} />{/snippet}

{#if shown.opening}
  <EmptyState kind="busy" title="Reading {shown.opening}" />
{:else if !shown.source}
  <EmptyState
    icon={AudioWaveform}
    title="No trace yet"
    detail="Solve a goal to see its inputs here, and what the chip prints."
  >
    <button class="button" onclick={() => runCommand('waveform.open')}>Replay a waveform…</button>
    <button class="button" onclick={() => runCommand('waveform.blank')}>Start from blank inputs…</button>
  </EmptyState>
{:else if overview.failure}
  <EmptyState kind="failed" title="The trace cannot be shown" detail={overview.failure.message} />
{:else if !overview.value}
  <EmptyState kind="busy" title="Simulating" />
{:else}
  <Split
    id="decoded"
    label="Width of the text and grid"
    at="right"
    size="clamp(250px, 23%, 380px)"
    side={decoded}
    isSideShown={!shown.recording || session.readings.texts.length > 0 || !!session.readings.grid}
  >
    <div bind:this={rows}>
      <WaveToolbar {session} />
      <TraceBanners overview={overview.value} />
      {#if session.isFinding}<FindValue {session} onclose={close} />{/if}
      <Waves {session} />
    </div>
  </Split>
  {#if session.dialog === 'add'}
    <AddSignals {session} onclose={close} />
  {:else if session.dialog === 'force' && session.current?.request}
    <ForceDialog row={session.current.request} onclose={close} />
  {/if}
{/if}

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
