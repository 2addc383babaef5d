// The native menus, made from the commands that the page has registered.
import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../workbench/host';

const isMac = process.platform === 'darwin';
const separator = { type: 'separator' } as const;

/** Keys without Mod or Alt are left out, as a Mac's menu would take them from text fields. */
const acceleratorOf = (shortcut = ''): string | undefined =>
  /^(Mod|Alt|F\d)/.test(shortcut) ? shortcut.replace('Mod', 'CommandOrControl').replace('Arrow', '') : undefined;

export function setMenus(commands: MenuCommand[], run: (id: string) => void): void {
  const itemsOf = (menu: string): MenuItemConstructorOptions[] =>
    commands
      .filter((command) => command.menu === menu)
      .flatMap(({ id, title, shortcut, isEnabled, startsSection }) => [
        ...(startsSection ? [separator] : []),
        {
          id,
          label: title.replaceAll('&', '&&'),
          enabled: isEnabled,
          accelerator: acceleratorOf(shortcut),
          // The page handles its own keys.
          registerAccelerator: false,
          click: () => run(id),
        },
      ]);
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        ...itemsOf('File'),
        separator,
        { label: 'Recent files', submenu: itemsOf('Recent') },
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...itemsOf('View'),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Solve', submenu: itemsOf('Solve') },
    { label: '&Help', submenu: [...itemsOf('Help'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
