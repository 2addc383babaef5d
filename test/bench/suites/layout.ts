import { launchChromium, startInBrowser } from '../../e2e/hosts';
import { shared } from '../../support/outside';
import {
  median,
  scratch,
  showSeconds,
  showTiming,
  type Suite,
  timeCommands,
  unpacked,
  unroll,
  versus,
  within,
} from '../suite';

const tapeout = (name) => shared('corpus/tapeout', name);
const extract = (file) => [...unroll, 'extract', file, '-o', scratch('extracted.v')];
const klayout = (file) => [
  'klayout',
  '-b',
  '-r',
  shared('peers/klayout_extract.py'),
  '-rd',
  `gds=${file}`,
  '-rd',
  `out=${scratch('klayout.v')}`,
];

const CELLS = { tinyQv: 7103, kianV: 25_710 };
const PAN_FRAMES = 120;

function solveFromLayout() {
  const puzzle = shared('corpus/puzzle/puzzle.gds');
  const liberty = unpacked(shared('corpus/cells/sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz'));
  // The peer's wrapper wants `O` as a bus, which KLayout's netlist has bit by bit.
  const abc = [shared('peers/puzzle_with_abc'), shared('corpus/puzzle/puzzle.v'), liberty, scratch('puzzle.aig')];
  const [ours, first, second] = timeCommands([[...unroll, 'solve', puzzle, '--goal', 'success'], klayout(puzzle), abc]);
  const peer = { seconds: first.seconds + second.seconds, megabytes: Math.max(first.megabytes, second.megabytes) };
  return versus('Solve the puzzle from its GDS', ours, 'KLayout, Yosys and ABC', peer, 5);
}

function extractTapeouts() {
  const [gds, oasis] = [tapeout('sky130_tinyqv/layout.gds.gz'), tapeout('sky130_tinyqv/layout.oas')];
  const commands = [extract(gds), klayout(gds), extract(oasis), extract(tapeout('ihp_kianv_soc/layout.oas'))];
  const [ours, peer, fromOasis, kianV] = timeCommands(commands, 3);
  const inProportion = (fromOasis.seconds * CELLS.kianV) / CELLS.tinyQv;
  return [
    versus('Extract TinyQV from GDS (7,103 cells)', ours, 'KLayout', peer, 4, 480),
    { work: 'Extract TinyQV from OASIS', ours: showTiming(fromOasis) },
    { ...within('Extract KianV from OASIS (25,710 cells)', kianV.seconds, inProportion), ours: showTiming(kianV) },
  ];
}

/** Drags the die a little in every frame. Gives the time in script, and from frame to frame, in seconds. */
function dragFrames(page) {
  return page.getByLabel('The die', { exact: true }).evaluate(async (canvas, count) => {
    const send = (target, type, step) =>
      target.dispatchEvent(
        new MouseEvent(type, {
          bubbles: true,
          view: window,
          buttons: 1,
          clientX: 900 + 400 * Math.sin(step / 15),
          clientY: 400 + 200 * Math.cos(step / 23),
        }),
      );
    const frames = [];
    send(canvas, 'mousedown', 0);
    for (let step = 0, before = await new Promise(requestAnimationFrame); step < count; step++) {
      const start = performance.now();
      send(window, 'mousemove', step);
      await Promise.resolve();
      const script = (performance.now() - start) / 1000;
      const now = await new Promise(requestAnimationFrame);
      frames.push({ script, interval: (now - before) / 1000 });
      before = now;
    }
    send(window, 'mouseup', count);
    return frames;
  }, PAN_FRAMES);
}

async function pan() {
  const browser = await launchChromium();
  const app = await startInBrowser(browser, {
    args: [tapeout('ihp_kianv_soc/layout.oas')],
    stateFolder: scratch('layout-state'),
    size: [1920, 1080],
  });
  try {
    const { page } = app;
    await page.getByRole('tab', { name: 'Layout' }).click();
    // tsx names each function with a helper that the page lacks.
    await page.evaluate('window.__name = (value) => value');
    const rows = [];
    for (const [work, steps] of [
      ['whole', 0],
      ['zoomed in 8 times', 8],
      ['with cells labelled', 4],
    ]) {
      for (let step = 0; step < steps; step++)
        await page.getByRole('tabpanel', { name: 'Layout' }).getByRole('button', { name: 'Zoom in' }).click();
      await page.locator('canvas[aria-label="The die"][aria-busy=false]').waitFor();
      const frames = await dragFrames(page);
      const longest = Math.max(...frames.map(({ script }) => script));
      const ours = `${showSeconds(longest)} of script at most, ${Math.round(1 / median(frames.map(({ interval }) => interval)))} frames a second`;
      rows.push({ ...within(`Pan KianV, ${work}`, longest, 0.016), ours });
    }
    return rows;
  } finally {
    await app.close();
    await browser.close();
  }
}

export default {
  title: 'Layouts',
  method:
    'Commands are timed as whole processes, in turn with the peer, and the median is given. KianV is held to the time ' +
    `per cell of TinyQV. Panning is ${PAN_FRAMES} frames of dragging in headless Chromium at 1920×1080, with no GPU.`,
  run: async () => [solveFromLayout(), ...extractTapeouts(), ...(await pan())],
} satisfies Suite;
