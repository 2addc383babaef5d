<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Port, Problem, Signal } from '../../src-main/netlist/netlist';
  import type { DesignInfo } from '../../src-main/workbench/shared-state';
  import { api } from '../state/api';
  import { runCommand } from '../state/commands.svelte';
  import { pause, Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { views } from '../state/views.svelte';
  import { busOf, describeKind } from '../structure/groups';
  import NameRow from './NameRow.svelte';
  import Section from './Section.svelte';

  /** The search for registers lets the first schematic go ahead of it. */
  const REGISTERS_DELAY_MS = 700;

  const { design }: { design: DesignInfo } = $props();
  let text = $state('');

  const search = new Request((options) =>
    text.trim() && design && shared.annotations
      ? api.design.search({ text: text.trim(), most: 300, includeCells: true }, options)
      : undefined,
  );
  const structure = new Request((options) =>
    design && shared.annotations
      ? pause(REGISTERS_DELAY_MS)
          .then(() => api.structure.find(undefined, options))
          .then(({ groups }) => ({ groups, design }))
      : undefined,
  );
  const registers = $derived(
    structure.value?.design === design
      ? [...structure.value.groups].sort((a, b) => b.flops.length - a.flops.length)
      : [],
  );
  const noRegisters = $derived(structure.isBusy ? 'Looking for registers…' : structure.failure?.message);
  const problems = $derived(
    design.problems.filter(({ message }) => message.toLowerCase().includes(text.trim().toLowerCase())),
  );

  const rangeOf = ({ range }: Signal): string => (range ? `[${range.left}:${range.right}]` : '');

  function roleOf({ nets }: Port): string | undefined {
    if (nets.length > 1) return undefined;
    return nets[0] === design.clocking.clock ? 'clock' : nets[0] === design.clocking.reset?.net ? 'reset' : undefined;
  }

  function moveByKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  }
</script>

{#snippet portRow(port: Port)}
  <NameRow name={port.name} nets={port.nets} detail={rangeOf(port)} badge={roleOf(port)} />
{/snippet}

{#snippet problemRow({ message, nets, cells, kind, place }: Problem)}
  <button
    class="row problem"
    title={message}
    onclick={() => {
      selection.select({ nets, cells, label: design.netNames[nets[0]], origin: 'sidebar' });
      if (place) views.show('layout');
    }}
  >
    <TriangleAlert /><span>{message}</span>
  </button>
  {#if kind === 'unknown-cell'}
    <p class="mend"><button class="link" onclick={() => runCommand('file.addLibrary')}>Add a library…</button></p>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<aside class="panel" aria-label="Design" data-view="sidebar" tabindex="-1" onkeydown={moveByKey}>
  <label>
    <Search />
    <input type="search" aria-label="Filter the design" placeholder="Filter" spellcheck="false" bind:value={text} />
  </label>
  <div>
    <Section
      title="Problems"
      items={problems}
      count={text ? undefined : design.problemCount}
      isWarning
      row={problemRow}
    />
    {#if search.value}
      <Section title="Matches" items={search.value} whenEmpty="No net or cell has this in its name.">
        {#snippet row({ name, nets, cell, detail })}
          <NameRow {name} {nets} cells={cell === undefined ? [] : [cell]} {detail} />
        {/snippet}
      </Section>
    {:else}
      <Section title="Inputs" items={design.ports.filter(({ direction }) => direction === 'input')} row={portRow} />
      <Section title="Outputs" items={design.ports.filter(({ direction }) => direction === 'output')} row={portRow} />
      <Section title="My names" items={shared.annotations.signals}>
        {#snippet row(signal)}<NameRow name={signal.name} nets={signal.nets} detail={rangeOf(signal)} />{/snippet}
      </Section>
      <Section title="Notes" items={[...shared.annotations.notes]}>
        {#snippet row([net, note])}<NameRow name={design.netNames[net]} nets={[net]} detail={note} />{/snippet}
      </Section>
      <Section title="Registers" items={registers} whenEmpty={design.flopCount > 0 ? noRegisters : undefined}>
        {#snippet row(group)}
          <NameRow
            name={group.name}
            nets={busOf(group)}
            cells={group.flops}
            detail={group.nets.length > 1 ? `[${group.nets.length - 1}:0]` : ''}
            hint={`${describeKind(group)}. ${group.description}`}
          />
        {/snippet}
      </Section>
    {/if}
  </div>
</aside>

<style>
  label {
    flex: none;
    height: var(--bar-height);
    padding: 0 6px 0 10px;
    border-bottom: 1px solid var(--border);
    color: var(--text-faint);
  }

  label:focus-within {
    border-color: var(--accent);
    color: var(--accent);
  }

  input {
    flex: 1;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
  }

  div {
    padding-top: 4px;
    overflow-y: auto;
  }

  .problem,
  .mend {
    padding: 3px 8px 3px 21px;
    font-size: var(--text-size-small);
  }

  .problem {
    align-items: start;
    gap: 3px;
    padding-left: 5px;
  }

  .problem :global(.lucide) {
    width: 13px;
    color: var(--warning);
  }

  .problem span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
