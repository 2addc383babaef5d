// The manual is held to the product: its commands run, and its links lead somewhere.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { builtCommand } from '../support/command';

const root = path.resolve(import.meta.dirname, '../..');
const pages = [
  'README.md',
  ...readdirSync(path.join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const textOf = (page) => readFileSync(path.join(root, page), 'utf8');

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** A bare `npm start` opens the window, which the tests of the window do. */
function commandsOf(page) {
  const lines = [...textOf(page).matchAll(/^```sh\n([^]*?)^```/gm)].flatMap(([, block]) => block.trim().split('\n'));
  return lines.filter((line) => !/^npm start *(#|$)/.test(line));
}

test.each(pages.filter((page) => commandsOf(page).length > 0))('the commands in %s run', (page) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'unroll-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(path.join(root, 'resources'), path.join(folder, 'resources'));
  const env = { ...process.env, DISPLAY: '', NODE: process.execPath, UNROLL: builtCommand };
  for (const command of commandsOf(page)) {
    const cwd = command.startsWith('npm ') ? root : folder;
    const run = spawnSync('bash', ['-c', `unroll() { "$NODE" "$UNROLL" "$@"; }; ${command}`], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(run.status, `${command}\n${run.stderr}`).toBe(0);
  }
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const broken = [...textOf(page).matchAll(/\]\(([^):]*?)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(path.join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
