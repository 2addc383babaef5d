// npx tsx test/e2e/screenshot.ts OUT.png [FILE] [--dark] [--size 1920x1080] [--solve] [--palette TEXT]... [--wait MS]
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { palette, solve } from './fixtures';
import { launchChromium, startInBrowser, temporaryFolder } from './hosts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dark: { type: 'boolean' },
    size: { type: 'string', default: '1280x800' },
    solve: { type: 'boolean' },
    palette: { type: 'string', multiple: true, default: [] },
    wait: { type: 'string', default: '1500' },
  },
});
const [out, ...args] = positionals;
const faults = [];
const stateFolder = temporaryFolder();
const browser = await launchChromium();
const size = values.size.split('x').map(Number);
const app = await startInBrowser(browser, { args, stateFolder, faults, size, theme: values.dark ? 'dark' : 'light' });
try {
  if (args.length > 0) await app.page.getByRole('contentinfo').waitFor();
  if (values.solve) await solve(app.page);
  for (const text of values.palette) await palette(app.page, text);
} finally {
  await app.page.waitForTimeout(Number(values.wait));
  await app.page.screenshot({ path: out });
  await app.close();
  await browser.close();
  rmSync(stateFolder, { recursive: true });
  for (const fault of faults) console.error(fault);
}
