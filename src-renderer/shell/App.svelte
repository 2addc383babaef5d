<script lang="ts">
  import StartPage from '../start/StartPage.svelte';
  import { api, desktop, onEvent } from '../state/api';
  import { registerCommands, runCommand } from '../state/commands.svelte';
  import { shared } from '../state/shared.svelte';
  import { commandForKey } from '../state/shortcuts';
  import { applyTheme } from '../state/theme.svelte';
  import { followCycleValues } from '../state/values.svelte';
  import { type ViewDefinition, views } from '../state/views.svelte';
  import LoneWaveform from '../waveform/LoneWaveform.svelte';
  import { shown } from '../waveform/shown.svelte';
  import ContextMenu from '../widgets/ContextMenu.svelte';
  import AskDialog from './AskDialog.svelte';
  import { recentCommands, shellCommands, viewCommands } from './commands';
  import DesignSettings from './DesignSettings.svelte';
  import { dialogs } from './dialogs.svelte';
  import Disconnected from './Disconnected.svelte';
  import DropTarget from './DropTarget.svelte';
  import LoadingDialog from './LoadingDialog.svelte';
  import { menuCommands } from './menus';
  import Notices from './Notices.svelte';
  import Palette from './Palette.svelte';
  import { selectionCommands } from './selection-commands';
  import ShortcutList from './ShortcutList.svelte';
  import TitleBar from './TitleBar.svelte';
  import Workspace from './Workspace.svelte';

  views.all = Object.values(import.meta.glob<ViewDefinition>('../*/view.ts', { eager: true, import: 'default' }));
  registerCommands([...shellCommands, ...viewCommands(views.all), ...selectionCommands]);
  followCycleValues();
  views.preload();

  $effect.pre(() => void applyTheme());
  $effect(() => onEvent('command', ({ id }) => runCommand(id)));

  $effect(() => registerCommands(recentCommands()));

  /** As text, so that only a real change rebuilds the native menus. */
  const nativeMenus = $derived(desktop && JSON.stringify(menuCommands()));
  $effect(() => void (nativeMenus && api.app.setMenus(JSON.parse(nativeMenus))));

  function onkeydown(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const command = commandForKey(event, document.activeElement?.closest<HTMLElement>('[data-view]')?.dataset.view);
    if (!command) return;
    event.preventDefault();
    command.run();
  }

  /** The editor would take the palette's key for the start of a chord. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (commandForKey(event, undefined)?.id !== 'view.search') return;
    event.stopPropagation();
    onkeydown(event);
  }

  const close = (): void => (dialogs.shown = undefined);
</script>

<svelte:window {onkeydown} {onkeydowncapture} />
<svelte:head>
  <title>{shared.design ? `${shared.project.name ?? shared.design.fileName} - ` : ''}Unroll</title>
</svelte:head>

<div class="window">
  <TitleBar />
  {#if shared.design}
    {#key shared.views}<Workspace design={shared.design} />{/key}
  {:else if shown.recording || shown.opening}
    <LoneWaveform />
  {:else}
    <StartPage />
  {/if}
</div>

{#if dialogs.shown === 'palette' || dialogs.shown === 'commands'}
  <Palette text={dialogs.shown === 'commands' ? '>' : ''} onclose={close} />
{:else if dialogs.shown === 'shortcuts'}
  <ShortcutList onclose={close} />
{:else if dialogs.shown === 'settings' && shared.design}
  <DesignSettings design={shared.design} onclose={close} />
{/if}
<AskDialog />
<LoadingDialog />
<ContextMenu />
<Notices />
<DropTarget />
<Disconnected />

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
