import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { STAGES, write } from './designs';
import { example, expect, solve, test } from './fixtures';

async function showEditor(page) {
  await page.getByRole('tab', { name: 'Netlist' }).click();
  const view = page.getByRole('tabpanel', { name: 'Netlist' });
  const text = view.locator('.view-lines').first();
  await expect(text).toContainText('module');
  /** The point just inside a word, on the line that holds `context`. */
  const pointAt = (context, word) =>
    text
      .locator('.view-line', { hasText: context })
      .first()
      .evaluate((line, wanted) => {
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const at = walker.currentNode.data.search(new RegExp(`\\b${wanted}\\b`));
          if (at < 0) continue;
          const range = new Range();
          range.setStart(walker.currentNode, at);
          range.setEnd(walker.currentNode, at + 1);
          const { right, top } = range.getBoundingClientRect();
          return [right - 2, top + 6];
        }
      }, word);
  return {
    view,
    text,
    click: async (context, word) => page.mouse.click(...(await pointAt(context, word))),
    /** The editor drops a hover when it first colours the text, so the pointer may have to come again. */
    expectHover: (context, word, wanted) =>
      expect(async () => {
        await page.mouse.move(0, 0);
        await page.keyboard.press('Escape');
        await page.mouse.move(...(await pointAt(context, word)));
        await expect(page.locator('.monaco-hover:visible')).toContainText(wanted, { timeout: 4000 });
      }).toPass({ timeout: 30_000 }),
    async appendLine(line) {
      await text.getByText('endmodule').click();
      await page.keyboard.press('Home');
      await page.keyboard.insertText(`${line}\n`);
    },
    cursorLine: view.locator('.active-line-number').first(),
  };
}

test('hover, go to driver, find loads and completion @desktop', async ({ launch, folder }) => {
  const { page } = await launch(write(folder, 'stages.v', STAGES));
  await solve(page);
  const { view, text, click, expectHover, cursorLine } = await showEditor(page);
  await expectHover('match', 'sky130_fd_sc_hd__and2b_1', 'X = !A_N & B');
  await expectHover('match', 'q1', /q1.=.1.*in.cycle.2.*second\.Q.*2 loads/s);

  await click('match', 'q0');
  await expect(page.getByRole('contentinfo')).toContainText('q0');
  await page.keyboard.press('F12');
  await expect(cursorLine).toHaveText('4');
  await page.keyboard.press('Escape');
  await click('first_mux', 'q0');
  await page.keyboard.press('Shift+F12');
  await expect(view.locator('.peekview-title')).toContainText('(3)');
  await page.keyboard.press('Escape');

  await text.getByText('endmodule').click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  const offered = page.locator('.suggest-widget .focused');
  for (const [typed, wanted] of [
    ['sky130_fd_sc_hd__inv_1', 'sky130_fd_sc_hd__inv_1'],
    ['extra\tlat', 'late'],
  ]) {
    for (const key of typed) await page.keyboard.press(key === '\t' ? 'Tab' : key);
    await expect(offered).toContainText(wanted);
    await page.keyboard.press('Enter');
  }
  await expect(text).toContainText(/inv_1.extra.\(\.A\(late\),.\.Y\(\)\);/);
  await page.keyboard.press('End');
  await page.keyboard.type(' sky130_fd_sc_hd__inv_1 more (.A(I), .');
  await expect(offered).toContainText('Y');
});

