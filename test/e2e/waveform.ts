/** The parts of the waveform view. */
export function waveformOf(page) {
  const view = page.locator('[data-view=waveform]');
  const lines = view.getByRole('listbox', { name: 'Signals' }).getByRole('option');
  const line = (name) => lines.filter({ has: page.getByText(name, { exact: true }) });
  const board = view.getByRole('grid');
  const canvas = view.locator('canvas');
  return {
    view,
    lines,
    line,
    titles: lines.locator('.title'),
    text: view.locator('output'),
    board,
    ones: board.locator('.one'),
    canvas,
    /** The point on a signal's wave that is this share of the way across. */
    async pointAt(name, share) {
      const [across, down] = [await canvas.boundingBox(), await line(name).boundingBox()];
      return [across.x + share * across.width, down.y + down.height / 2];
    },
  };
}
