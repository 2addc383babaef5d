// Opens the desktop window where it can, and otherwise says why not and serves a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { InputError } from '../base/errors';
import type { DesignSource } from '../workbench/open-design';
import { inPackage } from '../workbench/places';

/** An Electron that ends badly sooner than this never showed a window. */
const START_MS = 10_000;

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Looks where the electron package would, without loading it, as that starts a download. */
function findElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return [path.join(override, 'electron')].find(existsSync);
  try {
    const folder = path.dirname(createRequire(import.meta.url).resolve('electron'));
    return [path.join(folder, 'dist', readFileSync(path.join(folder, 'path.txt'), 'utf8'))].find(existsSync);
  } catch {
    return undefined;
  }
}

/** Runs until the window is closed. If it cannot start, gives the reason. */
async function runDesktop({ file, libs = [], ...settings }: Partial<DesignSource>): Promise<string | undefined> {
  const electron = findElectron();
  if (!electron) return "Electron's binary is not installed";
  if (!hasDisplay()) return 'There is no display';
  const options = [...Object.entries(settings), ...libs.map((lib) => ['lib', lib])].filter(([, value]) => value);
  const args = [
    inPackage(),
    // Chromium's sandbox cannot run as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...options.map(([name, value]) => `--${name}=${value}`),
    ...(file === undefined ? [] : [path.resolve(file)]),
  ];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  const startedAt = Date.now();
  let lastOutput = '';
  let isStopped = false;
  child.stderr.on('data', (text) => (lastOutput = (lastOutput + text).slice(-4000)));
  const stop = (): void => void (isStopped = child.kill());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = await once(child, 'exit');
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (code === 0 || isStopped) return undefined;
  if (Date.now() - startedAt > START_MS) throw new Error('The window ended unexpectedly. Your work was autosaved.');
  if (/sandbox/i.test(lastOutput)) return "This system does not let Electron's sandbox run (see docs/install.md)";
  return `Electron could not start (${lastOutput.trim().split('\n')[0]})`;
}

/** Gives the address, if it is a browser that is served. */
export async function openWorkbench(
  source: Partial<DesignSource>,
  { browser, port }: { browser?: boolean; port?: number },
): Promise<string | undefined> {
  const { file } = source;
  if (file !== undefined && !existsSync(file))
    throw new InputError('There is no such file or command. See unroll --help.', { file });
  if (!browser && port === undefined) {
    const whyNot = await runDesktop(source);
    if (whyNot === undefined) return undefined;
    console.error(`${whyNot}, so the workbench is served to a browser instead.`);
  }
  const address = await (await import('./browser/run')).runBrowserHost(source, port ?? 0);
  if (process.stdout.isTTY && hasDisplay() && !process.env.SSH_CONNECTION) {
    // The address is printed too, so a browser that will not open is no loss.
    await (await import('open')).default(address).catch(() => undefined);
  }
  return address;
}
