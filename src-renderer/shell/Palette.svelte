<!-- Finds any command, net or cell. Text that starts with > finds commands only. -->
<script lang="ts">
  import Cable from '@lucide/svelte/icons/cable';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Search from '@lucide/svelte/icons/search';
  import { tick } from 'svelte';
  import { api } from '../state/api';
  import { allCommands, type Command, isEnabled } from '../state/commands.svelte';
  import { Request } from '../state/request.svelte';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import { describeShortcut } from '../state/shortcuts';
  import { views } from '../state/views.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import type { Icon } from '../widgets/menu';

  interface Entry {
    icon: Icon;
    title: string;
    detail: string;
    isName?: boolean;
    shortcut?: string;
    run(): unknown;
  }

  let { text, onclose }: { text: string; onclose: () => void } = $props();
  const wanted = $derived(text.replace(/^>/, '').trim());
  const words = $derived(wanted.toLowerCase().split(/\s+/));

  const search = new Request((options) =>
    shared.design && wanted && !text.startsWith('>')
      ? api.design.search({ text: wanted, most: 50, includeCells: true }, options)
      : undefined,
  );

  function fits(command: Command): boolean {
    const phrase = ` ${command.group} ${command.title}`.toLowerCase();
    return isEnabled(command) && words.every((word) => phrase.includes(` ${word}`));
  }

  function runInView({ view, run }: Command): void {
    if (view) views.show(view);
    run();
  }

  const entries = $derived.by((): Entry[] => {
    const names = (search.value ?? []).map(({ name, kind, detail, nets, cell }) => ({
      icon: kind === 'cell' ? Cpu : Cable,
      title: name,
      detail: detail || kind,
      isName: true,
      run: () => selection.select({ nets, cells: cell === undefined ? [] : [cell], label: name }),
    }));
    const commands = allCommands()
      .filter(fits)
      .map((command) => ({ ...command, icon: ChevronRight, detail: command.group, run: () => runInView(command) }));
    const closeNames = names.filter(({ title }) => title.toLowerCase().startsWith(words[0])).slice(0, 5);
    return [...closeNames, ...commands, ...names.filter((name) => !closeNames.includes(name))];
  });

  let active = $state(0);
  /** Enter waits for the names that match what was typed last. */
  let isEnterPending = $state(false);

  $effect(() => {
    if (isEnterPending && !search.isBusy) void choose(entries[active]);
  });

  async function choose(entry: Entry | undefined): Promise<void> {
    isEnterPending = false;
    if (!entry) return;
    onclose();
    await tick();
    entry.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') isEnterPending = true;
    else if (event.key === 'ArrowDown') active = (active + 1) % entries.length || 0;
    else if (event.key === 'ArrowUp') active = (active + entries.length - 1) % entries.length || 0;
    else return;
    event.preventDefault();
    document.getElementById(`palette-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Command palette" width={580} isBare {onclose}>
  <label>
    <Search />
    <input
      bind:value={text}
      role="combobox"
      aria-label="Search nets, cells and commands"
      aria-expanded="true"
      aria-controls="palette-list"
      aria-activedescendant="palette-{active}"
      placeholder="A net, a cell or a command"
      autocomplete="off"
      spellcheck="false"
      oninput={() => (active = 0)}
      {onkeydown}
    />
  </label>
  <ul id="palette-list" role="listbox" aria-label="Matches" tabindex="-1">
    {#each entries as entry, place (place)}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li id="palette-{place}" class="row" role="option" aria-selected={place === active} onclick={() => choose(entry)}>
        <entry.icon class="muted" />
        <span class={['truncate', { mono: entry.isName }]}>{entry.title}</span>
        <span class="detail truncate spacer">{entry.detail}</span>
        {#if entry.shortcut}<kbd>{describeShortcut(entry.shortcut)}</kbd>{/if}
      </li>
    {:else}
      <li class="row muted">Nothing matches. Try part of a name.</li>
    {/each}
  </ul>
</Dialog>

<style>
  label {
    width: 100%;
    padding: 0 12px;
    border-bottom: 1px solid var(--border);
    color: var(--text-faint);
  }

  input {
    flex: 1;
    height: 40px;
    padding: 0 2px;
    border: 0;
    outline: none;
    font-size: 14px;
  }

  ul {
    max-height: 398px;
    padding: 4px;
    overflow-y: auto;
  }

  li.row {
    height: 26px;
    gap: 8px;
  }

  .detail {
    color: var(--text-faint);
    font-size: var(--text-size-small);
  }
</style>
