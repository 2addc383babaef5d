// The desktop app: one window on one workbench.
import { parseArgs } from 'node:util';
import { app, BrowserWindow, dialog } from 'electron';
import * as z from 'zod';
import type { Desktop } from '../../workbench/host';
import type { DesignSource } from '../../workbench/open-design';
import { inStateFolder } from '../../workbench/places';
import { Workbench } from '../../workbench/workbench';
import { startJobProcess } from './job-process';
import { setMenus } from './menus';
import { secureBeforeReady, secureSession } from './security';
import { openWindow, setTheme } from './window';

const desktop: Desktop = {
  async chooseFiles(title, filters) {
    const [window] = BrowserWindow.getAllWindows();
    return (await dialog.showOpenDialog(window, { title, filters, properties: ['openFile', 'multiSelections'] }))
      .filePaths;
  },
  async chooseSaveFile(defaultPath) {
    const [window] = BrowserWindow.getAllWindows();
    return (
      (await dialog.showSaveDialog(window, { defaultPath, properties: ['showOverwriteConfirmation'] })).filePath ||
      undefined
    );
  },
  setTheme,
  setMenus: (commands) => setMenus(commands, (id) => workbench.emit('command', { id })),
};

const workbench = new Workbench({ startJobProcess, desktop });

/** Chromium's own switches are among the arguments, and unpackaged, so is the app's folder. */
function sourceFromArguments(): Partial<DesignSource> {
  const text = { type: 'string' } as const;
  const options = {
    top: text,
    clock: text,
    reset: text,
    lib: { ...text, multiple: true },
    require: { ...text, short: 'r' },
  };
  const { values, positionals } = parseArgs({ args: process.argv.slice(1), options, strict: false });
  const name = z.string().optional();
  const { lib: libs, ...settings } = z
    .object({ top: name, clock: name, reset: name, lib: z.array(z.string()).optional() })
    .parse(values);
  return { ...settings, libs, file: positionals[process.defaultApp ? 1 : 0] };
}

app.setPath('userData', inStateFolder('chromium'));
secureBeforeReady();
workbench.requestOpen(sourceFromArguments());

app.on('open-file', (event, file) => {
  event.preventDefault();
  workbench.requestOpen({ file });
});
app.on('window-all-closed', () => app.quit());
app.once('will-quit', (event) => {
  event.preventDefault();
  void workbench.shutDown().finally(() => app.exit());
});

void app.whenReady().then(() => {
  secureSession();
  desktop.setMenus([]);
  openWindow(workbench);
  workbench.jobs.warmUp();
});
