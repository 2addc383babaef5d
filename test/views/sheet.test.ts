import { describe, expect, test } from 'vitest';
import { drawFrame, flopsFirst } from '../../src-main/workbench/frames/frame-drawing';
import { drawingContext, wiringOf } from '../../src-main/workbench/schematic/context';
import { drawSheet } from '../../src-main/workbench/schematic/drafter';
import { coneTree, folded, grown, MOST_CELLS, nearestFirst, rewired } from '../../src-main/workbench/schematic/sheet';
import { STAGES } from '../e2e/designs';
import { randomNetlist } from '../support/random-netlist';
import { cellsNamed, designOf, netsNamed, readDesign } from './designs';

const design = await readDesign(STAGES);
const wiring = wiringOf(design.netlist, true);
const namesOf = (cells) => cells.map((cell) => design.netlist.cellNames[cell]).sort();
const THROUGH = { direction: 'fanin', throughFlops: true };

function coneSheet(design, name, most = MOST_CELLS) {
  const nets = netsNamed(design, name);
  return grown(
    { cells: [], nets, hidesBuffers: true },
    nearestFirst(wiringOf(design.netlist, true), nets, THROUGH),
    most,
  );
}

const draw = (design, sheet) => drawSheet(drawingContext(design, sheet.hidesBuffers), sheet);
const wiresOf = ({ parts, wires }, isKept = () => true) =>
  wires
    .filter(isKept)
    .map(({ from, to }) => `${parts[from.part].name} > ${parts[to.part].name}`)
    .sort();
const pinOf = ({ parts }, cell, pin) => parts.find(({ name }) => name === cell).inputs.find(({ name }) => name === pin);

