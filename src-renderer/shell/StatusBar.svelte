<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { runCommand } from '../state/commands.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { cycleValues } from '../state/values.svelte';
  import { counted } from '../widgets/words';

  const MOST_BITS_SHOWN = 64;

  const { design }: { design: DesignInfo } = $props();
  const { clock, reset } = $derived(design.clocking);
  const { nets, cells, label } = $derived(selection.current);
  const value = $derived(
    (cells.length <= 1 || cells.length === nets.length) && nets.length <= MOST_BITS_SHOWN
      ? cycleValues.describe(nets)
      : '',
  );
  const note = $derived(shared.annotations.notes.get(nets[0]));
</script>

<footer>
  {#if label}
    <span class="selected truncate" aria-label="Selection">
      <Crosshair />
      <span class="mono truncate">{label}{value && ` = ${value}`}</span>
      {#if note}<span class="truncate">{note}</span>{/if}
    </span>
  {/if}
  {#if shared.trace}
    <button title="Go to cycle" onclick={() => runCommand('selection.goToCycle')}>Cycle {selection.cycle}</button>
    {#if shared.trace.isStale}<span class="badge warning" title="The design has changed since this trace was made">
        stale
      </span>{/if}
  {/if}
  <span class="spacer"></span>
  <button class="truncate" title="Change the top module, clock or reset" onclick={() => runCommand('file.settings')}>
    <span>Top <code>{design.name}</code></span>
    <span>Clock <code>{clock === undefined ? 'none' : design.netNames[clock]}</code></span>
    <span>Reset <code>{reset ? `${design.netNames[reset.net]}=${reset.activeLevel}` : 'none'}</code></span>
  </button>
  <span class="counts">{counted(design.cellNames.length, 'cell')}, {counted(design.flopCount, 'flop')}</span>
</footer>

<style>
  footer {
    display: flex;
    flex: none;
    align-items: center;
    height: 24px;
    padding: 0 2px;
    border-top: 1px solid var(--border);
    background: var(--surface);
    color: var(--text-muted);
    font-size: var(--text-size-small);
    white-space: nowrap;
    --text-size-mono: 11px;
  }

  button,
  .selected,
  .counts {
    display: flex;
    align-items: center;
    gap: 14px;
    height: 100%;
    padding: 0 8px;
  }

  button:hover {
    background: var(--hover);
  }

  .selected {
    gap: 6px;
  }

  .selected :global(.lucide) {
    width: 13px;
    color: var(--accent);
  }

  code,
  .mono {
    color: var(--text);
  }
</style>
