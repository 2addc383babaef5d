// `const app = await launch(file, ...options)` starts Unroll in the host under test, as `unroll FILE OPTIONS` would.
// It gives `page`, `choose(action, ...files)`, `saved(action, name)`, `clipboard()` and `close()`. A test fails on any
// console error or network request. Launches in one test share their settings and autosaves, and a scratch `folder`.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { findChromium, findElectron, launchChromium, startInBrowser, startInElectron, temporaryFolder } from './hosts';

export { expect };
export { example } from './hosts';

let browser;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  /** Like `launch`, but takes the options of `startInBrowser`, and does not wait for a design. */
  start: async ({ folder }, use, { project }) => {
    const isDesktop = project.name === 'electron';
    const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY;
    const canRun = isDesktop ? hasDisplay && findElectron() : findChromium();
    base.skip(!process.env.CI && !canRun, `${project.name} cannot run here`);
    const faults = [];
    const apps = [];
    await use(async (more = {}) => {
      const options = { faults, stateFolder: path.join(folder, 'state'), ...more };
      apps.push(
        await (isDesktop ? startInElectron(options) : startInBrowser((browser ??= await launchChromium()), options)),
      );
      return apps.at(-1);
    });
    await Promise.allSettled(apps.map((app) => app.close()));
    expect(faults).toEqual([]);
  },

  launch: async ({ start }, use) => {
    await use(async (...args) => {
      const app = await start({ args });
      await (args.length > 0 ? app.page.getByRole('tablist').first() : app.page.getByRole('main')).waitFor();
      return app;
    });
  },
});

/** Runs a command, or selects a net or cell, through the palette. */
export async function palette(page, text) {
  await page
    .getByRole('banner')
    .first()
    .getByRole('button', { name: /^Search/ })
    .click();
  await page.getByRole('dialog').getByRole('combobox').fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Command palette' })).toBeHidden();
}

/** Solves the goal, or else the proposed one, and waits for the verdict. */
export async function solve(page, goal) {
  const panel = page.getByRole('complementary', { name: 'Solve' });
  // While a dialog is still closing, the page behind it takes no typing.
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  if (goal !== undefined) await panel.getByRole('combobox', { name: 'Goal' }).fill(goal);
  const runs = panel.getByRole('article');
  const before = await runs.count();
  await panel.getByRole('button', { name: 'Solve', exact: true }).click();
  await expect(runs).toHaveCount(before + 1);
  await expect(runs.first()).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  return runs.first();
}