test('problems are marked as they are typed, results go stale, and a save keeps the form of the file', async ({
  launch,
  folder,
}) => {
  const original = `\ufeff${STAGES.replaceAll('\n', '\r\n')}`;
  const file = write(folder, 'stages.v.gz', gzipSync(original));
  const { page } = await launch(file);
  const result = await solve(page);
  const { view, appendLine } = await showEditor(page);

  await appendLine('wire = ;');
  await expect(view.locator('.squiggly-error')).toHaveCount(1);
  await expect(view).toContainText('stages.v.gz:9:');
  await view.getByRole('button', { name: 'Revert' }).click();
  await expect(view.getByText('Unsaved')).toBeHidden();
  await expect(result).not.toContainText(/stale/i);

  await appendLine('not (spare, loose);');
  await expect(view.locator('.squiggly-warning')).toHaveCount(1);
  await expect(result).toContainText(/stale/i);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(view.getByText('Unsaved')).toBeHidden();
  expect(gunzipSync(readFileSync(file)).toString()).toBe(
    original.replace('endmodule', 'not (spare, loose);\r\nendmodule'),
  );
});

test('a change on disk is followed, and never costs an unsaved edit', async ({ launch, folder }) => {
  const file = write(folder, 'stages.v', STAGES);
  const first = await launch(file);
  const before = await showEditor(first.page);
  writeFileSync(file, STAGES.replace('delay', 'pause'));
  await expect(before.text).toContainText('pause');

  await before.appendLine('not (mine, I);');
  await expect(first.page.getByRole('contentinfo')).toContainText('8 cells');
  const theirs = STAGES.replace('delay', 'theirs');
  writeFileSync(file, theirs);
  await expect(before.view).toContainText('changed on disk while you had unsaved edits');
  await first.page.keyboard.press('ControlOrMeta+s');
  await expect(first.page.getByText(/so it was not saved/)).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe(theirs);
  await first.close();

  const { page } = await launch(file);
  const { view, text } = await showEditor(page);
  await expect(text).toContainText('mine');
  await view.getByRole('button', { name: 'Load it' }).click();
  await expect(text).toContainText('theirs');
  await text.getByText('endmodule').click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(text).toContainText('mine');
  await view.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => readFileSync(file, 'utf8')).toContain('mine');
});

test('a design without Verilog shows generated Verilog, with hover and go to driver', async ({ launch, folder }) => {
  const bench = 'INPUT(a)\nINPUT(b)\nOUTPUT(y)\nq = DFF(mid)\nmid = NAND(a, q)\ny = XOR(mid, b)\n';
  const { page } = await launch(write(folder, 'small.bench', bench));
  await solve(page);
  const { view, text, click, expectHover, cursorLine } = await showEditor(page);
  await expect(view).toContainText('Generated from');
  await expectHover(/wire.mid/, 'mid', /mid.=.[01x].*Driver.*2 loads/s);
  await click(/wire.mid/, 'mid');
  const declaration = await cursorLine.textContent();
  await page.keyboard.press('F12');
  await expect(cursorLine).not.toHaveText(declaration);
  await page.keyboard.type('zzz');
  await expect(text).not.toContainText('zzz');
});

test('Verilog with a fault opens in the editor, and becomes the design once it is mended', async ({
  launch,
  folder,
}) => {
  const { page } = await launch(write(folder, 'stages.v', STAGES.replace('endmodule', 'wire spare\nendmodule')));
  const { view, appendLine } = await showEditor(page);
  await expect(view.locator('.squiggly-error')).toHaveCount(1);
  await expect(view).toContainText(/stages.v:10:.*as soon as this is mended/s);
  await expect(page.getByRole('tab', { name: 'Schematic' })).toBeHidden();
  await appendLine(';');
  await expect(page.getByRole('contentinfo')).toContainText('7 cells');
  await expect(await solve(page)).toContainText('Reached in cycle 2');
});

test('edits to an example count as saved once a copy holds them @desktop', async ({ launch }) => {
  const { page, saved } = await launch(example('toy.v'));
  const { view, appendLine } = await showEditor(page);
  await appendLine('wire spare;');
  await saved(() => view.getByRole('button', { name: 'Save', exact: true }).click(), 'toy.v');
  await expect(view).toContainText('Saved as a copy, toy.v');
  await appendLine('wire another;');
  await expect(view.getByText('Unsaved')).toBeVisible();
});
