import { describe, expect, test } from 'vitest';
import { readBytes, toText } from '../../src-main/base/read-file';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { STATE } from '../../src-main/cells/cell-type';
import { evaluate, printExpression, variable } from '../../src-main/cells/expression';
import { ternaryLogic } from '../../src-main/cells/logic';
import { fromTruthTable } from '../../src-main/cells/reshape';
import { readLiberty } from '../../src-main/formats/liberty/read';
import { lacksShared, shared } from '../support/outside';
import { dice } from '../support/random-netlist';
import { LIBERTY } from './samples';
import { behaviour, read, refusal, scratch } from './support';

/** All that a cell does, as truth tables. */
function tablesOf({ inputs, outputs, storage, isPhysical, isKeeper }) {
  const names = [...[...inputs].sort(), STATE];
  const table = (tree) =>
    tree &&
    Array.from({ length: 1 << names.length }, (_, row) => {
      const valueOf = (name) => (row >> names.indexOf(name)) & 1;
      return evaluate(tree, ternaryLogic, valueOf);
    }).join('');
  return {
    names,
    isPhysical,
    isKeeper,
    outputs: Object.fromEntries(outputs.map((output) => [output.name, [table(output.function), table(output.enable)]])),
    storage: storage && [
      storage.kind,
      table(storage.clock),
      table(storage.data),
      table(storage.clear),
      table(storage.preset),
      storage.whenBoth,
    ],
  };
}

describe.skipIf(lacksShared)('built-in cells', () => {
  test.each([
    ['sky130_fd_sc_hd__', 'sky130hd/sky130_fd_sc_hd__tt_025C_1v80.lib.gz', 428],
    ['sg13g2_', 'sg13g2/sg13g2_stdcell_typ_1p20V_25C.lib.gz', 84],
    ['gf180mcu_', 'gf180mcu/gf180mcu_fd_sc_mcu7t5v0__tt_025C_5v00.lib.gz', 229],
  ])("of %s are those of the vendor's Liberty file", (prefix, file, count) => {
    const vendor = readLiberty(file, readBytes(shared('corpus/cells', file)));
    expect(vendor.cells).toHaveLength(count);
    for (const type of vendor.cells) {
      const ours = builtinLibrary.find(type.name);
      expect(tablesOf(ours), type.name).toEqual(tablesOf(type));
      expect(ours.powerPins).toEqual(expect.arrayContaining(type.powerPins));
    }
    const offered = [...builtinLibrary.names()].filter((name) => name.startsWith(prefix));
    expect(offered).toEqual(expect.arrayContaining([...vendor.names()]));
    expect(offered.filter((name) => !vendor.find(name) && !builtinLibrary.find(name).isPhysical)).toEqual([]);
  });

  test.each(['sky130hd/sky130_fd_sc_hd.v.gz', 'sg13g2/sg13g2_stdcell.derived.v.gz'])(
    'have the port order of %s',
    (file) => {
      const modules = [...toText(readBytes(shared('corpus/cells', file))).matchAll(/^module (\w+) *\(([^)]*)\)/gm)];
      expect(modules.length).toBeGreaterThan(80);
      for (const [, name, ports] of modules) {
        const { portOrder, powerPins } = builtinLibrary.find(name);
        expect(portOrder, name).toEqual((ports.match(/\w+/g) ?? []).filter((port) => !powerPins.includes(port)));
      }
    },
  );
});

const printed = ({ outputs, storage }) => [
  ...outputs.map(
    ({ name, function: tree, enable }) =>
      `${name} = ${printExpression(tree)}${enable ? ` while ${printExpression(enable)}` : ''}`,
  ),
  ...Object.entries(storage ?? {}).map(([key, value]) => `${key}: ${value.op ? printExpression(value) : value}`),
];

test('built-in trees have their natural shape', () => {
  expect(printed(builtinLibrary.find('sky130_fd_sc_hd__a21oi_2'))).toEqual(['Y = ~((A1 & A2) | B1)']);
  expect(printed(builtinLibrary.find('MUX2X1'))).toEqual(['Y = ~(S ? A : B)']);
  expect(printed(builtinLibrary.find('gf180mcu_fd_sc_mcu9t5v0__oai21_1'))).toEqual(['ZN = ~((A1 | A2) & B)']);
});

