// Starts the built product in either host, for specs, benchmarks and screenshots.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, chromium } from '@playwright/test';
import { shared } from '../support/outside';

export const root = path.resolve(import.meta.dirname, '../..');
export const builtCommand = path.join(root, 'out/main/unroll.cjs');
export const example = (name) => path.join(root, 'resources/examples', name);
export const temporaryFolder = () => mkdtempSync(path.join(tmpdir(), 'unroll-'));

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath, onMac].find(
    (file) => file && existsSync(file),
  );
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });

export function findElectron() {
  const installed = path.join(root, 'node_modules/electron');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return path.join(process.env.ELECTRON_OVERRIDE_DIST_PATH, 'electron');
  if (existsSync(path.join(installed, 'path.txt')))
    return path.join(installed, 'dist', readFileSync(path.join(installed, 'path.txt'), 'utf8'));
  if (process.platform === 'linux' && existsSync(shared('tools/electron-runtime')))
    return path.join(execFileSync(shared('tools/electron-runtime'), { encoding: 'utf8' }).trim(), 'electron');
}

async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

/** `command` is what runs `unroll`. */
export async function startServer({
  args = [],
  stateFolder,
  env = {},
  command = [process.execPath, builtCommand, '--browser'],
}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    env: { ...process.env, UNROLL_STATE_FOLDER: stateFolder, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, child, stop: () => stop(child) };
  }
  throw new Error('The browser host did not start.');
}

/** Collects what must never happen: a console error, or a request for anything but the page's own files. */
function watch(page, origin, faults) {
  page.on('console', (message) => message.type() === 'error' && faults.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => faults.push(`uncaught: ${error.stack}`));
  page.on('request', (request) => {
    const url = request.url().replace(/^blob:/, '');
    if (!url.startsWith(origin) && !url.startsWith('data:')) faults.push(`request: ${url}`);
  });
}

export async function startInBrowser(browser, { faults = [], size = [1280, 800], theme = 'light', ...options }) {
  const server = await startServer(options);
  const context = await browser.newContext({
    viewport: { width: size[0], height: size[1] },
    colorScheme: theme,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  watch(page, new URL(server.address).origin, faults);
  // Listening from the start, as a key can open the chooser before a later listener is in place.
  page.on('filechooser', () => undefined);
  await page.goto(server.address);
  return {
    page,
    pid: server.child.pid,
    async choose(action, ...files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(files);
    },
    async saved(action, name = 'saved') {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const file = path.resolve(options.stateFolder, '..', name);
      await download.saveAs(file);
      return file;
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    close: () => context.close().then(server.stop),
  };
}

export async function startInElectron({ faults = [], args = [], stateFolder, env = {} }) {
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [root, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), '--disable-gpu', ...args],
    env: { ...process.env, UNROLL_STATE_FOLDER: stateFolder, ...env },
  });
  const page = await electron.firstWindow();
  watch(page, 'app://unroll/', faults);
  await page.getByRole('banner').first().waitFor();
  const answerDialog = (name, answer) =>
    electron.evaluate(({ dialog }, [name, answer]) => void (dialog[name] = async () => answer), [name, answer]);
  return {
    page,
    electron,
    pid: await electron.evaluate(() => process.pid),
    async choose(action, ...filePaths) {
      await answerDialog('showOpenDialog', { filePaths });
      await action();
    },
    async saved(action, name = 'saved') {
      const filePath = path.resolve(stateFolder, '..', name);
      await answerDialog('showSaveDialog', { filePath });
      await action();
      await page.getByText(`Saved ${path.basename(filePath)}.`).waitFor();
      return filePath;
    },
    clipboard: () => electron.evaluate(({ clipboard }) => clipboard.readText()),
    close: () => electron.close(),
  };
}
