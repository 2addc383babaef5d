import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runUnroll } from '../support/command';
import { lacksShared, shared } from '../support/outside';
import { LOCK, write } from './designs';
import { example, expect, palette, solve, test } from './fixtures';
import { waveformOf } from './waveform';

const cycleShown = (page) => page.getByRole('contentinfo').getByRole('button', { name: /^Cycle/ });

async function answer(page, text) {
  await page.getByRole('dialog').getByRole('textbox').first().fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('from the layout of the puzzle to its board, uniqueness, messages and hidden regions @desktop', async ({
  launch,
}) => {
  test.skip(lacksShared);
  const { page } = await launch(shared('corpus/puzzle/puzzle.gds'));
  const { text, board, ones } = waveformOf(page);
  const result = await solve(page, 'success');
  await expect(text).toHaveText('(* TWO STARS *)');
  await expect(board).toHaveAttribute('aria-colcount', '11');
  await expect(board.getByRole('gridcell')).toHaveCount(121);
  await expect(ones).toHaveCount(22);

  await result.getByRole('button', { name: 'Is it unique?' }).click();
  await expect(result).toContainText('This is the only answer');
  await result.getByRole('button', { name: 'All messages' }).click();
  await expect(result.getByRole('list', { name: 'Messages' }).getByRole('button')).toHaveCount(5);
  await result.getByRole('button', { name: '(* TWO STARS *)' }).click();

  await page.getByRole('tab', { name: 'Impulse' }).click();
  const picture = page.getByRole('grid', { name: 'Impulse picture' });
  await expect(picture.locator('circle')).toHaveCount(22);
  const cells = await picture
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((cell) => [cell.querySelector('rect').style.fill, !!cell.querySelector('circle')]));
  const starsByColour = new Map();
  for (const [colour, isStar] of cells) starsByColour.set(colour, (starsByColour.get(colour) ?? 0) + Number(isStar));
  expect([...starsByColour.values()]).toEqual(new Array(11).fill(2));

  await page.getByRole('table', { name: 'Who notices' }).getByRole('row', { name: /LFSR/ }).click();
  await expect(waveformOf(page).lines.last()).toContainText(/lfsr.*0x[\da-f]{2}/);
});

test('rows are added, unfolded, joined, reordered, grouped, searched and kept', async ({ launch }) => {
  const { page, clipboard } = await launch(example('vault.v'));
  const { view, line, titles, text, board } = waveformOf(page);
  await solve(page);
  await expect(text).toHaveText('OPEN AFTER DARK');
  await expect(board).toHaveAttribute('aria-colcount', '12');

  await line('message').click();
  await page.keyboard.press('ControlOrMeta+F');
  await page.keyboard.type('DARK');
  await page.keyboard.press('Enter');
  await expect(view.getByRole('search')).toContainText('1 of 1');
  await expect(line('message')).toContainText('"D"');
  await page.keyboard.press('Escape');
  for (const [command, value] of [
    ['Show as hex', '0x44'],
    ['Show as decimal', '68'],
    ['Reverse the bit order', '34'],
    ['Show as binary', '00100010'],
  ]) {
    await palette(page, command);
    await expect(line('message')).toContainText(value);
  }

  await line('success').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('m');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(cycleShown(page)).toHaveText('Cycle 156');
  await expect(view.getByText('Δ 156')).toBeVisible();
  await page.keyboard.press('Shift+M');
  await expect(cycleShown(page)).toHaveText('Cycle 0');

  await view.getByRole('button', { name: 'Unfold message' }).click();
  await line('message[6]').click();
  await line('message[4]').click({ modifiers: ['Shift'] });
  await page.keyboard.press('b');
  await answer(page, 'top');
  await view.getByRole('button', { name: 'Fold message', exact: true }).click();
  await view.getByRole('button', { name: 'Add signals' }).click();
  await page.keyboard.type('message[0]');
  await page.keyboard.press('Enter');
  await expect(line('message[0]')).toBeVisible();
  await page.keyboard.press('Escape');

  await line('clk').click();
  await page.keyboard.press('Delete');
  await page.keyboard.press('Alt+ArrowDown');
  await line('key').dragTo(line('enable'), { targetPosition: { x: 40, y: 2 } });
  await line('enable').click({ modifiers: ['ControlOrMeta'] });
  await page.keyboard.press('g');
  await answer(page, 'Inputs');
  const arranged = ['Inputs', 'key', 'enable', 'rst_n', 'success', 'top', 'message', 'message[0]'];
  await expect(titles).toHaveText(arranged);

  await view.getByRole('button', { name: 'Copy the text' }).click();
  await page.getByRole('menuitem', { name: 'Copy as text' }).click();
  await expect.poll(clipboard).toBe('OPEN AFTER DARK');
  await view.getByRole('spinbutton', { name: 'Grid width' }).fill('16');
  await expect(board).toHaveAttribute('aria-rowcount', '9');
  await view.getByRole('button', { name: 'Copy the grid' }).click();
  await page.getByRole('menuitem', { name: 'Copy as hex' }).click();
  await expect.poll(clipboard).toMatch(/^[\da-f]{36}$/);

  await page.reload();
  await expect(titles).toHaveText(arranged);
  await expect(board).toHaveAttribute('aria-colcount', '16');
});

