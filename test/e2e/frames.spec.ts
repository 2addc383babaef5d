import { lacksShared, shared } from '../support/outside';
import { STAGES, write } from './designs';
import { expect, solve, test } from './fixtures';

async function showFrames(page) {
  await page.getByRole('tab', { name: 'Frames' }).click();
  const view = page.getByRole('tabpanel', { name: 'Frames' });
  const row = (name) => view.getByRole('row').filter({ has: page.getByTitle(name, { exact: true }) });
  return {
    view,
    cell: (name, cycle) => row(name).first().getByRole('gridcell').nth(cycle),
    press: (name) => view.getByRole('button', { name, exact: true }).click(),
  };
}

test('formulas, values, frames side by side, and why', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'stages.v', STAGES));
  const { view, cell, press } = await showFrames(page);
  await expect(cell('q0', 1)).toHaveText('en@0 & I@0');
  await page.getByRole('button', { name: 'Hold en at 1' }).click();
  await expect(cell('hit', 3)).toHaveText('I@1 & !I@2');

  await solve(page);
  await expect(cell('hit', 2)).toHaveText('1');
  await press('Why?');
  const why = view.getByRole('region', { name: 'Why' });
  await expect(why.getByRole('heading', { level: 2 })).toHaveText('Why is hit 1 in cycle 2?');
  await expect(why.locator('.bits button')).toHaveText(['en@0 = 1', 'en@1 = 1', 'I@0 = 1', 'I@1 = 0']);
  await why
    .getByRole('list', { name: 'Steps' })
    .getByRole('button', { name: /^d1\s?@1 = 1/ })
    .click();
  await expect(page.getByRole('contentinfo')).toContainText('Cycle 1');
  await expect(cell('I', 2)).toHaveClass(/aside/);
  await expect(cell('I', 1)).not.toHaveClass(/aside/);
  await press('Close the explanation');

  await press('Side by side');
  await expect(view.locator('.flag.state')).toContainText([/@0/, /@0/, /@1/, /@1/, /@2/, /@2/]);
  await expect(view.locator('.carry')).toHaveCount(2);
  await expect(view.locator('.net[data-name="hit"]')).toHaveClass([/value-0/, /value-0/, /value-1/]);
});

test('the size of the unrolling is given plain and reduced', async ({ launch }) => {
  test.skip(lacksShared);
  const { page } = await launch(shared('corpus/puzzle/warmup/01_netlist.v'));
  const { view } = await showFrames(page);
  await view.getByLabel('Cycles to unroll').fill('10');
  await page.keyboard.press('Enter');
  const sizes = [
    '840 net variables',
    '40 free inputs',
    '630 cell constraints',
    /\d variables/,
    /\d free inputs/,
    /\d clauses/,
  ];
  await expect(view.getByRole('definition')).toHaveText(sizes);
});
