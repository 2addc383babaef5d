<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Moon from '@lucide/svelte/icons/moon';
  import PanelBottom from '@lucide/svelte/icons/panel-bottom';
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Save from '@lucide/svelte/icons/save';
  import Search from '@lucide/svelte/icons/search';
  import Sun from '@lucide/svelte/icons/sun';
  import logo from '../../resources/icon.svg';
  import { desktop } from '../state/api';
  import { runCommand } from '../state/commands.svelte';
  import { shared } from '../state/shared.svelte';
  import { describeShortcut } from '../state/shortcuts';
  import { theme } from '../state/theme.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Menu from '../widgets/Menu.svelte';
  import { pageMenus } from './menus';

  const { design, project } = $derived(shared);
</script>

<header>
  <div>
    <img src={logo} alt="Unroll" width="20" height="20" />
    {#if !desktop}<Menu label="Menu" icon={MenuIcon} items={pageMenus()} />{/if}
    <IconButton icon={FolderOpen} command="file.open" />
    {#if design}
      <IconButton icon={Save} command="file.save" />
      <h1 class="truncate" title={design.source.file}>{design.fileName}</h1>
      {#if project.name}
        <span class="muted truncate">{project.name}</span>
        {#if project.isEdited}<span class="badge" title="Autosaved, but not yet in the project file">edited</span>{/if}
      {/if}
    {/if}
  </div>
  <button class="search" onclick={() => runCommand('view.search')}>
    <Search />
    <span class="spacer truncate">{design ? 'Search nets, cells and commands' : 'Search commands'}</span>
    <kbd>{describeShortcut('Mod+K')}</kbd>
  </button>
  <div class="end">
    {#if design}
      <IconButton icon={PanelLeft} command="view.toggle.left" />
      <IconButton icon={PanelBottom} command="view.toggle.bottom" />
      <IconButton icon={PanelRight} command="view.toggle.right" />
    {/if}
    <IconButton icon={theme.name === 'dark' ? Sun : Moon} command="view.theme" />
    <IconButton icon={Keyboard} command="help.shortcuts" />
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) min(420px, 36vw) minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    height: 36px;
    padding: 0 8px 0 10px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  div,
  .search {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  .end {
    justify-content: flex-end;
  }

  img {
    margin-right: 5px;
  }

  h1 {
    margin: 0 6px;
    font-weight: 600;
  }

  .search {
    gap: 7px;
    height: var(--control-height);
    padding: 0 8px;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--canvas);
    color: var(--text-faint);
  }

  .search:hover {
    border-color: var(--border-strong);
  }
</style>
