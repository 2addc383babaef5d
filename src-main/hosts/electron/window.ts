import { BrowserWindow, ipcMain, nativeTheme } from 'electron';
import * as z from 'zod';
import { Connection } from '../../workbench/connection';
import { inPackage } from '../../workbench/places';
import type { Workbench } from '../../workbench/workbench';
import { CHANNELS } from './channels';
import { isFromPage, PAGE_ADDRESS, WEB_PREFERENCES } from './security';

/** A page that crashes again this soon is not reloaded again. */
const CRASH_LOOP_MS = 3000;

const windowSize = z
  .object({ width: z.int(), height: z.int(), isMaximized: z.boolean() })
  .catch({ width: 1440, height: 900, isMaximized: false });

export function setTheme(choice: unknown): void {
  nativeTheme.themeSource = z.enum(['system', 'light', 'dark']).catch('system').parse(choice);
}

export function openWindow(workbench: Workbench): BrowserWindow {
  const { preferences } = workbench.settings.stored;
  const { width, height, isMaximized } = windowSize.parse(preferences.window);
  setTheme(preferences.theme);
  const window = new BrowserWindow({
    width,
    height,
    minWidth: 900,
    minHeight: 560,
    icon: inPackage('resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  if (isMaximized) window.maximize();
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    workbench.settings.setPreference('window', { width, height, isMaximized: window.isMaximized() });
  });
  connectPage(workbench, window);
  void window.loadURL(PAGE_ADDRESS);
  return window;
}

function connectPage(workbench: Workbench, { webContents }: BrowserWindow): void {
  let connection: Connection | undefined;
  let crashedAt = 0;

  ipcMain.on(CHANNELS.connect, (event) => {
    if (!isFromPage(event)) return;
    connection?.close();
    connection = new Connection(
      workbench,
      (bytes) => webContents.isDestroyed() || webContents.send(CHANNELS.message, bytes),
    );
  });
  ipcMain.on(CHANNELS.message, (event, bytes: Uint8Array) => isFromPage(event) && connection?.receive(bytes));
  ipcMain.handle(CHANNELS.dropped, (event, files: unknown) =>
    isFromPage(event)
      ? z
          .array(z.string())
          .parse(files)
          .map((file) => workbench.files.choose(file))
      : [],
  );

  webContents.on('render-process-gone', (_, { reason }) => {
    connection?.close();
    if (reason === 'clean-exit') return;
    // It may be this design that the page cannot show.
    if (Date.now() - crashedAt < CRASH_LOOP_MS) workbench.setDocument(undefined);
    crashedAt = Date.now();
    workbench.tell('error', `The window stopped (${reason}) and was reloaded. Your work and your jobs were kept.`);
    setImmediate(() => webContents.isDestroyed() || webContents.reload());
  });
}
