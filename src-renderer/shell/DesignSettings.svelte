<!-- How the design is read: what --top, --lib, --clock and --reset say on the command line. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { runCommand } from '../state/commands.svelte';
  import { configureDesign } from '../state/opening.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import { baseName } from '../widgets/words';

  const { design, onclose }: { design: DesignInfo; onclose: () => void } = $props();
  const { source, netNames, clocking } = $derived(design);
  const inputs = $derived(
    design.ports.flatMap(({ direction, nets }) => (direction === 'input' ? nets.map((net) => netNames[net]) : [])),
  );
  const foundClock = $derived(clocking.clock === undefined ? 'none' : netNames[clocking.clock]);
  const foundReset = $derived(
    clocking.reset ? `${netNames[clocking.reset.net]}=${clocking.reset.activeLevel}` : 'none',
  );

  function choose(setting: 'top' | 'clock' | 'reset', value: string): void {
    // Another top module has other inputs.
    const dropped = setting === 'top' ? { clock: undefined, reset: undefined } : {};
    void configureDesign({ ...dropped, [setting]: value || undefined });
  }
</script>

{#snippet choice(setting: 'top' | 'clock' | 'reset', label: string, found: string, options: string[])}
  <label for="setting-{setting}">{label}</label>
  <select
    id="setting-{setting}"
    value={source[setting] ?? ''}
    onchange={(event) => choose(setting, event.currentTarget.value)}
  >
    <option value="">Found from structure{source[setting] === undefined ? `: ${found}` : ''}</option>
    {#each new Set([...options, source[setting] ?? options[0]]) as option (option)}<option>{option}</option>{/each}
  </select>
{/snippet}

<Dialog title="Design settings" width={480} {onclose}>
  <div class="grid">
    {@render choice('top', 'Top module', design.name, design.tops.length > 0 ? design.tops : [design.name])}
    {@render choice('clock', 'Clock', foundClock, ['none', ...inputs])}
    <p class="reason muted">{clocking.reasons.clock}</p>
    {@render choice('reset', 'Reset', foundReset, ['none', ...inputs.flatMap((name) => [`${name}=0`, `${name}=1`])])}
    <p class="reason muted">{clocking.reasons.reset}</p>
    <span class="label">Libraries</span>
    <ul>
      {#each source.libs as lib (lib)}
        <li>
          <span class="truncate spacer" title={lib}>{baseName(lib)}</span>
          <IconButton
            icon={X}
            label="Remove {baseName(lib)}"
            onclick={() => configureDesign({ libs: source.libs.filter((other) => other !== lib) })}
          />
        </li>
      {/each}
      <li>
        <span class="muted spacer">sky130, sg13g2, gf180mcu and OSU are built in</span>
        <button class="button" onclick={() => runCommand('file.addLibrary')}>Add…</button>
      </li>
    </ul>
  </div>
  <p class="muted">
    The reset is held at the level shown until the state stops changing, and then released. Every other input is free in
    every cycle. A change here makes earlier results stale.
  </p>
  <footer><button class="button primary" onclick={onclose}>Done</button></footer>
</Dialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px 14px;
  }

  .reason {
    grid-column: 2;
    margin-top: -4px;
    font-size: var(--text-size-small);
  }

  .label {
    line-height: var(--control-height);
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
