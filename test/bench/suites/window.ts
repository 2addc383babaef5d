import { palette, solve } from '../../e2e/fixtures';
import { launchChromium, startInBrowser } from '../../e2e/hosts';
import { shared } from '../../support/outside';
import { median, scratch, type Suite, within } from '../suite';

const RUNS = 3;
const PUZZLE = shared('corpus/puzzle/puzzle.v');
const AES = shared('corpus/tapeout/sky130_aes/netlist.v.gz');
/** The browser reports only tasks longer than this. */
const LONG_TASK_SECONDS = 0.05;

let sessionCount = 0;

/** Opens the file from the start page of a new workbench, and gives what `measure` makes of it. */
async function afterChoosing(browser, file, measure) {
  const app = await startInBrowser(browser, { stateFolder: scratch(`window-${sessionCount++}`) });
  try {
    const { page } = app;
    await page.getByRole('button', { name: /toy/ }).waitFor();
    await page.waitForTimeout(1000);
    await page.evaluate('window.__name = (value) => value');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+O')]);
    const start = performance.now();
    await chooser.setFiles(file);
    return await measure(page, () => (performance.now() - start) / 1000);
  } finally {
    await app.close();
  }
}

/** Polls in each frame, where a locator would back off. */
const appears = (page, selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector);

async function firstSchematic(page, seconds) {
  await appears(page, '[data-view=schematic] .placed');
  return seconds();
}

async function searchable(page, seconds) {
  await appears(page, '[data-view=sidebar] input');
  await page.getByRole('searchbox', { name: 'Filter the design' }).fill('text_out');
  await appears(page, '[aria-label=Matches] [aria-current]');
  return seconds();
}

/** From the first click on Solve until the last answer has been drawn. */
async function longestTask(page, seconds) {
  await firstSchematic(page, seconds);
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) window.longest = Math.max(window.longest, duration / 1000);
    }).observe({ type: 'longtask' });
  });
  await solve(page);
  await palette(page, 'list all messages');
  await appears(page, '[aria-label=Messages]');
  await page.waitForTimeout(500);
  return page.evaluate(() => window.longest);
}

export default {
  title: 'The window',
  method:
    'Headless Chromium at 1280×800 with no GPU, through the browser host. Times run from choosing the file on the ' +
    `start page, upload included, and are the median of ${RUNS} new sessions.`,
  async run() {
    const browser = await launchChromium();
    const measured = async (file, measure) => {
      const samples = [];
      for (let run = 0; run < RUNS; run++) samples.push(await afterChoosing(browser, file, measure));
      return median(samples);
    };
    try {
      const longest = await measured(PUZZLE, longestTask);
      const taskRow = within('Longest renderer task while the puzzle is solved and its messages listed', longest, 0.1);
      return [
        within('Puzzle opened to its first schematic', await measured(PUZZLE, firstSchematic), 1),
        within('AES (17,209 cells) open and searchable', await measured(AES, searchable), 2),
        longest < LONG_TASK_SECONDS ? { ...taskRow, ours: 'under 50 ms' } : taskRow,
      ];
    } finally {
      await browser.close();
    }
  },
} satisfies Suite;
