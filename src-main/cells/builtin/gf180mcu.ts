// GlobalFoundries' gf180mcu standard cells, 7 and 9 tracks high. Their models list pins in no fixed order.
import type { Family } from './family';
import { clockGate, invertedIf, letter, majority, twoLevels } from './naming-rules';

function plainGate(name: string): string {
  const [, kind, width] = /^(\D+)(\d)$/.exec(name) as string[];
  const operator = kind.startsWith('x') ? ' ^ ' : kind.endsWith('or') ? ' | ' : ' & ';
  const tree = Array.from({ length: Number(width) }, (_, index) => `A${index + 1}`).join(operator);
  const isInverting = /^x?n/.test(kind);
  return `${isInverting ? 'ZN' : 'Z'} = ${invertedIf(isInverting, tree)}`;
}

/** A group of one has a pin without a number: aoi21 has A1, A2 and B. */
function andOrCell(name: string): string {
  const pin = (group: number, member: number, size: number): string => letter(group) + (size > 1 ? member + 1 : '');
  return `ZN = !(${twoLevels(name.slice(3), name.startsWith('aoi'), pin)})`;
}

/** [s]dff[n] or lat, then rn, sn or rsn for the controls. With both active, a flop clears and a latch sets. */
function storageCell(name: string): string {
  const [, scan, kind, reset, set] = /^(s?)(dffn?|lat)(r?)(s?)n?q$/.exec(name) as string[];
  const clauses = [
    'Q = state',
    { dff: 'clock = CLK', dffn: 'clock = !CLKN', lat: 'open = E' }[kind],
    scan ? 'data = SE ? SI : D' : 'data = D',
    reset && 'clear = !RN',
    set && 'preset = !SETN',
    reset && set && `both = ${kind === 'lat' ? 1 : 0}`,
  ];
  return clauses.filter(Boolean).join(';');
}

export const gf180mcu: Family = {
  prefixes: ['gf180mcu_fd_sc_mcu7t5v0__', 'gf180mcu_fd_sc_mcu9t5v0__'],
  separator: '_',
  powerPins: ['VDD', 'VSS', 'VNW', 'VPW'],
  rows: [
    ['and2 and3 and4 nand2 nand3 nand4 or2 or3 or4 nor2 nor3 nor4 xor2 xor3 xnor2 xnor3', '1 2 4', plainGate],
    ['aoi21 aoi22 aoi211 aoi221 aoi222 oai21 oai22 oai31 oai32 oai33 oai211 oai221 oai222', '1 2 4', andOrCell],
    ['mux2', '1 2 4', 'Z = S ? I1 : I0'],
    ['mux4', '1 2 4', 'Z = S1 ? (S0 ? I3 : I2) : (S0 ? I1 : I0)'],
    ['addh', '1 2 4', 'CO = A & B; S = A ^ B'],
    ['addf', '1 2 4', `CO = ${majority('A', 'B', 'CI')}; S = A ^ B ^ CI`],
    ['tieh', '', 'Z = 1'],
    ['tiel', '', 'ZN = 0'],

    ['buf clkbuf', '1 2 3 4 8 12 16 20', 'Z = I'],
    ['dlya dlyb dlyc dlyd', '1 2 4', 'Z = I'],
    ['inv clkinv', '1 2 3 4 8 12 16 20', 'ZN = !I'],
    ['bufz', '1 2 3 4 8 12 16', 'Z = I; drive = EN'],
    ['invz', '1 2 3 4 8 12 16', 'ZN = !I; drive = EN'],
    ['hold', '', 'keeper; inputs = Z'],

    ['dffq dffrnq dffsnq dffrsnq dffnq dffnrnq dffnsnq dffnrsnq', '1 2 4', storageCell],
    ['sdffq sdffrnq sdffsnq sdffrsnq latq latrnq latsnq latrsnq', '1 2 4', storageCell],
    ['icgtp', '1 2 4', clockGate('Q', 'E | TE')],
    ['icgtn', '1 2 4', 'Q = CLKN | !state; open = CLKN; data = E | TE'],

    ['fill', '1 2 4 8 16 32 64', 'physical'],
    ['fillcap', '4 8 16 32 64', 'physical'],
    ['filltie endcap', '', 'physical'],
    ['antenna', '', 'physical; inputs = I'],
  ],
};
