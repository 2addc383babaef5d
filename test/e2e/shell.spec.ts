import { readFileSync } from 'node:fs';
import { LOCK, write } from './designs';
import { expect, palette, solve, test } from './fixtures';

const statusOf = (page) => page.getByRole('contentinfo').first();

test('an example opens from the start page, and a dropped file becomes a recent one', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('button', { name: /Two-flop toy/ }).click();
  await expect(await solve(page)).toContainText('Reached');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.v'));
    return transfer;
  }, LOCK);
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to open')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page).toHaveTitle('dropped.v - Unroll');
  await palette(page, 'close design');
  await page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /dropped.v/ })
    .click();
  await expect(page.getByRole('combobox', { name: 'Goal' })).toHaveValue('open');
});

test('the palette finds names, keys work, and the arrangement is remembered @desktop', async ({ launch, folder }) => {
  const design = write(folder, 'lock.v', LOCK);
  const { page, close } = await launch(design);
  await palette(page, 'show netlist');
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('Control+K');
  await page.keyboard.type('m1');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('sky130_fd_sc_hd__mux2_1');
  await page.keyboard.press('Enter');
  await expect(statusOf(page).getByLabel('Selection')).toHaveText('m1');
  await expect(page.getByRole('region', { name: 'Registers' }).getByTitle(/2-bit shift register/)).toBeVisible();

  await page.keyboard.press('F6');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Ctrl+Enter');
  await page.keyboard.press('Escape');
  const widthOf = async (page) => (await page.getByRole('complementary', { name: 'Design' }).boundingBox()).width;
  const before = await widthOf(page);
  await page.getByRole('separator', { name: 'Width of the design panel' }).press('ArrowRight');
  await palette(page, 'move this tab');
  await palette(page, 'switch between light');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await palette(page, 'never');
  await close();

  const { page: again } = await launch(design);
  await expect(again.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(again.getByRole('tablist', { name: 'Views' })).toHaveCount(2);
  expect(await widthOf(again)).toBe(Math.round(before) + 24);
});

test('the native menus run commands, and the page is confined @desktop-only', async ({ launch, folder }) => {
  const { page, electron } = await launch(write(folder, 'lock.v', LOCK));
  const item = (action) =>
    electron.evaluate(({ Menu }, action) => {
      const solve = Menu.getApplicationMenu().getMenuItemById('solve.run');
      return action === 'click' ? void solve.click() : solve?.enabled;
    }, action);
  await expect.poll(() => item('read')).toBe(true);
  await item('click');
  await expect(page.getByRole('article')).toContainText('Reached in cycle 2');

  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => [typeof require, typeof process, window.open('app://unroll/index.html')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [write(folder, 'dropped.v', LOCK)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 60, y: 300, data });
  await expect(page).toHaveTitle('dropped.v - Unroll');
});

test('the top module, reset and libraries can be chosen', async ({ launch, folder }) => {
  const other = 'module other(input a, output y);\n  MYNOT g (.A(a), .Y(y));\nendmodule\n';
  const library =
    'library(mine) { cell(MYNOT) { pin(A) { direction: input; } pin(Y) { direction: output; function: "!A"; } } }';
  const { page, choose } = await launch(write(folder, 'two.v', LOCK + other));
  await solve(page);
  await statusOf(page)
    .getByRole('button', { name: /Reset rst_n=0/ })
    .click();
  await page.getByLabel('Reset', { exact: true }).selectOption('none');
  await expect(statusOf(page)).toContainText('Reset none');
  await expect(page.getByRole('article')).toContainText('stale');
  await page.getByLabel('Top module', { exact: true }).selectOption('other');
  await expect(statusOf(page)).toContainText('Top other');
  await page.getByRole('button', { name: 'Done' }).click();

  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(problems).toContainText('MYNOT');
  await choose(
    () => problems.getByRole('button', { name: 'Add a library…' }).click(),
    write(folder, 'mine.lib', library),
  );
  await expect(problems).toBeHidden();
  await expect(await solve(page, 'y')).toContainText('Reached in cycle 0');
});

test('a bad file is explained, and names stay text', async ({ launch, folder }) => {
  const odd = 'module m(input \\<img/src=x> , output \\"><b> ); not g (\\"><b> , \\<img/src=x> ); endmodule';
  const { page, choose } = await launch(write(folder, 'odd.v', odd));
  await expect(page.getByRole('region', { name: 'Inputs' })).toContainText('<img/src=x>');
  await expect(await solve(page)).toContainText('Reached in cycle 0');
  await expect(page.locator('img[src=x]')).toHaveCount(0);

  await choose(() => palette(page, '>file open'), write(folder, 'bad.bench', 'INPUT(a)\ny = AND(a, \n'));
  await expect(page.getByRole('dialog', { name: 'bad.bench could not be opened' })).toContainText(/bad.bench:\d+/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('article')).toContainText('Reached in cycle 0');
});

test('names, notes and results are saved as a project, which opens elsewhere @desktop', async ({
  launch,
  start,
  folder,
}) => {
  const { page, saved, close } = await launch(write(folder, 'lock.v', LOCK));
  await palette(page, 'q1');
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: 'Name' }).fill('older');
  await page.keyboard.press('Enter');
  await expect(await solve(page, 'older && open')).toContainText('Reached in cycle 2');
  const project = await saved(() => page.keyboard.press('Control+S'), 'work.unroll');
  expect(JSON.parse(readFileSync(project, 'utf8'))).toMatchObject({
    format: 1,
    design: { file: 'lock.v' },
    names: [{ name: 'older', nets: ['q1'] }],
  });
  await close();

  const { page: again } = await start({ args: [project], stateFolder: `${folder}/elsewhere` });
  await expect(again.getByRole('combobox', { name: 'Goal' })).toHaveValue('older && open');
  await expect(again.getByRole('article')).toContainText('Reached in cycle 2');
  await expect(again.getByRole('region', { name: 'My names' }).getByRole('button', { name: /older/ })).toContainText(
    '1',
  );
});
