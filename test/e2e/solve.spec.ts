import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { lacksShared, shared } from '../support/outside';
import { LOCK, write } from './designs';
import { example, expect, palette, solve, test } from './fixtures';
import { builtCommand } from './hosts';

const panelOf = (page) => page.getByRole('complementary', { name: 'Solve' });
const latestOf = (page) => panelOf(page).getByRole('article').first();

test('the puzzle is opened and solved with one click, proved unique, and its messages listed @desktop', async ({
  launch,
}) => {
  test.skip(lacksShared);
  const { page, choose } = await launch();
  await choose(() => page.getByRole('button', { name: /Open a design/ }).click(), shared('corpus/puzzle/puzzle.v'));
  const panel = panelOf(page);
  await expect(panel.getByRole('combobox', { name: 'Goal' })).toHaveValue('success');
  await panel.getByText('123 cycles').click();
  await expect(panel.getByText(/9 flops.*121/)).toBeVisible();

  const result = await solve(page);
  await expect(result).toContainText('Reached in cycle 122');
  await expect(page.getByRole('tabpanel', { name: 'Waveform' })).toContainText('(* TWO STARS *)');
  await result.getByRole('button', { name: 'Is it unique?' }).click();
  await expect(result).toContainText('This is the only answer');
  await result.getByRole('button', { name: 'All messages' }).click();
  await expect(result.getByRole('list', { name: 'Messages' }).getByRole('button')).toHaveText([
    '(* TWO STARS *)',
    'BIG BANG',
    'EMPTY SKY',
    'TRY AGAIN',
    'TWO NOT TOUCH',
  ]);
  await result.getByRole('button', { name: 'BIG BANG' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Waveform' })).toContainText('BIG BANG');
});

test('each verdict is put in words, with what to ask next', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'lock.v', LOCK));
  const panel = panelOf(page);
  await expect(await solve(page, 'never')).toContainText('Unreachable');

  await panel.getByLabel('How far to search').selectOption('bound');
  await panel.getByLabel('Cycles', { exact: true }).fill('2');
  const result = await solve(page, 'open');
  await expect(result).toContainText('Not within 2 cycles');
  await result.getByRole('button', { name: 'Search deeper' }).click();
  await expect(result).toContainText('Reached in cycle 2');
  await result.getByRole('button', { name: 'Check with z3' }).click();
  await expect(result).toContainText('Checked with z3, which agrees.');

  await panel.getByLabel('How far to search').selectOption('earliest');
  await panel.getByRole('button', { name: 'Hold en at 0' }).click();
  await expect(panel.getByRole('combobox', { name: 'Assumption 1' })).toHaveValue('!en');
  await expect(await solve(page)).toContainText('under these assumptions');
});

test('names are completed, and errors are shown in place', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'lock.v', LOCK));
  const goal = panelOf(page).getByRole('combobox', { name: 'Goal' });
  await goal.fill('q0 && nev');
  await expect(page.getByRole('option', { name: /never/ })).toBeVisible();
  await goal.press('Tab');
  await expect(goal).toHaveValue('q0 && never');
  await panelOf(page).getByRole('combobox', { name: 'New assumption' }).pressSequentially('opne@3');
  await expect(panelOf(page).getByRole('alert')).toContainText('Did you mean open?');
});

test('all solutions can be stepped through, and earlier results reopened and compared', async ({ launch }) => {
  test.skip(lacksShared);
  const { page } = await launch(shared('corpus/puzzle/warmup/01_netlist.v'));
  const result = await solve(page);
  await result.getByRole('button', { name: 'Is it unique?' }).click();
  await expect(result).toContainText('15 solutions in this cycle, and it is proved');
  await result.getByRole('button', { name: 'Previous solution' }).click();
  await expect(result).toContainText('Solution 15 of 15');
  await page.keyboard.press('[');
  await expect(result).toContainText('Solution 14 of 15');

  const earlier = panelOf(page).getByRole('article').nth(1);
  await earlier.getByRole('button', { name: 'More about this result' }).click();
  await page.getByRole('menuitem', { name: /^Compare/ }).click();
  await expect(earlier).toContainText('compared');
  await earlier.getByRole('button', { name: /^Reached/ }).click();
  await expect(earlier).toContainText('The simulator confirms it.');
});

test('a flag constraint shapes the answer, and the copied command gives the same one', async ({ launch, folder }) => {
  const design = 'module m(input [7:0] key, output open); assign open = key[0]; endmodule';
  const { page, clipboard } = await launch(write(folder, "it's $HOME.v", design));
  const panel = panelOf(page);
  await panel.getByRole('button', { name: 'Add flag constraint' }).click();
  await panel.getByLabel('Last cycle').fill('3');
  await panel.getByLabel('Prefix').fill(`"$'A`);
  await expect(await solve(page)).toContainText('Reached in cycle 2');

  await palette(page, 'copy as a command');
  await expect(page.getByText('Copied the command line.')).toBeVisible();
  const script = `unroll() { node "$0" "$@" --json; }; ${await clipboard()}`;
  const { cycle, signals } = JSON.parse(execFileSync('bash', ['-c', script, builtCommand], { encoding: 'utf8' }));
  expect(cycle).toBe(2);
  expect(String.fromCharCode(...signals.key.slice(0, 4).map((bits) => parseInt(bits, 2)))).toBe(`"$'A`);
});

test('a query is exported for other solvers, and an AIGER result as a witness', async ({ launch }) => {
  const { page, saved, choose } = await launch(example('toy.v'));
  await expect(panelOf(page).getByText(/Suggested/)).toBeVisible();
  const exported = (format, name) => saved(() => palette(page, `export the query ${format}`), name);
  expect(readFileSync(await exported('dimacs', 'query.cnf'), 'utf8')).toMatch(/^p cnf \d+ \d+$/m);
  expect(readFileSync(await exported('smt', 'query.smt2'), 'utf8')).toContain('(check-sat)');
  const title = await (await solve(page)).getByRole('button', { name: /^Reached/ }).innerText();

  await choose(() => page.keyboard.press('Control+O'), await exported('aiger', 'query.aig'));
  await expect(page).toHaveTitle(/query.aig/);
  await expect(await solve(page)).toContainText(title);
  await latestOf(page).getByRole('button', { name: 'More about this result' }).click();
  const witness = await saved(() => page.getByRole('menuitem', { name: /witness/ }).click());
  expect(readFileSync(witness, 'utf8')).toMatch(/^1\nb0\n[01\n]+\.\n$/);
});