test('a name that many libraries share is not taken for an OSU cell', () => {
  for (const name of ['AND2', 'INV', 'constructor', 'sky130_fd_sc_hd__nadn2_1'])
    expect(builtinLibrary.find(name)).toBeUndefined();
});

test('a tree made from a truth table has that table', () => {
  const { below } = dice(1);
  for (let round = 0; round < 300; round++) {
    const inputs = Array.from({ length: below(6) }, (_, input) => variable(String(input)));
    const rows = Array.from({ length: 1 << inputs.length }, () => below(2));
    const tree = fromTruthTable(inputs, (row) => rows[row] === 1);
    expect(rows.map((_, row) => evaluate(tree, ternaryLogic, (name) => (row >> Number(name)) & 1))).toEqual(rows);
  }
});

describe('a hand-written Liberty file', () => {
  const libraryOf = (text) => readLiberty('own.lib', Buffer.from(text));
  const library = libraryOf(LIBERTY);
  const clockGate = ['G = CK & state', 'kind: latch', 'clock: ~CK', 'data: E'];

  test.each([
    ['SPELLINGS', ['P = (A & ~B) | ~C', "Q = ~(A & B) | C | 1'b0", 'R = (A ^ B) & C', 'S = ~((A ^ B) & C) while C']],
    [
      'BOTH',
      [
        'Q = state',
        "QN = (R & S) ? 1'b0 : ~state",
        'kind: flop',
        'clock: ~CK',
        'data: E ? D : state',
        'clear: R',
        'preset: S',
        'whenBoth: 0',
      ],
    ],
    ['OPEN', ['Q = state', 'kind: latch', 'clock: G', 'data: D']],
    ['GATE', clockGate],
    ['NAMED_GATE', clockGate],
    ['TABLE_FLOP', ['Q = state', 'kind: flop', 'clock: CK', 'data: D & RN', 'clear: ~RN']],
    ['WIDE', ['Y[1] = A[1] & B0', 'Y[0] = A[1] | B1']],
  ])('gives %s', (name, expected) => {
    expect(printed(library.find(name))).toEqual(expected);
  });

  test('takes a plain pin that is named like a supply for one', () => {
    expect(library.find('OPEN')).toMatchObject({ inputs: ['G', 'D'], powerPins: ['VDD'] });
  });

  test('is the same with a byte-order mark and CRLF', () => {
    expect(libraryOf(`\ufeff${LIBERTY.replaceAll('\n', '\r\n')}`).cells).toEqual(library.cells);
  });

  test('refuses a cell that it cannot model only when that is used', async () => {
    expect(library.find('FILLER').isPhysical).toBe(true);
    expect(await refusal(() => library.find('BANK'))).toMatch(/^own.lib:\d+:17: Cell BANK .* more than one bit/);
  });

  test.each([
    ['library (a) {\n cell (b) { pin (Y) {', /^own.lib:2:13: This pin group has no closing/],
    ['library (a) {\n cell b', /^own.lib:2:7: Expected ":" or "\(" after cell/],
    ['library (a) { }', /defines no cell/],
    [
      'cell (b) { pin (IN) { direction : input } pin (Y) { function : "!IM" } }',
      /:1:64: IM is not an input pin.*mean IN/,
    ],
    [
      'cell (b) { pin (A) { direction : input } pin (Y) { function : "A & (" } }',
      /expected a pin name but found its end/,
    ],
  ])('refuses %j', async (text, message) => {
    expect(await refusal(() => libraryOf(text).find('b'))).toMatch(message);
  });

  test('comes before the built-in cells, under any file name', async () => {
    const libs = [
      scratch('cells.txt', 'library (x) { cell (INVX1) { pin (A) { direction : input } pin (Y) { function : A } } }'),
    ];
    const netlist = await read('a.blif', '.inputs a\n.outputs y\n.gate INVX1 A=a Y=y', { libs });
    expect(behaviour(netlist, { cycles: 2, inputs: { a: '01' } })).toEqual({ y: '01' });
  });
});
