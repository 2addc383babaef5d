import { describe, expect, test } from 'vitest';
import { readBytes } from '../../src-main/base/read-file';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { evaluate } from '../../src-main/cells/expression';
import { describeGates, leavesOf, plainestGateTree, toGateTree } from '../../src-main/cells/gate-tree';
import { parseFunction } from '../../src-main/cells/parse-function';
import { smallFunctionLogic, toExpression, variableTable } from '../../src-main/cells/truth-table';
import { readLiberty } from '../../src-main/formats/liberty/read';
import { shapeOf } from '../../src-main/workbench/schematic/shape';
import { gateGlyph } from '../../src-renderer/schematic/gate-glyph';
import { lacksShared, shared } from '../support/outside';
import { dice } from '../support/random-netlist';

const NAMES = [...'ABCDEF'];
const rowsOf = (count) => Array.from({ length: 2 ** count }, (_, row) => row);

const bitLogic = {
  constant: Number,
  not: (a) => 1 - a,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  mux: (select, whenOne, whenZero) => (select ? whenOne : whenZero),
};

/** What a person would read from the drawn gates. */
function readGates(tree, valueOf) {
  const inputs = tree.inputs?.map((input) => readGates(input, valueOf));
  const plain = {
    zero: () => 0,
    name: () => valueOf(tree.name),
    mux: () => inputs[tree.selects.reduce((index, select) => 2 * index + readGates(select, valueOf), 0)],
  }[tree.op];
  return (plain ? plain() : inputs.reduce(bitLogic[tree.op])) ^ tree.isInverted;
}

function expectSameFunction(tree, expression, names, label) {
  const valuesIn = (row) => (name) => (row >> names.indexOf(name)) & 1;
  const rows = rowsOf(names.length);
  const wanted = rows.map((row) => evaluate(expression, bitLogic, valuesIn(row)));
  expect(
    rows.map((row) => readGates(tree, valuesIn(row))),
    label,
  ).toEqual(wanted);
  const written = parseFunction(describeGates(tree).replaceAll("1'b", ''));
  expect(
    rows.map((row) => evaluate(written, bitLogic, valuesIn(row))),
    label,
  ).toEqual(wanted);
}

function randomFormula(random, depth) {
  const operand = () => randomFormula(random, depth - 1);
  if (depth === 0 || random.chance(0.15)) return random.pick(['', '!']) + random.pick(NAMES);
  const body = random.chance(0.2)
    ? `${operand()} ? ${operand()} : ${operand()}`
    : operand() + random.pick([...'&|^']) + operand();
  return `${random.pick(['', '!'])}(${body})`;
}

describe('gate trees', () => {
  test.each([
    ['(!A1 & !B1) | (!A2 & !B1)', '!((A1 & A2) | B1)'],
    ['!A | !B', '!(A & B)'],
    ['(A & B) | (!A & !B)', '!(A ^ B)'],
    ['(!A0 & !S) | (!A1 & S)', '!(S ? A1 : A0)'],
    ['!(!A_N & B)', '!(!A_N & B)'],
  ])('%s reads as %s', (written, plain) => {
    expect(describeGates(plainestGateTree(parseFunction(written)))).toBe(plain);
  });

  test('keep the function of any formula, as written and as factored from its table', () => {
    for (let seed = 1; seed <= 400; seed++) {
      const text = randomFormula(dice(seed), 4);
      const expression = parseFunction(text);
      const table = evaluate(expression, smallFunctionLogic, (name) => variableTable(NAMES.indexOf(name)));
      expectSameFunction(toGateTree(expression), expression, NAMES, text);
      expectSameFunction(toGateTree(toExpression(table, (id) => NAMES[id])), expression, NAMES, text);
    }
  });
});

describe('symbols', () => {
  test('every built-in gate is drawn as its function, with each pin at a height of its own', () => {
    const types = [...builtinLibrary.names()].map((name) => builtinLibrary.find(name));
    const gates = types.filter((type) => /_hd__|^sg13|^gf180|^[A-Z]/.test(type.name) && shapeOf(type).kind === 'gates');
    expect(gates.length).toBeGreaterThan(500);
    for (const type of gates) {
      const shape = shapeOf(type);
      expectSameFunction(shape.tree, type.outputs[0].function, type.inputs, type.name);
      const glyph = gateGlyph(shape);
      expect(new Set(type.inputs.map((pin) => glyph.inputs.get(pin).y)).size, type.name).toBe(type.inputs.length);
      expect(glyph.body + glyph.links + glyph.marks).not.toContain('NaN');
    }
  });

  test.skipIf(lacksShared)("the vendor's sums of products are drawn as gates wherever the built-in cells are", () => {
    const file = shared('corpus/cells/sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz');
    const cells = readLiberty(file, readBytes(file)).cells.filter(
      ({ name }) => shapeOf(builtinLibrary.find(name)).kind === 'gates',
    );
    expect(cells.length).toBeGreaterThan(300);
    for (const type of cells) {
      const { tree } = shapeOf(type);
      expect(tree && leavesOf(tree).length, type.name).toBe(
        leavesOf(shapeOf(builtinLibrary.find(type.name)).tree).length,
      );
      expectSameFunction(tree, type.outputs[0].function, type.inputs, type.name);
    }
  });

  test('a flop shows its edge, the level of its reset and its inverted output', () => {
    expect(shapeOf(builtinLibrary.find('sky130_fd_sc_hd__dfbbn_1'))).toMatchObject({
      inputs: [
        { text: 'D' },
        { isEdgeTriggered: true, isInverted: true },
        { text: 'S', isInverted: true },
        { text: 'R', isInverted: true },
      ],
      outputs: [{ isInverted: false }, { isInverted: true }],
    });
  });
});
