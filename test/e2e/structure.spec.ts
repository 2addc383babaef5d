import { lacksShared, shared } from '../support/outside';
import { expect, palette, solve, test } from './fixtures';

test('groups are drawn, explored, accepted, renamed, split and merged, and their names work elsewhere', async ({
  launch,
}) => {
  test.skip(lacksShared);
  const { page } = await launch(shared('corpus/puzzle/puzzle.v'));
  await page.getByRole('tab', { name: 'Structure' }).click();
  const view = page.getByRole('tabpanel', { name: 'Structure' });
  const group = (text) => view.getByRole('option').filter({ hasText: text }).first();
  const press = (name) => view.getByRole('button', { name, exact: true }).click();
  const answer = async (action, text) => {
    await press(action);
    await page.getByRole('dialog').getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };

  await view.locator('.block', { hasText: '8-bit LFSR' }).click();
  await expect(group('8-bit LFSR')).toHaveAttribute('aria-selected', 'true');
  await expect(view.locator('.link.lit').first()).toBeAttached();
  await press('Accept');
  await expect(group('8-bit LFSR').getByLabel('accepted')).toBeVisible();

  await group('9-bit counter').click();
  await press('States');
  await expect(view.getByLabel('State diagram').locator('.state')).toHaveCount(122);
  await press('Blocks');

  await group('12-bit shift register').click();
  await answer('Rename', 'recent');
  await expect(group('recent')).toContainText('12-bit shift register');
  await answer('Split', '4');
  await expect(group('recent_low')).toContainText('4-bit');
  await group('recent_high').click();
  await group('recent_low').click({ modifiers: ['ControlOrMeta'] });
  await answer('Merge', 'window');
  await expect(group('window')).toContainText('12-bit shift register');

  await palette(page, 'Show fan-in in the schematic');
  await expect(
    page.getByRole('tabpanel', { name: 'Schematic' }).locator('.named', { hasText: 'window[0]' }),
  ).toBeAttached();
  await expect(await solve(page, 'window == 5')).toContainText('Reached in cycle 3');
});
