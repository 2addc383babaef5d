// Oklahoma State University's cells, which Qflow maps to: osu018, osu035 and osu050.
import type { Family } from './family';
import { majority } from './naming-rules';

export const osu: Family = {
  prefixes: [''],
  separator: 'X',
  powerPins: ['vdd', 'gnd'],
  outputsCome: 'last',
  rows: [
    ['AND2', '1 2', 'Y = A & B'],
    ['OR2', '1 2', 'Y = A | B'],
    ['NAND2', '1', 'Y = !(A & B)'],
    ['NAND3', '1', 'Y = !(A & B & C)'],
    ['NOR2', '1', 'Y = !(A | B)'],
    ['NOR3', '1', 'Y = !(A | B | C)'],
    ['XOR2', '1', 'Y = A ^ B'],
    ['XNOR2', '1', 'Y = !(A ^ B)'],
    ['AOI21', '1', 'Y = !((A & B) | C)'],
    ['AOI22', '1', 'Y = !((A & B) | (C & D))'],
    ['OAI21', '1', 'Y = !((A | B) & C)'],
    ['OAI22', '1', 'Y = !((A | B) & (C | D))'],
    ['MUX2', '1', 'Y = !(S ? A : B)'],
    ['HA', '1', 'YC = A & B; YS = A ^ B'],
    ['FA', '1', `YC = ${majority('A', 'B', 'C')}; YS = A ^ B ^ C`],

    ['BUF', '2 4', 'Y = A'],
    ['CLKBUF1 CLKBUF2 CLKBUF3', '', 'Y = A'],
    ['INV', '1 2 4 8', 'Y = !A'],
    ['TBUF', '1 2', 'Y = !A; drive = EN'],

    ['DFFPOS', '1', 'Q = state; clock = CLK; data = D'],
    ['DFFNEG', '1', 'Q = state; clock = !CLK; data = D'],
    ['DFFSR', '', 'Q = state; clock = CLK; data = D; clear = !R; preset = !S; both = 0'],
    ['LATCH', '', 'Q = state; open = CLK; data = D'],

    ['PADINC', '', 'DI = YPAD'],
    ['PADOUT', '', 'YPAD = DO'],
    ['FILL PADFC PADNC PADGND PADVDD', '', 'physical'],
  ],
};
