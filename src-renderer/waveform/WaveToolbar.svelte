<script lang="ts">
  import ArrowLeftToLine from '@lucide/svelte/icons/arrow-left-to-line';
  import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { runCommand } from '../state/commands.svelte';
  import { shared } from '../state/shared.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Menu from '../widgets/Menu.svelte';
  import Toolbar from '../widgets/Toolbar.svelte';
  import { counted } from '../widgets/words';
  import { fileMenu, notationMenu } from './commands';
  import type { WaveSession } from './session.svelte';
  import { RADIX_TITLES, shown } from './shown.svelte';

  const { session }: { session: WaveSession } = $props();
  const { timeline, current } = $derived(session);
  const overview = $derived(session.readings.overview.value);
  const notations = $derived(notationMenu(session));
  const span = $derived(timeline.markedSpan);

  const status = $derived.by(() => {
    if (shown.recording) return `${shown.recording.name} · ${counted(shown.recording.signalCount, 'signal')}`;
    if (overview?.edited) return 'Edited';
    return `${shared.trace?.label} · ${counted(shared.trace?.cycleCount ?? 0, 'cycle')}`;
  });
</script>

<Toolbar label="Waveform">
  <IconButton icon={Plus} command="waveform.add" />
  <hr />
  <IconButton icon={ZoomOut} command="waveform.zoomOut" />
  <IconButton icon={ZoomIn} command="waveform.zoomIn" />
  <IconButton icon={MoveHorizontal} command="waveform.zoomWhole" />
  <hr />
  <IconButton icon={ArrowLeftToLine} command="waveform.previousChange" />
  <IconButton icon={ArrowRightToLine} command="waveform.nextChange" />
  <IconButton icon={Search} command="waveform.find" pressed={session.isFinding} />
  <IconButton icon={Flag} command="waveform.marker" />
  {#if !shown.recording}
    <hr />
    <IconButton icon={Pencil} command="waveform.draw" pressed={session.isDrawing} />
    <IconButton icon={Undo2} command="waveform.undo" />
  {/if}
  {#if notations.length > 0}
    <Menu label="Show as" text={current?.request ? RADIX_TITLES[current.request.radix] : 'Show as'} items={notations} />
  {/if}
  <div class="status" role="status" title={status}>
    {#if span}<span class="badge" title="From the cursor to the nearest marker">
        Δ {timeline.describe(span.to - span.from)}
      </span>{/if}
    <span class="muted truncate">{status}</span>
    {#if overview?.edited?.outcome}
      {const goalCycle = $derived(shared.trace?.goalCycle)}
      <span class={['badge', goalCycle === undefined ? 'danger' : 'good']} title={overview.edited.outcome}>
        {goalCycle === undefined ? 'goal missed' : `goal in ${goalCycle}`}
      </span>
    {/if}
  </div>
  {#if overview?.pins.length}
    <button
      class="button"
      title="Keep the edited bits, and solve the goal for the others"
      onclick={() => runCommand('waveform.solveRest')}
    >
      Solve the rest
    </button>
  {/if}
  <Menu label="Open, compare and export" icon={Ellipsis} items={fileMenu()} />
  {#if shown.recording}<IconButton icon={X} label="Close this waveform" onclick={() => shown.closeRecording()} />{/if}
</Toolbar>

<style>
  .status {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: end;
    gap: 6px;
    width: 0;
    padding: 0 4px;
    overflow: hidden;
  }
</style>