describe('a sheet', () => {
  test('stops at flops unless asked to pass them, but passes the flop that it starts from', () => {
    const within = (net) => namesOf(nearestFirst(wiring, netsNamed(design, net), { ...THROUGH, throughFlops: false }));
    expect(within('hit')).toEqual(['first', 'match', 'second']);
    expect(within('q1')).toEqual(['first', 'second', 'second_mux']);
  });

  test('wires across hidden buffers, labels the clock and reset, and cuts each loop at a flop', () => {
    const drawing = draw(design, coneSheet(design, 'hit'));
    expect(wiresOf(drawing)).toContain('first > second_mux');
    expect(wiresOf(drawing, (wire) => wire.isFeedback)).toEqual(['first > first_mux', 'second > second_mux']);
    expect(pinOf(drawing, 'first', 'CLK')).toMatchObject({ label: 'clock', netName: 'clk' });
    expect(pinOf(drawing, 'first', 'RESET_B').label).toBe('reset');
  });

  test('marks the frontier where it is cut', () => {
    expect(pinOf(draw(design, coneSheet(design, 'hit', 3)), 'first', 'D')).toMatchObject({
      label: 'frontier',
      hiddenCount: 1,
    });
  });

  test('folds away what hangs only on the pin', () => {
    const [match] = cellsNamed(design, 'match');
    const fold = (net) =>
      namesOf(folded(wiring, coneSheet(design, 'hit'), netsNamed(design, net), 'fanin', match).cells);
    expect(fold('q1')).toEqual(['first', 'first_mux', 'match']);
    expect(fold('q0')).toEqual(['match', 'second', 'second_mux']);
  });

  test('shows the buffers between its cells, and hides them again', () => {
    const plain = wiringOf(design.netlist, false);
    const shown = rewired(coneSheet(design, 'hit'), plain, wiring, false);
    expect(wiresOf(draw(design, shown))).toContain('delay > second_mux');
    expect(rewired(shown, plain, wiring, true)).toEqual(coneSheet(design, 'hit'));
  });

  test('shows a tie cell as its constant', async () => {
    const tied = await readDesign(`module tied (input a, output y);
      sky130_fd_sc_hd__conb_1 tie (.HI(high));
      sky130_fd_sc_hd__and2_1 gate (.A(a), .B(high), .X(y));
    endmodule`);
    expect(pinOf(draw(tied, coneSheet(tied, 'y')), 'gate', 'B')).toMatchObject({ label: 'constant', netName: "1'b1" });
  });

  test("uses the user's names", () => {
    const userSignals = [{ name: 'seen', nets: netsNamed(design, 'q1', 'q0'), range: { left: 1, right: 0 } }];
    const drawing = draw({ ...design, userSignals }, coneSheet(design, 'hit'));
    expect(drawing.parts.find(({ name }) => name === 'second').userName).toBe('seen[1]');
    expect(pinOf(drawing, 'second_mux', 'A1').netName).toBe('seen[0]');
  });

  test('of a chain of 100,000 gates and buffers is cut to what can be drawn', async () => {
    const gates = Array.from({ length: 100_000 }, (_, at) =>
      at % 2 ? `buf (n${at + 1}, n${at});` : `xor (n${at + 1}, n${at}, en);`,
    );
    const chain = await readDesign(
      `module chain (input n0, input en, output n100000);\n${gates.join('\n')}\nendmodule`,
    );
    const { parts } = draw(chain, coneSheet(chain, 'n100000'));
    const labels = parts.flatMap(({ inputs }) => inputs.flatMap(({ label }) => label ?? []));
    expect(labels.filter((label) => label === 'frontier')).toHaveLength(1);
    expect(labels.filter((label) => label === 'wide')).toHaveLength(MOST_CELLS);
  });

  test('of any netlist gives each input pin a label or its true drivers, and feedback leaves only storage', () => {
    for (let seed = 1; seed <= 60; seed++) {
      const random = designOf(randomNetlist(seed, { oddClocking: 0.3, unknowns: seed % 2 === 0, gates: 25 }));
      const { parts, wires, shapes } = draw(random, coneSheet(random, 'out[0]', 5 + (seed % 30)));
      parts.forEach(({ inputs }, part) =>
        inputs.forEach(({ net, label }, pin) => {
          const feeding = wires.filter(({ to }) => to.part === part && to.pin === pin);
          expect(feeding.length === 0, `seed ${seed}`).toBe(label !== undefined);
          for (const { from } of feeding) expect(parts[from.part].outputs[from.pin].net).toBe(net);
        }),
      );
      for (const { from, isFeedback } of wires)
        if (isFeedback) expect(shapes[parts[from.part].shape].isStorage).toBe(true);
    }
  });
});

test('a frame has each flop as two ends, and no loop', () => {
  const frame = drawFrame(drawingContext(design, true), coneSheet(design, 'hit'));
  expect(frame.wires.some(({ isFeedback }) => isFeedback)).toBe(false);
  expect(wiresOf(frame)).toEqual(expect.arrayContaining(['q0 > first_mux', 'first_mux > q0', 'q0 > second_mux']));
});

test('a frame with little room takes a flop and the gate in front of it', () => {
  const tree = coneTree(wiring, netsNamed(design, 'hit'), THROUGH);
  expect(namesOf(flopsFirst(wiring, tree, 3).slice(0, 3))).toEqual(['first', 'first_mux', 'match']);
});

test("a frame draws a flop's enable and inverted output as gates", async () => {
  const toggle = await readDesign(`module toggle (input clk, input en, output q);
    sky130_fd_sc_hd__edfxbp_1 bit0 (.CLK(clk), .D(opposite), .DE(en), .Q(q), .Q_N(opposite));
  endmodule`);
  const { parts, wires } = drawFrame(drawingContext(toggle, true), coneSheet(toggle, 'q'));
  expect(parts.flatMap(({ summary }) => summary || [])).toEqual(['Y = !state', 'Y = DE ? D : state']);
  expect(new Set(parts.map(({ key }) => key)).size).toBe(parts.length);
  expect(wires.some(({ isFeedback }) => isFeedback)).toBe(false);
});
