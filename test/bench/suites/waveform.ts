import { writeFileSync } from 'node:fs';
import { exportVcd } from '../../../src-main/trace/vcd-export';
import { palette } from '../../e2e/fixtures';
import { launchChromium, startInBrowser } from '../../e2e/hosts';
import { waveformOf } from '../../e2e/waveform';
import { designOf } from '../../support/designs';
import { shared } from '../../support/outside';
import { randomStimulus } from '../../support/random-netlist';
import { median, scratch, showSeconds, type Suite, within } from '../suite';

const CYCLES = 100_000;
const STAGES = 197;
const FRAMES = 60;
const EDITS = 21;

/** Three inputs and 197 outputs. One in four is a bus, and all follow a random input. */
function writeBusyDesign() {
  const stages = Array.from({ length: STAGES }, (_, stage) => stage);
  const widthOf = (stage) => (stage % 4 === 3 ? 8 : 1);
  const text = `module busy(input clk, input rst_n, input d, ${stages.map((stage) => `output [${widthOf(stage) - 1}:0] s${stage}`).join(', ')});
    wire [${STAGES + 8}:0] q;
    assign q[0] = d;
    sky130_fd_sc_hd__dfrtp_1 f[${STAGES + 7}:0] (.CLK(clk), .RESET_B(rst_n), .D(q[${STAGES + 7}:0]), .Q(q[${STAGES + 8}:1]));
    ${stages.map((stage) => `assign s${stage} = q[${stage + widthOf(stage)}:${stage + 1}];`).join('\n')}
  endmodule`;
  writeFileSync(scratch('busy.v'), text);
  return scratch('busy.v');
}

async function inWindow(browser, file, name, work) {
  const app = await startInBrowser(browser, { args: [file], stateFolder: scratch(name), size: [1920, 1080] });
  try {
    await app.page.getByRole('contentinfo').waitFor();
    // tsx names each function with a helper that the page lacks.
    await app.page.evaluate('window.__name = (value) => value');
    return await work(app, waveformOf(app.page));
  } finally {
    await app.close();
  }
}

/** Turns the wheel once in each frame. Gives the seconds from each event until the page has updated and painted. */
function wheelFrames(canvas, wheel) {
  return canvas.evaluate(
    async (element, [wheel, count]) => {
      const { left, top, width } = element.getBoundingClientRect();
      const frames = [];
      for (let step = 0; step < count; step++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        element.dispatchEvent(
          new WheelEvent('wheel', {
            bubbles: true,
            cancelable: true,
            clientX: left + width / 2,
            clientY: top + 60,
            ...wheel,
          }),
        );
        await Promise.resolve();
        frames.push((performance.now() - start) / 1000);
      }
      return frames;
    },
    [wheel, FRAMES],
  );
}

async function panAndZoom(browser) {
  const file = writeBusyDesign();
  const design = await designOf(file);
  const { netlist, clocking } = design;
  const inputsOnly = { clocking, netlist: { ...netlist, ports: netlist.ports.slice(0, 3) } };
  writeFileSync(scratch('busy.vcd'), exportVcd(inputsOnly, randomStimulus(1, clocking, CYCLES)));

  return inWindow(browser, file, 'busy-state', async ({ page, choose }, { view, canvas, line }) => {
    const divider = page.getByRole('separator', { name: 'Height of the bottom panel' });
    await divider.dragTo(page.getByRole('tablist').first());
    const start = performance.now();
    await choose(() => palette(page, 'Replay a waveform'), scratch('busy.vcd'));
    await line('s20')
      .getByText(/^[01]$/)
      .waitFor({ timeout: 120_000 });
    const opened = (performance.now() - start) / 1000;
    await view.locator('[role=listbox][aria-busy=false]').waitFor();

    const zoom = { ctrlKey: true, deltaY: -20 };
    const frames = { zoom: [], pan: [] };
    for (let stage = 0; stage < 3; stage++) {
      frames.zoom.push(...(await wheelFrames(canvas, zoom)));
      frames.pan.push(...(await wheelFrames(canvas, { deltaX: 25 })));
    }
    const rows = Object.entries(frames).map(([action, times]) => {
      const high = [...times].sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
      return {
        ...within(`200 rows by 100,000 cycles: script in a frame of ${action}`, high, 0.016),
        ours: `${showSeconds(median(times))}, 95% within ${showSeconds(high)}`,
      };
    });
    return [
      { work: '200 rows by 100,000 cycles: from choosing the VCD to its rows', ours: showSeconds(opened) },
      ...rows,
    ];
  });
}

function editBits(browser) {
  return inWindow(browser, shared('corpus/puzzle/puzzle.v'), 'edit-state', async ({ page }, { board, text }) => {
    await page.getByRole('button', { name: 'Solve', exact: true }).click();
    await text.waitFor();
    const times = await board.evaluate(async (element, count) => {
      const message = () => document.querySelector('output')?.textContent;
      const times = [];
      for (let edit = 0; edit < count; edit++) {
        await new Promise((resolve) => setTimeout(resolve, 200));
        const [before, start] = [message(), performance.now()];
        await new Promise((resolve) => {
          const observer = new MutationObserver(() => message() !== before && resolve(observer.disconnect()));
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
          element.querySelectorAll('[role=gridcell]')[60].dispatchEvent(new MouseEvent('click', { bubbles: true }));
        });
        times.push((performance.now() - start) / 1000);
      }
      return times;
    }, EDITS);
    return within("From a click on the puzzle's grid to its new message", median(times), 0.05);
  });
}

const suite: Suite = {
  title: 'Waveform',
  method:
    'In Chromium at 1920 by 1080, through the browser host. The 200 rows are a shift register on random input, a ' +
    'quarter of them buses, with the waveform filling the window. It is zoomed from the whole trace down to single ' +
    `cycles, and panned on the way. The edit is the median of ${EDITS}, from the click until the page has the new text.`,
  async run() {
    const browser = await launchChromium();
    try {
      return [...(await panAndZoom(browser)), await editBits(browser)];
    } finally {
      await browser.close();
    }
  },
};

export default suite;
