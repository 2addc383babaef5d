// Whatever is stopped or killed, the user is told, nothing saved is lost, and no process is left behind.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ENDLESS_GOAL, FACTORS, LOCK, write } from './designs';
import { expect, palette, solve, test } from './fixtures';
import { builtCommand } from './hosts';
import { descendants, isAlive, jobProcesses } from './processes';

const AT_WORK = /Stop.*(Studying|Searching)/s;

const runsOf = (page) => page.getByRole('article');

async function startEndless(page) {
  const goal = page.getByRole('combobox', { name: 'Goal' });
  await goal.fill(ENDLESS_GOAL);
  await goal.press('Enter');
  await expect(runsOf(page).first()).toContainText(AT_WORK);
}

async function note(page, net, text) {
  await palette(page, net);
  await page.keyboard.press('Shift+F2');
  await page.getByRole('textbox', { name: 'Note' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText(text);
}

function autosaved(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /autosave.*json$/.test(name));
  return files.map((name) => readFileSync(path.join(folder, name), 'utf8')).join();
}

test('a job is stopped, another is killed, and a third runs beside them @desktop', async ({ launch, folder }) => {
  const { page, pid } = await launch(write(folder, 'factors.v', FACTORS));
  await startEndless(page);
  await expect(await solve(page, 'open')).toContainText('Reached in cycle 0');
  await expect(page.getByRole('region', { name: 'Bound' })).toHaveAttribute('aria-busy', 'false');
  const before = jobProcesses(pid);
  await runsOf(page).nth(1).getByRole('button', { name: 'Stop' }).click();
  await expect(runsOf(page).nth(1)).toContainText('Unknown');
  await expect.poll(() => before.filter(isAlive).length).toBe(1);

  await startEndless(page);
  for (const job of jobProcesses(pid)) process.kill(job, 'SIGKILL');
  await expect(runsOf(page).first()).toContainText("The job's process died");
  await expect(await solve(page, 'open')).toContainText('Reached in cycle 0');
});

test('the whole app is killed during a solve @desktop', async ({ launch, folder }) => {
  const design = write(folder, 'factors.v', FACTORS);
  const { page, pid } = await launch(design);
  await solve(page, 'open');
  await startEndless(page);
  await note(page, 'key', 'the way in');
  await expect.poll(() => autosaved(folder)).toContain('the way in');
  const children = descendants(pid).map((child) => child.pid);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => children.filter(isAlive)).toEqual([]);

  const { page: again } = await launch(design);
  await expect(again.getByRole('region', { name: 'Notes' })).toContainText('the way in');
  await expect(runsOf(again)).toHaveText([/closed before this run ended/, /Reached in cycle 0/]);
});

test('the page is reloaded during a solve, and a second tab takes over', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'factors.v', FACTORS));
  await startEndless(page);
  await page.reload();
  await expect(runsOf(page).first()).toContainText(AT_WORK);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(page.getByText('now open in another tab')).toBeVisible();
  await second.getByRole('button', { name: 'Stop' }).click();
  await expect(runsOf(second).first()).toContainText('You stopped this run.');
});

test('the renderer is killed during a solve @desktop-only', async ({ launch, folder }) => {
  const { page, electron } = await launch(write(folder, 'factors.v', FACTORS));
  await startEndless(page);
  await note(page, 'key', 'the way in');
  // Playwright does not follow a page into its new process, so the main process reads it.
  const text = await electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      if (document.querySelector('[role=alert]')) resolve(document.body.innerText);
    }, 50))`);
  });
  expect(text).toContain('The window stopped (killed) and was reloaded.');
  expect(text).toContain('the way in');
  expect(text).toMatch(AT_WORK);
});

test('a solver runs out of memory', async ({ start, folder }) => {
  const wide = 'module m(input [639:0] a, input [639:0] b, input key, output open); buf g (open, key); endmodule';
  const { page } = await start({
    args: [write(folder, 'wide.v', wide)],
    env: { NODE_OPTIONS: '--max-old-space-size=48' },
  });
  await expect(await solve(page, 'a * b == 77')).toContainText('ran out of memory');
  await expect(await solve(page, 'open')).toContainText('Reached in cycle 0');
});

test('the disk fills during a save', async ({ launch, start, folder }) => {
  write(folder, 'lock.v', LOCK);
  const first = await launch(path.join(folder, 'lock.v'));
  await note(first.page, 'key', 'saved before');
  const project = await first.saved(() => palette(first.page, 'save project'), 'lock.unroll');
  const before = readFileSync(project, 'utf8');
  await first.close();

  // A limit on the size of files makes writes fail part of the way through, as a full disk does.
  const command = ['bash', '-c', 'ulimit -f 4; exec "$0" "$@"', process.execPath, builtCommand, '--browser'];
  const { page } = await start({ args: [project], command });
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText('saved before');
  await note(page, 'open', 'x'.repeat(5000));
  await expect(page.getByText(/^Autosave failed/)).toBeVisible();
  await palette(page, 'save project');
  await expect(page.getByText(/^lock.unroll: Could not save/)).toBeVisible();
  expect(readFileSync(project, 'utf8')).toBe(before);
  expect(readdirSync(folder).sort()).toEqual(['lock.unroll', 'lock.v', 'state']);
});
