// The commands of the window itself.
import { tick } from 'svelte';
import { api } from '../state/api';
import type { Command } from '../state/commands.svelte';
import { announceSaved, chooseFiles } from '../state/files';
import { addLibraries, chooseLibraries, openDesign, openFiles } from '../state/opening.svelte';
import { shared } from '../state/shared.svelte';
import { theme } from '../state/theme.svelte';
import { type Panel, type ViewDefinition, views } from '../state/views.svelte';
import { dialogs } from './dialogs.svelte';

const hasDesign = (): boolean => shared.design !== undefined;

const saveProject = async (askWhere: boolean): Promise<void> => announceSaved(await api.project.save({ askWhere }));

const togglePanel = (panel: Panel, title: string, shortcut: string): Command => ({
  id: `view.toggle.${panel}`,
  title,
  group: 'View',
  shortcut,
  isEnabled: hasDesign,
  run: () => views.setPanel(panel, !views.isPanelShown(panel)),
});

function focusNextPane(): void {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-view]')].filter((pane) => pane.offsetParent);
  panes[(panes.findIndex((pane) => pane.contains(document.activeElement)) + 1) % panes.length]?.focus();
}

const fileCommands: Omit<Command, 'group'>[] = [
  {
    id: 'file.open',
    title: 'Open…',
    shortcut: 'Mod+O',
    run: async () => openFiles(await chooseFiles('Open a netlist, layout, waveform or project')),
  },
  { id: 'file.save', title: 'Save project', shortcut: 'Mod+S', isEnabled: hasDesign, run: () => saveProject(false) },
  {
    id: 'file.saveAs',
    title: 'Save project as…',
    shortcut: 'Mod+Shift+S',
    isEnabled: hasDesign,
    run: () => saveProject(true),
  },
  {
    id: 'file.settings',
    title: 'Top module, clock and reset…',
    shortcut: 'Mod+,',
    isEnabled: hasDesign,
    run: () => (dialogs.shown = 'settings'),
  },
  {
    id: 'file.addLibrary',
    title: 'Add a cell library…',
    isEnabled: hasDesign,
    run: async () => addLibraries(await chooseLibraries()),
  },
  { id: 'file.close', title: 'Close design', isEnabled: hasDesign, run: () => api.design.close() },
];

export const shellCommands: Command[] = [
  ...fileCommands.map((command) => ({ ...command, group: 'File' })),
  {
    id: 'view.search',
    title: 'Search nets, cells and commands…',
    group: 'View',
    shortcut: 'Mod+K',
    run: () => (dialogs.shown = 'palette'),
  },
  {
    id: 'view.commands',
    title: 'Run a command…',
    group: 'View',
    shortcut: 'Mod+Shift+P',
    run: () => (dialogs.shown = 'commands'),
  },
  togglePanel('left', 'Toggle the design panel', 'Mod+B'),
  togglePanel('bottom', 'Toggle the bottom panel', 'Mod+J'),
  togglePanel('right', 'Toggle the solve panel', 'Mod+Alt+B'),
  {
    id: 'view.split',
    title: 'Move this tab to the other side',
    group: 'View',
    shortcut: 'Mod+\\',
    isEnabled: hasDesign,
    run() {
      const isInSecond = document.activeElement?.closest('[data-group=second]');
      views.moveAcross(views.activeIn(isInSecond ? 'second' : 'first')?.id ?? '');
    },
  },
  {
    id: 'view.nextPane',
    title: 'Focus the next pane',
    group: 'View',
    shortcut: 'F6',
    isEnabled: hasDesign,
    run: focusNextPane,
  },
  {
    id: 'view.theme',
    title: 'Switch between light and dark',
    group: 'View',
    run: () => (theme.choice.value = theme.name === 'dark' ? 'light' : 'dark'),
  },
  {
    id: 'view.systemTheme',
    title: "Follow the system's theme",
    group: 'View',
    isEnabled: () => theme.choice.value !== 'system',
    run: () => (theme.choice.value = 'system'),
  },
  {
    id: 'help.shortcuts',
    title: 'Keyboard shortcuts',
    group: 'Help',
    shortcut: '?',
    run: () => (dialogs.shown = 'shortcuts'),
  },
];

export function viewCommands(definitions: ViewDefinition[]): Command[] {
  const inTabOrder = ['centre', 'bottom'].flatMap((place) => definitions.filter((view) => view.place === place));
  const showCommands = inTabOrder.map(({ id, title, isAvailable }, place): Command => ({
    id: `view.show.${id}`,
    title: `Show ${title}`,
    group: 'View',
    shortcut: place < 9 ? `Alt+${place + 1}` : undefined,
    isEnabled: () => shared.design !== undefined && (isAvailable?.(shared.design) ?? true),
    async run() {
      views.show(id);
      await tick();
      document.querySelector<HTMLElement>(`[data-view=${id}]`)?.focus();
    },
  }));
  return [...showCommands, ...definitions.flatMap(({ commands = [] }) => commands)];
}

export const recentCommands = (): Command[] =>
  shared.recent.map(({ name, file }, place) => ({
    id: `recent.${place}`,
    title: `Reopen ${name}`,
    group: 'Recent',
    run: () => openDesign(file),
  }));