test('bits are edited, pinned and solved round, and a net is forced', async ({ launch }) => {
  const { page } = await launch(example('vault.v'));
  const { view, line, text, board, pointAt } = waveformOf(page);
  await solve(page);
  const cell = board.getByRole('gridcell').nth(17);
  await cell.click();
  await expect(text).toHaveText('STILL LIT');
  await expect(view.getByRole('toolbar')).toContainText('goal missed');
  await page.keyboard.press('Space');
  await expect(text).toHaveText('OPEN AFTER DARK');

  await view.getByRole('button', { name: 'Solve the rest' }).click();
  const latest = page.getByRole('article').first();
  await expect(latest).toContainText(/assuming enable, !?key@17/);
  await expect(latest).toContainText('Reached in cycle 156');
  await expect(view.getByRole('toolbar')).not.toContainText('Edited');

  await view.getByRole('button', { name: 'Draw on inputs' }).click();
  await page.mouse.move(...(await pointAt('enable', 0.3)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt('enable', 0.5)));
  await page.mouse.up();
  await expect(line('enable')).toContainText(/0$/);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(line('enable')).toContainText(/[1-]$/);

  await line('success').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('f');
  await answer(page, '1');
  await expect(view).toContainText(/Forced trace: success is forced to 1 in cycles 0\.\./);
  await view.getByRole('button', { name: 'Release' }).click();
  await expect(line('success')).toContainText(/0$/);
});

test('a serial pin is decoded as the user says, from inputs that are typed in', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'lock.v', LOCK));
  const { view, line, text } = waveformOf(page);
  await view.getByRole('button', { name: 'Start from blank inputs' }).click();
  await answer(page, '20');
  for (const [signal, bits] of [
    ['key', '0001100011001011'],
    ['en', '1111001111111111'],
  ]) {
    await line(signal).click();
    await page.keyboard.press('s');
    await answer(page, bits);
  }
  await view.getByRole('button', { name: 'Text settings' }).click();
  const settings = page.getByRole('dialog', { name: 'Text settings' });
  await settings.getByLabel('Signal').selectOption('key');
  await settings.getByLabel('First cycle').fill('0');
  await settings.getByLabel('Last cycle').fill('');
  await settings.getByLabel('Only while').selectOption('en');
  await settings.getByRole('button', { name: '7 bits' }).click();
  await settings.getByRole('button', { name: 'Lowest' }).click();
  await expect(text).toHaveText('Hi');
});

