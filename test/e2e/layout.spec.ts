import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { drawLayout } from '../layout/generator/draw';
import { netlistOf } from '../layout/support';
import { example, expect, palette, solve, test } from './fixtures';

async function showLayout(page) {
  await page.getByRole('tab', { name: 'Layout' }).click();
  const view = page.getByRole('tabpanel', { name: 'Layout' });
  const die = view.getByLabel('The die', { exact: true });
  await expect(die).toHaveAttribute('aria-busy', 'false');
  /** How many pixels are close to a colour of the theme. */
  const pixelsOf = (token) =>
    die.evaluate((canvas, name) => {
      const color = getComputedStyle(canvas).getPropertyValue(`--${name}`).trim();
      const wanted = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(wanted.every((part, index) => Math.abs(data[at + index] - part) < 28));
      return count;
    }, token);
  return { view, die, pixelsOf, status: page.getByRole('contentinfo') };
}

test('from a bare layout to an answer on the die', { tag: '@desktop' }, async ({ launch }) => {
  const app = await launch(example('vault.gds'));
  const { page } = app;
  const { view, die, pixelsOf, status } = await showLayout(page);

  await test.step('flops take the colours of their values', async () => {
    const before = await pixelsOf('value-one');
    await expect(await solve(page)).toContainText('156');
    await expect(view.getByText(/Flops in cycle/)).toBeVisible();
    await expect.poll(() => pixelsOf('value-one')).toBeGreaterThan(before + 100);
  });

  await test.step('a cell that is chosen elsewhere is shown, and a click selects it', async () => {
    await palette(page, 'u100');
    await page.getByRole('tab', { name: 'Layout' }).click();
    await view.getByRole('button', { name: 'Zoom to the selection' }).click();
    await palette(page, 'Clear the selection');
    await expect(async () => {
      await die.click();
      await expect(status).toContainText('u100', { timeout: 300 });
    }).toPass();
    await expect(view.getByRole('toolbar')).toContainText('u100');
    await palette(page, 'Clear the selection');
  });

  await test.step('a layer can be switched off', async () => {
    await view.getByRole('button', { name: 'Zoom to fit' }).click();
    await expect(die).toHaveAttribute('aria-busy', 'false');
    const picture = await die.screenshot();
    await expect(view.getByRole('checkbox', { name: 'Fill' })).not.toBeChecked();
    await view.getByRole('checkbox', { name: 'met2' }).uncheck();
    await expect.poll(async () => picture.equals(await die.screenshot())).toBe(false);
  });

  await test.step('a cone lights up, and the picture is saved', async () => {
    await page.getByRole('complementary', { name: 'Design' }).getByText('success').click();
    await palette(page, 'Light up the fan-in');
    await expect(status).toContainText('fan-in of success');
    await expect.poll(() => pixelsOf('accent')).toBeGreaterThan(20);
    const file = await app.saved(() => view.getByRole('button', { name: 'Export as PNG…' }).click(), 'die.png');
    expect(readFileSync(file).toString('latin1', 1, 4)).toBe('PNG');
  });

  await test.step('a region opens as a schematic', async () => {
    await view.getByRole('button', { name: 'Zoom to fit' }).click();
    const { x, y, width, height } = await die.boundingBox();
    await page.keyboard.down('Shift');
    await page.mouse.move(x + 0.45 * width, y + 0.4 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.55 * width, y + 0.6 * height, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.up('Shift');
    await expect(page.getByRole('tabpanel', { name: 'Schematic' })).toContainText(/\d+ cells of the die/);
  });
});

test('a problem leads to its place, and a name stays text', async ({ launch, folder }) => {
  const name = '<img src=x>';
  const cells = [
    ['nand2_1', name, undefined, 'w'],
    ['inv_1', 'w', 'out'],
  ];
  const file = path.join(folder, 'open.gds');
  writeFileSync(file, drawLayout(netlistOf({ inputs: [name], outputs: ['out'], cells })));
  const { page } = await launch(file);
  const { view, die, pixelsOf } = await showLayout(page);
  expect(await pixelsOf('danger')).toBeGreaterThan(30);
  await page.getByRole('tab', { name: 'Schematic' }).click();
  await page
    .getByRole('complementary', { name: 'Design' })
    .getByRole('button', { name: /is open/ })
    .click();
  await expect(view.getByRole('status')).toContainText('Pin B');
  await die.hover();
  await expect(view.getByRole('toolbar')).toContainText('µm');
  await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
