// The main menus are groups of commands. A line divides commands whose ids differ before their last dot.
import type { MenuCommand } from '../../src-main/workbench/host';
import { allCommands, type Command, isEnabled } from '../state/commands.svelte';
import type { MenuItem } from '../widgets/menu';

const MENUS = ['File', 'Recent', 'View', 'Solve', 'Help'];

const sectionOf = ({ id }: Command): string => id.slice(0, id.lastIndexOf('.'));

function entriesOf(menu: string): (Command & { startsSection: boolean })[] {
  return allCommands()
    .filter(({ group }) => group === menu)
    .map((command, place, all) => ({
      ...command,
      startsSection: place > 0 && sectionOf(command) !== sectionOf(all[place - 1]),
    }));
}

/** For the desktop's menu bar. */
export const menuCommands = (): MenuCommand[] =>
  MENUS.flatMap((menu) => entriesOf(menu).map((entry) => ({ ...entry, menu, isEnabled: isEnabled(entry) })));

/** For the menu button that a browser has in its place. */
export const pageMenus = (): MenuItem[] =>
  MENUS.map((title) => ({
    title,
    items: entriesOf(title).flatMap((entry): MenuItem[] => (entry.startsSection ? ['separator', entry] : [entry])),
  })).filter(({ items }) => items.length > 0);