test('a waveform is replayed, its mismatches marked and its pattern assumed, and traces compared', async ({
  launch,
  folder,
}) => {
  test.skip(lacksShared);
  const recording = shared('corpus/puzzle/example_inputs.vcd');
  const { page, choose } = await launch(shared('corpus/puzzle/puzzle.v'));
  const { view, text, titles } = waveformOf(page);
  const wrong = write(folder, 'wrong.vcd', readFileSync(recording, 'utf8').replace('b1011001 %', 'b1011000 %'));
  await choose(() => view.getByRole('button', { name: 'Replay a waveform' }).click(), wrong);
  await expect(text).toHaveText(['TRY AGAIN', 'TRY AGAIN']);
  await expect(view).toContainText('1 mismatch with the recorded outputs.');
  await expect(titles).toContainText(['O', 'recorded']);
  await view.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(cycleShown(page)).toHaveText('Cycle 125');

  await view.getByRole('button', { name: 'Assume its enable pattern' }).click();
  await expect(page.getByRole('combobox', { name: 'Assumption 2' })).toHaveValue('enable@1..121');
  await expect(await solve(page)).toContainText('Reached in cycle 123');
  await choose(() => palette(page, 'Compare with a waveform'), recording);
  await expect(view).toContainText(/\d+ differences in the ports from example_inputs.vcd/);
  await expect(titles).toContainText(['I', 'compared', 'O', 'compared']);
});

test('every waveform of the corpus opens with no design', async ({ launch }) => {
  test.skip(lacksShared);
  const { page, choose } = await launch();
  const { view, lines, line, text } = waveformOf(page);
  const files = readdirSync(shared('corpus/vcd')).filter((name) => name.endsWith('.vcd'));
  for (const file of [...files.map((name) => shared('corpus/vcd', name)), shared('corpus/puzzle/example_inputs.vcd')]) {
    await choose(() => page.keyboard.press('ControlOrMeta+O'), file);
    await expect(view.getByRole('toolbar')).toContainText(path.basename(file));
    await expect(lines.locator('.value').filter({ hasText: /./ }).first()).toBeVisible();
    await expect(lines.locator('.gone')).toHaveCount(0);
  }
  await expect(text.first()).toHaveText('TRY AGAIN');
  await line('O').click();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(line('O')).toContainText('"T"');
  await expect(view).toContainText('at 1.255 µs');
  await view.getByRole('button', { name: 'Close this waveform' }).click();
  await expect(page.getByRole('button', { name: /Open a design/ })).toBeVisible();
});

test('what is exported keeps odd names as text and replays @desktop', async ({ launch, folder }) => {
  const odd = '<img/src=x>';
  const file = write(folder, 'lock.v', LOCK.replaceAll('key', `\\${odd} `).replaceAll('q1', '\\$end '));
  const { page, saved } = await launch(file);
  const { line } = waveformOf(page);
  await solve(page, 'open');
  await expect(line(odd)).toBeVisible();
  await palette(page, '$end');
  await palette(page, 'Add to the waveform');
  await palette(page, 'q0');
  await page.keyboard.press('F2');
  await answer(page, 'first_stage');
  const exported = async (command, name) => readFileSync(await saved(() => palette(page, command), name), 'utf8');

  expect(await exported('Export the waveform', 'out.vcd')).toContain('\\u0024end');
  const replayed = JSON.parse(runUnroll(['sim', file, '--stimulus', path.join(folder, 'out.vcd'), '--json']).stdout);
  expect([replayed.mismatches, replayed.signals[odd].slice(0, 2)]).toEqual([0, ['1', '0']]);
  expect(await exported('Export a test bench', 'bench.v')).toContain(`.\\${odd} (`);
  expect(await exported('Export the netlist', 'named.v')).toContain('.Q(first_stage)');
  const report = await exported('Export an HTML report', 'report.html');
  expect(report).toContain('Reached: open holds in cycle 2');
  expect(report).not.toContain('<img');
});
