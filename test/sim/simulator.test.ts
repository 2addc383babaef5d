import { expect, test } from 'vitest';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { evaluate } from '../../src-main/cells/expression';
import { ternaryLogic, X } from '../../src-main/cells/logic';
import { simulate } from '../../src-main/sim/simulate';
import { designOf, netsNamed } from '../support/designs';

test('a cell gives x only where its unknown inputs matter', async () => {
  const type = builtinLibrary.find('sky130_fd_sc_hd__mux4_1');
  const pins = type.inputs.map((name, pin) => `.${name}(a[${pin}])`);
  const { netlist, clocking } = await designOf(
    `module m(input [0:5] a, output y); ${type.name} u (${pins}, .X(y)); endmodule`,
  );
  const [y] = netsNamed(netlist, 'y');
  const all = (base) =>
    Array.from({ length: base ** 6 }, (_, count) => [...count.toString(base).padStart(6, '0')].map(Number));
  const expected = all(3).map((inputs) => {
    const fitting = all(2).filter((bits) => bits.every((bit, pin) => inputs[pin] === X || inputs[pin] === bit));
    const results = fitting.map((bits) =>
      evaluate(type.outputs[0].function, ternaryLogic, (name) => bits[type.inputs.indexOf(name)]),
    );
    return new Set(results).size > 1 ? X : results[0];
  });
  const stimulus = { cycleCount: 3 ** 6, inputs: Uint8Array.from(all(3).flat()) };
  expect([...simulate(netlist, clocking, stimulus, [y]).get(y)]).toEqual(expected);
});

test('forces, power-up and undriven values', async () => {
  const { netlist, clocking } = await designOf(`module m(input clk, d, output y);
    and (next, d, loose); DFFPOSX1 f (.CLK(clk), .D(next), .Q(y)); endmodule`);
  const [y, d, next, loose] = ['y', 'd', 'next', 'loose'].map((name) => netsNamed(netlist, name)[0]);
  const run = (more) =>
    simulate(netlist, clocking, { cycleCount: 5, inputs: new Uint8Array(5).fill(1), ...more }, [y])
      .get(y)
      .join('');
  const known = { powerUp: new Map([[netlist.cellNames.indexOf('f'), 0]]), undriven: new Map([[loose, 1]]) };
  expect(run({})).toBe('22222');
  expect(run(known)).toBe('01111');
  for (const net of [d, next, loose])
    expect(run({ ...known, forces: [{ net, value: 0, from: 1, to: 2 }] })).toBe('01001');
  expect(run({ ...known, forces: [{ net: y, value: 0, from: 1, to: 2 }] })).toBe('00011');
});
