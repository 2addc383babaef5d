// IHP's sg13g2 standard cells.
import type { Family } from './family';
import { andOrCell, clockGate, plainGate } from './naming-rules';

const ONE_OUTPUT = 'Q = state; clear = !RESET_B';
const BOTH_OUTPUTS = `${ONE_OUTPUT}; Q_N = !state`;
const FLOP = 'clock = CLK; data = D';
const SCAN_FLOP = 'clock = CLK; data = SCE ? SCD : D';
const HIGH_LATCH = 'open = GATE; data = D';
const LOW_LATCH = 'open = !GATE_N; data = D';

export const sg13g2: Family = {
  prefixes: ['sg13g2_'],
  separator: '_',
  powerPins: ['VDD', 'VSS'],
  outputsCome: 'first',
  rows: [
    ['a21o a21oi', '1 2', andOrCell],
    ['a22oi a221oi o21ai', '1', andOrCell],
    ['and2 and3 and4 nand2 nand2b or2 or3 or4 nor2 nor2b nor3 nor4', '1 2', plainGate],
    ['nand3 nand3b nand4', '1', plainGate],
    ['xor2', '1', 'X = A ^ B'],
    ['xnor2', '1', 'Y = !(A ^ B)'],
    ['mux2', '1 2', 'X = S ? A1 : A0'],
    ['mux4', '1', 'X = S1 ? (S0 ? A3 : A2) : (S0 ? A1 : A0)'],
    ['tiehi', '', 'L_HI = 1'],
    ['tielo', '', 'L_LO = 0'],

    ['buf', '1 2 4 8 16', 'X = A'],
    ['dlygate4sd1 dlygate4sd2 dlygate4sd3', '1', 'X = A'],
    ['inv', '1 2 4 8 16', 'Y = !A'],
    ['ebufn', '2 4 8', 'Z = A; drive = !TE_B'],
    ['einvn', '2 4 8', 'Z = !A; drive = !TE_B'],
    ['sighold', '', 'keeper; inputs = SH'],

    ['dfrbp', '1 2', `${BOTH_OUTPUTS}; ${FLOP}`],
    ['dfrbpq', '1 2', `${ONE_OUTPUT}; ${FLOP}`],
    ['sdfrbp', '1 2', `${BOTH_OUTPUTS}; ${SCAN_FLOP}`],
    ['sdfrbpq', '1 2', `${ONE_OUTPUT}; ${SCAN_FLOP}`],
    ['sdfbbp', '1', `${BOTH_OUTPUTS}; ${SCAN_FLOP}; preset = !SET_B; both = 1`],
    ['dlhq', '1', `Q = state; ${HIGH_LATCH}`],
    ['dlhr', '1', `${BOTH_OUTPUTS}; ${HIGH_LATCH}`],
    ['dlhrq', '1', `${ONE_OUTPUT}; ${HIGH_LATCH}`],
    ['dllr', '1', `${BOTH_OUTPUTS}; ${LOW_LATCH}`],
    ['dllrq', '1', `${ONE_OUTPUT}; ${LOW_LATCH}`],
    ['lgcp', '1', clockGate('GCLK', 'GATE')],
    ['slgcp', '1', `${clockGate('GCLK', 'GATE | SCE')}; inputs = GATE CLK SCE`],

    ['fill', '1 2 4 8', 'physical'],
    ['decap', '4 8', 'physical'],
    ['antennanp', '', 'physical; inputs = A'],
  ],
};
