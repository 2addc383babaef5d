import { readFileSync } from 'node:fs';
import { lacksShared, shared } from '../support/outside';
import { STAGES, write } from './designs';
import { expect, palette, solve, test } from './fixtures';

function schematicOf(page) {
  const view = page.getByRole('tabpanel', { name: 'Schematic' });
  return {
    view,
    size: view.getByRole('toolbar').getByRole('status'),
    part: (name) => view.locator(`.placed[data-name="${name}"] .body`).first(),
    net: (name) => view.locator(`.net[data-name="${name}"]`),
    press: (name) => view.getByRole('button', { name, exact: true }).first().click(),
  };
}

test('a cone is drawn, shows values, and is folded, grown and gone back from @desktop', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'stages.v', STAGES));
  const { view, size, part, net, press } = schematicOf(page);
  await expect(size).toHaveText('5 cells');
  await expect(view.locator('.feedback')).toHaveCount(2);
  await expect(view.locator('.label.clock')).toHaveText(['clk', 'clk']);
  await expect(net('en').locator('.junctions')).toBeAttached();

  await solve(page);
  await expect(net('hit')).toHaveClass(/value-1/);
  await part('match').click();
  await page.keyboard.press(',');
  await expect(net('hit')).toHaveClass(/value-0/);

  await view.locator('[data-name=match]').getByLabel('Hide the driver of q1').click();
  await expect(size).toHaveText('3 cells');
  await press('Show the driver of q1');
  await expect(size).toHaveText('4 cells');
  await press('Go back');
  await press('Go back');
  await expect(size).toHaveText('5 cells');
  await press('Buffers');
  await expect(part('delay')).toBeVisible();

  await test.step('the keyboard follows wires and hides cells', async () => {
    await part('second').click();
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('contentinfo')).toContainText('second_mux');
    await page.keyboard.press('Delete');
    await expect(part('second_mux')).toBeHidden();
  });

  await test.step('a cell that is chosen elsewhere brings its cone', async () => {
    await palette(page, 'second_mux');
    await expect(view.getByRole('toolbar')).toContainText('Fan-in of second_mux');
  });

  await test.step('zoom and fit', async () => {
    await press('Zoom to fit');
    const { width } = await part('second_mux').boundingBox();
    await press('Zoom in');
    expect((await part('second_mux').boundingBox()).width).toBeGreaterThan(1.2 * width);
    await press('Zoom to fit');
    await expect.poll(async () => (await part('second_mux').boundingBox()).width).toBeCloseTo(width);
  });
});

test('a large cone is cut at a marked frontier, and more can be asked for', async ({ launch }) => {
  test.skip(lacksShared);
  const { page } = await launch(shared('corpus/puzzle/puzzle.v'));
  const { view, size, press } = schematicOf(page);
  await expect(size).toHaveText(/^\d+ of 466 cells$/);
  const shown = parseInt(await size.textContent());
  await expect(view.getByRole('button', { name: /^Show the driver of/ }).first()).toBeVisible();
  await press('More');
  await expect.poll(async () => parseInt(await size.textContent())).toBeGreaterThan(2 * shown);
});

test('hostile names stay text in the window and in the exported SVG', async ({ launch, folder }) => {
  const names = ['<img src=x>', '"]]>&\'\n\u0001', '</svg><script>'];
  const module = {
    ports: { [names[0]]: { direction: 'input', bits: [2] }, y: { direction: 'output', bits: [4] } },
    cells: {
      [names[2]]: { type: '$_NOT_', connections: { A: [2], Y: [3] } },
      last: { type: '$_AND_', connections: { A: [3], B: [2], Y: [4] } },
    },
    netnames: { [names[1]]: { bits: [3] } },
  };
  const { page, saved } = await launch(write(folder, 'names.json', JSON.stringify({ modules: { top: module } })));
  const { view, size, press } = schematicOf(page);
  await expect(size).toHaveText('2 cells');
  await expect(view.locator('img, script')).toHaveCount(0);

  const svg = readFileSync(await saved(() => press('Export as SVG…'), 'sheet.svg'), 'utf8');
  const { elements, texts } = await page.evaluate((text) => {
    const all = [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('*')];
    return {
      elements: [...new Set(all.map(({ localName }) => localName))],
      texts: all.map((node) => node.textContent.trim()),
    };
  }, svg);
  expect(elements.sort()).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title', 'tspan']);
  expect(texts).toEqual(expect.arrayContaining([names[0], names[1].replace('\u0001', '\ufffd'), names[2]]));
  expect(svg).not.toMatch(/var\(--|color\(/);
});
