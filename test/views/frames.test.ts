import { describe, expect, test } from 'vitest';
import { X } from '../../src-main/cells/logic';
import { buildCircuit } from '../../src-main/circuit/build';
import { simulate } from '../../src-main/sim/simulate';
import { FormulaFrames } from '../../src-main/workbench/frames/formulas';
import { frameRows } from '../../src-main/workbench/frames/rows';
import { Explanation } from '../../src-main/workbench/frames/why';
import { wiringOf } from '../../src-main/workbench/schematic/context';
import { STAGES } from '../e2e/designs';
import { randomNetlist, randomStimulus } from '../support/random-netlist';
import { designOf, netsNamed, readDesign } from './designs';

const stages = await readDesign(STAGES);

function unrolled(frames, count) {
  while (frames.frameCount < count) frames.addFrame();
  return frames;
}

function circuitOf(design, targets) {
  const nets = frameRows(design, targets).map(({ net }) => net);
  return buildCircuit(design.netlist, design.clocking, nets);
}

const startFormulas = (design, targets, assumptions) =>
  new FormulaFrames(design, circuitOf(design, targets), assumptions);

function explained(design, stimulus, net, cycle) {
  const { netlist, clocking } = design;
  const circuit = circuitOf(design, [net]);
  const explanation = unrolled(new Explanation(wiringOf(netlist, true), clocking, circuit, stimulus), cycle + 1);
  explanation.markReasons(net);
  return explanation;
}

describe('formulas', () => {
  const formulasOf = (name, assumptions) => {
    const frames = unrolled(startFormulas(stages, netsNamed(stages, 'hit'), assumptions), 13);
    return [0, 1, 2, 3, 12].map((cycle) => frames.formula(netsNamed(stages, name)[0], cycle));
  };

  test('with the enable held, each frame looks back two inputs', () => {
    expect(formulasOf('hit', ['en'])).toEqual(['0', '0', 'I@0 & !I@1', 'I@1 & !I@2', 'I@10 & !I@11']);
  });

  test('with it free they grow until they are too large', () => {
    const formulas = formulasOf('q0', []);
    expect(formulas.slice(0, 3)).toEqual(['0', 'en@0 & I@0', 'en@1 ? I@1 : (en@0 & I@0)']);
    expect(formulas[4]).toBeNull();
  });

  test('timed assumptions and comparisons hold inputs too', () => {
    expect(formulasOf('q0', ['en == 1 @0', '!en && I @1..2']).slice(0, 4)).toEqual(['0', 'I@0', 'I@0', 'I@0']);
  });

  test('agree with the simulator', () => {
    let checked = 0;
    for (let seed = 1; seed <= 80; seed++) {
      const design = designOf(randomNetlist(seed, { inputs: 2 }));
      const { netlist, clocking } = design;
      const targets = netlist.ports.find(({ name }) => name === 'out').nets;
      const frames = unrolled(startFormulas(design, targets, []), 5);
      const stimulus = randomStimulus(seed, clocking, 5);
      const inputAt = (_, name, cycle) => {
        const input = clocking.freeInputs.indexOf(netlist.netNames.indexOf(name));
        return input < 0 ? seed % 2 : stimulus.inputs[cycle * clocking.freeInputs.length + input];
      };
      for (const [net, bits] of simulate(netlist, clocking, stimulus, targets)) {
        bits.forEach((bit, cycle) => {
          const formula = frames.formula(net, cycle);
          if (bit === X || formula === null) return;
          expect(Number(new Function(`return ${formula.replace(/([\w[\]]+)@(\d+)/g, inputAt)}`)()), formula).toBe(bit);
          checked += Number(formula.length > 1);
        });
      }
    }
    expect(checked).toBeGreaterThan(200);
  });
});

describe('why', () => {
  const [hit, q0, q1, d1, en, I] = netsNamed(stages, 'hit', 'q0', 'q1', 'd1', 'en', 'I');
  /** Loads a 1, waits two cycles, and loads a 0. */
  const stimulus = { cycleCount: 6, inputs: Uint8Array.of(1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0) };

  test('finds the input bits that force a value', () => {
    const explanation = explained(stages, stimulus, hit, 5);
    expect(explanation.neededValues(en)).toBe('-1001-');
    expect(explanation.neededValues(I)).toBe('-1--0-');
  });

  test('steps back through a gate and a flop, and knows since when a flop has held', () => {
    const explanation = explained(stages, stimulus, hit, 5);
    expect(explanation.reasons(hit, 5)).toEqual(
      expect.arrayContaining([
        { net: q0, cycle: 5, value: 0 },
        { net: q1, cycle: 5, value: 1 },
      ]),
    );
    expect(explanation.reasons(q1, 5)).toEqual([{ net: d1, cycle: 4, value: 1 }]);
    expect(explanation.heldSince(q0, 4)).toBe(2);
  });

  test('the bits that it gives keep the value in the simulator whatever the others are, under any clocking', () => {
    let checked = 0;
    for (let seed = 1; seed <= 150; seed++) {
      const design = designOf(randomNetlist(seed, { oddClocking: seed % 2 ? 0.4 : 0 }));
      const { netlist, clocking } = design;
      const [net] = netsNamed(design, 'out[0]');
      const stimulus = randomStimulus(seed, clocking, 8);
      const explanation = explained(design, stimulus, net, 7);
      const { value } = explanation.fact(net, 7);
      if (value === X) continue;
      const needed = clocking.freeInputs.map((input) => explanation.neededValues(input));
      for (let trial = 1; trial <= 8; trial++) {
        const inputs = randomStimulus(1000 * trial + seed, clocking, 8).inputs.map((bit, place) => {
          const kept = needed[place % needed.length][Math.floor(place / needed.length)];
          return kept === '-' ? bit : Number(kept);
        });
        const replayed = simulate(netlist, clocking, { cycleCount: 8, inputs }, [net]).get(net)[7];
        expect(replayed, `seed ${seed}`).not.toBe(1 - value);
        checked += Number(replayed === value);
      }
    }
    expect(checked).toBeGreaterThan(600);
  });
});
