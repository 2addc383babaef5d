// `npm run draw-images` takes the screenshots in docs/images again, by walking through the vault example.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect as quickExpect } from '@playwright/test';
import { palette } from './fixtures';
import { example, launchChromium, root, startInBrowser, temporaryFolder } from './hosts';
import { waveformOf } from './waveform';

const expect = quickExpect.configure({ timeout: 60_000 });
const stateFolder = temporaryFolder();
const browser = await launchChromium();
const app = await startInBrowser(browser, { args: [example('vault.v')], stateFolder, size: [1360, 850] });
const { page } = app;
const { view, text, board, line } = waveformOf(page);

async function shoot(name, target = page) {
  await expect(page.locator('[aria-busy=true], .spin').filter({ visible: true })).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await target.screenshot({ path: path.join(root, 'docs/images', `${name}.png`) });
}

try {
  await page.getByRole('button', { name: 'Solve', exact: true }).click();
  await expect(text).toHaveText('OPEN AFTER DARK');
  for (const name of ['window', 'lit', 'digest']) {
    await palette(page, name);
    await view.getByRole('button', { name: `Keep ${name}` }).click();
  }
  await line('success').click();
  await shoot('workbench');

  await page.getByRole('tab', { name: 'Structure' }).click();
  await shoot('structure', page.getByRole('tabpanel', { name: 'Structure' }));
  await page.getByRole('tab', { name: 'Impulse' }).click();
  await shoot('impulse', page.getByRole('tabpanel', { name: 'Impulse' }));

  await board.getByRole('gridcell').nth(65).click();
  await expect(text).toHaveText('STILL LIT');
  await shoot('play', view);
} finally {
  await app.close();
  await browser.close();
  rmSync(stateFolder, { recursive: true });
}
