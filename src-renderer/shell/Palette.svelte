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
  import { Chooser } from '../widgets/chooser.svelte';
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

  async function choose(entry: Entry): Promise<void> {
    onclose();
    await tick();
    entry.run();
  }

  const chooser = new Chooser('palette', { items: () => entries, isBusy: () => search.isBusy, choose });
</script>

<Dialog title="Command palette" width={580} isBare {onclose}>
  <label>
    <Search />
    <input
      aria-label="Search nets, cells and commands"
      placeholder="A net, a cell or a command"
      bind:value={text}
      {...chooser.field}
    />
  </label>
  <ul {...chooser.list}>
    {#each entries as entry, place (place)}
      <li class="row" {...chooser.option(place)}>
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
