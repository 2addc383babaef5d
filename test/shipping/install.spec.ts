// What users install works away from the checkout: the npm package, a git URL, and the packaged desktop app.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, palette, solve, test } from '../e2e/fixtures';
import { findElectron, root } from '../e2e/hosts';
import { descendants, isAlive } from '../e2e/processes';

const run = (command, args, cwd, env = {}) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', env: { ...process.env, ...env } });

const SOURCES = {
  'npm pack'(folder) {
    run('npm', ['pack', '--silent', '--pack-destination', folder], root);
    return path.join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': () => `git+${pathToFileURL(root)}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, unroll solves and opens the workbench`, async ({ start, folder }) => {
    const place = path.join(folder, 'empty');
    mkdirSync(place);
    run('npm', ['install', '--prefix', place, '--no-audit', '--no-fund', '--prefer-offline', sourceIn(folder)], place);
    const unroll = path.join(place, 'node_modules/.bin/unroll');
    for (const engine of ['cadical', 'z3']) {
      const args = [
        'solve',
        'node_modules/unroll/resources/examples/toy.v',
        '--goal',
        'open',
        '--engine',
        engine,
        '--json',
      ];
      expect(JSON.parse(run(unroll, args, place))).toMatchObject({ verdict: 'reached', engine });
    }
    const { page } = await start({ command: [unroll], env: { ELECTRON_OVERRIDE_DIST_PATH: '' } });
    await page.getByRole('button', { name: /Adder lock/ }).click();
    await expect(await solve(page)).toContainText('Reached');
  });
}

test('the packaged Linux app solves with both engines from inside its asar', async ({ folder }) => {
  test.skip(!process.env.CI && (process.platform !== 'linux' || !process.env.DISPLAY || !findElectron()));
  const build = [
    'electron-builder',
    '--config',
    'electron-builder.config.js',
    '--linux',
    '--dir',
    `-c.directories.output=${folder}`,
  ];
  run('npx', build, root, { ELECTRON_OVERRIDE_DIST_PATH: path.dirname(findElectron()) });

  // The fuses turn off the Node inspector that Playwright's Electron driver needs, so only the page is driven.
  const args = ['--remote-debugging-port=0', '--disable-gpu', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])];
  const app = spawn(path.join(folder, 'linux-unpacked/unroll'), args, {
    env: { ...process.env, UNROLL_STATE_FOLDER: path.join(folder, 'state'), ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  try {
    const address = await new Promise((resolve) =>
      createInterface(app.stderr).on('line', (line) => line.includes('ws://') && resolve(/ws:\S+/.exec(line)[0])),
    );
    const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: /Adder lock/ }).click();
    await expect(await solve(page)).toContainText('with CaDiCaL');
    await page.getByRole('button', { name: 'Engine and options' }).click();
    await page.getByRole('button', { name: 'z3', exact: true }).click();
    await expect(await solve(page)).toContainText(/Reached.*with z3/s);
    await palette(page, 'close design');
  } finally {
    const children = descendants(app.pid).map(({ pid }) => pid);
    if (app.kill()) await once(app, 'exit');
    await expect.poll(() => children.filter(isAlive)).toEqual([]);
  }
});
