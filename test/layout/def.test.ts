import { expect, test } from 'vitest';
import { readDef } from '../../src-main/formats/def/read';
import { portsOf, request, wiringOf } from './support';
import { SMALL_DEF } from './samples';

const read = async (text) => (await readDef(request('chip.def', Buffer.from(text)))).netlist;

test.each([
  ['as written', SMALL_DEF],
  ['with a byte-order mark and CRLF', `\ufeff${SMALL_DEF.replaceAll('\n', '\r\n')}`],
  ['with tight semicolons', SMALL_DEF.replaceAll(' ;', ';')],
  ['with angle brackets', SMALL_DEF.replace('"[]"', '"<>"').replace(/d\[(\d)\]/g, 'd<$1>')],
  ['with no directions or uses', SMALL_DEF.replace(/\+ (DIRECTION|USE) \w+/g, '')],
])('reads components, pins and nets %s', async (_, text) => {
  const netlist = await read(text);
  expect(netlist.name).toBe('small');
  expect(portsOf(netlist)).toEqual(['input d[1:0]', 'output y']);
  expect(wiringOf(netlist)).toEqual(['core/first: A=d[0] B=d[1] Y=mid[3]', "__proto__: A=mid[3] B=1'b1 Y=y"]);
  expect(netlist).toMatchObject({ physicalCellCount: 1, problems: [] });
});

test.each([
  ['a missing component', ['( core/first B )', '( core/frist B )'], 'Did you mean core/first?', 24],
  ['a pin on two nets', ['( core/first B )', '( core/first A )'], 'is on two nets', 24],
  ['a missing semicolon', ['( 0 0 ) N ;', '( 0 0 ) N'], 'lacks its semicolon', 10],
  ['a missing end', ['END DESIGN', ''], 'cut short', 29],
  ['a repeated component', ['- __proto__', '- core/first'], 'two components named', 10],
])('refuses %s', async (_, edit, message, line) => {
  await expect(read(SMALL_DEF.replace(...edit))).rejects.toMatchObject({
    message: expect.stringContaining(message),
    position: { line },
  });
});

test.each([
  ['unknown-cell', ['nand2_1', 'nadn2_1']],
  ['unknown-pin', ['( core/first B )', '( core/first C )']],
])('lists an %s', async (kind, edit) => {
  expect((await read(SMALL_DEF.replace(...edit))).problems[0]).toMatchObject({ kind, position: { line: 9 } });
});
