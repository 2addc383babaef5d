import { describe, expect, test } from 'vitest';
import { ternaryLogic, X } from '../../src-main/cells/logic';
import { parseAssumption, parseExpression } from '../../src-main/expression/parse';
import { scopeOf } from '../../src-main/expression/scope';
import { spellName, spellNet } from '../../src-main/expression/spell';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { refusal } from '../formats/support';

const ODD_NAMES = ['O[1]', 'is full', 'a@5', '$end', '<img src=x>', 'a\nb', '__proto__', '12', 'wire', '$signed', '"'];
const VALUES = {
  O: '01010100',
  success: '1',
  'u1.q': '1000',
  'lane[2].w': '10',
  'mem[1]': '0110',
  'r[0]': '1',
  'r[1]': '0',
  'r[3]': '1',
  'k[1]': '1',
  'k[0]': '0',
  'core/state': '10',
};

const builder = new NetlistBuilder('names');
for (const [name, { length }] of Object.entries(VALUES)) {
  builder.addPort(builder.addSignal(name, length > 1 ? { left: length - 1, right: 0 } : undefined), 'input');
}
for (const name of ODD_NAMES) builder.addPort(builder.addSignal(name), 'input');
const netlist = builder.finish();
const scope = scopeOf(netlist, [{ name: 'mine', nets: [3, 4] }]);
const bits = `01x${Object.values(VALUES).join('')}`;
const valueOf = (net) => (bits[net] === 'x' ? X : Number(bits[net] ?? 1));

test.each([
  ['O == "T"', '1'],
  ["O == 8'h54 && success", '1'],
  ['O == 0x54', '1'],
  ["O ==? 8'b0101_????", '1'],
  ['O + O + O + O == 336', '1'],
  ["O + O + O + O == 8'd80", '1'],
  ['$signed(u1.q) < 0', '1'],
  ['{$countones(O) == 3, $onehot(u1.q), $onehot0(O)}', '110'],
  ['{u1.q[3], lane[2].w, mem[1], mem[1][2:1]}', '110011011'],
  ['{O[1], \\O[1] }', '01'],
  ['{k, r[1:0], r[3], mine}', '1001101'],
  ["u1.q / 4'd0", 'xxxx'],
  ['is full', '1'],
  ['{core/state == 2, core/state[0], O/O == 1}', '101'],
])('%s is %s', (text, expected) => {
  const value = parseExpression(text, scope).bits(ternaryLogic, valueOf);
  expect(value.map((bit) => '01x'[bit]).join('')).toBe(expected);
});

test.each([
  ['O == 1 && sucess', '1:11: No net is named sucess. Did you mean success?'],
  ['O = 3', '1:3: Use == to compare.'],
  ["O == 'T'", '1:6: '],
  ['O[8]', '1:1: This selects bits that do not exist'],
  ['r == 1', '1:1: Some bits of r are not in the design'],
  ["O == 8'h4x", '1:1: An x or z equals nothing'],
  ['O success', '1:3: Expected an operator'],
  ['O &&', '1:5: '],
  ['success@3', '1:8: Only an assumption'],
  [' ', '1:2: This is empty'],
])('%s is refused', async (text, message) => {
  expect(await refusal(() => parseExpression(text, scope))).toContain(`expression:${message}`);
});

test('an expression lists only the nets that it needs', () => {
  expect(parseExpression("(O & 8'h80) != 0", scope).nets).toEqual([3]);
});

describe('an assumption', () => {
  test.each([
    ['success', undefined],
    ['!success@5', { from: 5, to: 5 }],
    ['O == 40 @ 40..44', { from: 40, to: 44 }],
    ['\\a@5 ', undefined],
    ['is full@2', { from: 2, to: 2 }],
  ])('%s has its cycles', (text, cycles) => expect(parseAssumption(text, scope).cycles).toEqual(cycles));

  test.each(['success@', 'success@5..3', 'success@1,2'])('%s is refused', async (text) => {
    expect(await refusal(() => parseAssumption(text, scope))).toContain('assumption:1:8');
  });
});

test('every signal and every net can be spelled', () => {
  const netsOf = (spelling) => parseExpression(`{${spelling}}`, scope).bits(ternaryLogic, (net) => net);
  for (const { name, nets } of netlist.signals) expect(netsOf(spellName(name))).toEqual(nets);
  for (let net = 3; net < netlist.netNames.length; net++) expect(netsOf(spellNet(netlist, net))).toEqual([net]);
});
