import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBytes, toText } from '../../src-main/base/read-file';
import { fullName } from '../../src-main/formats/vcd/model';
import { readVcd } from '../../src-main/formats/vcd/read';
import { writeVcd } from '../../src-main/formats/vcd/write';
import { declaredName } from '../../src-main/netlist/netlist';
import { lacksShared, shared } from '../support/outside';
import { VCD } from './samples';
import { refusal } from './support';

const vcdOf = (text) => readVcd('a.vcd', Buffer.from(text));

const changesOf = ({ signals }) =>
  signals.map(
    (signal) =>
      `${declaredName({ ...signal, name: fullName(signal) })} ${signal.values.map((value, index) => `${value}@${signal.times[index]}`).join(' ')}`,
  );

test.each([VCD, `\ufeff${VCD.replaceAll('\n', '\r\n')}`])(
  'reads repeated scopes, single bits, and short and long values',
  (text) => {
    const vcd = vcdOf(text);
    expect(vcd).toMatchObject({ timescale: '10 ps', endTime: 20, isCutShort: false });
    expect(changesOf(vcd)).toEqual([
      'bench.clk x@0 1@5',
      'bench.count[1:-2] xxxx@0 0001@5 0101@10',
      'bench.bits[1:0] z0@0 10@5 11@10',
      'bench.level 0.5@0',
      'bench.state IDLE@0',
      'bench.inner.odd[name][3:0] xxxx@0 0001@5 0101@10',
    ]);
  },
);

test.each(['b10', '#', '#2', '1'])('keeps what came before a last word that is cut off at %s', (end) => {
  expect(vcdOf(VCD + end)).toEqual({ ...vcdOf(VCD), isCutShort: true });
});

test.each([
  [`${VCD}1?\n`, /^a.vcd:28:1: No \$var declares the code \?/],
  [`${VCD}#3\n`, /^a.vcd:28:1: Time runs backwards/],
  [`${VCD}b12 "\n`, /^a.vcd:28:1: This value is not binary/],
  ['$scope module a $end\n$var wire 1 !', /^a.vcd:2:\d+: .* cut short/],
  ['$var wire wide ! a $end', /^a.vcd:1:1: Expected "\$var/],
])('refuses a fault with its place', async (text, message) => {
  expect(await refusal(() => vcdOf(text))).toMatch(message);
});

test('odd names and many signals come back as they were written', () => {
  const odd = ['$end', 'a $end b', 'two\nlines', '<img src=x>', '"', '__proto__', '\\u0041', 'é.x', 'r[3]', 'm[1:0]'];
  const names = [...odd, ...Array.from({ length: 200 }, (_, index) => `n${index}`)];
  const signals = names.map((name, index) => ({ name, valueAt: (step) => '01xz'[(index + step) % 4] }));
  const bus = { name: 'bus', range: { left: 0, right: 2 }, valueAt: (step) => ['0x1', '0x1', '110'][step] };
  const dump = {
    scope: '$upscope $end',
    timescale: '1 ns',
    comment: 'the $end',
    signals: [...signals, bus],
    stepCount: 3,
    timeAt: (step) => 5 * step,
  };
  const vcd = vcdOf(writeVcd(dump));
  expect(vcd.endTime).toBe(15);
  expect(vcd.signals.map(({ scope, name, values }) => [scope, name, values]).slice(0, -1)).toEqual(
    signals.map(({ name, valueAt }) => [['$upscope $end'], name, [0, 1, 2].map(valueAt)]),
  );
  expect(vcd.signals.at(-1)).toMatchObject({ range: bus.range, times: [0, 10], values: ['0x1', '110'] });
});

test.skipIf(lacksShared)('the files of ten tools open with every declared bit', () => {
  const names = readdirSync(shared('corpus/vcd')).filter((name) => name.endsWith('.vcd'));
  expect(names).toHaveLength(10);
  for (const name of names) {
    const bytes = readBytes(shared('corpus/vcd', name));
    const { signals, isCutShort } = readVcd(name, bytes);
    const declared = [...toText(bytes).matchAll(/\$var\s+\w+\s+(\d+)/g)].reduce(
      (sum, [, width]) => sum + Math.max(1, Number(width)),
      0,
    );
    expect(
      signals.reduce((sum, { width }) => sum + width, 0),
      name,
    ).toBe(declared);
    expect(isCutShort).toBe(false);
    const misfits = signals.filter(
      ({ kind, width, values }) =>
        kind === 'bits' && values.some((value) => value.length !== width || /[^01xz]/.test(value)),
    );
    expect(misfits.map(fullName), name).toEqual([]);
  }
});
