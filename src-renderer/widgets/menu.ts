import type { Component } from 'svelte';
import { allCommands, type Command, isEnabled } from '../state/commands.svelte';

/** Such as the default export of `@lucide/svelte/icons/play`. */
export type Icon = Component<{ class?: string }>;

/** A `Command` is one too. */
export interface MenuAction extends Pick<Command, 'title' | 'shortcut' | 'isEnabled' | 'run'> {
  isChecked?: boolean;
}

export type MenuItem = MenuAction | { title: string; items: MenuItem[] } | 'separator';

/** What every view offers for the selected nets or cells. */
export const selectionMenu = (): MenuItem[] =>
  allCommands().filter((command) => command.isForSelection && isEnabled(command));
