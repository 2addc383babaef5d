// SkyWater's sky130 standard cells. The families share their naming rules, and so this table.
import type { Family } from './family';
import { andOrCell, clockGate, majority, plainGate } from './naming-rules';

/**
 * [s][e]d(f|l)(x|r|s|b)(t|b)(p|n): scan, enable, flop or latch; no control, reset, set or both;
 * the true output or both; positive or negative clock.
 */
function storageCell(name: string): string {
  const [, scan, enable, kind, control, outputs, edge] = /^(s?)(e?)d(.)(.)(.)(.)$/.exec(name) as string[];
  const clock = (kind === 'f' ? 'CLK' : 'GATE') + (edge === 'n' ? '_N' : '');
  const dataPins = `D${enable && ' DE'}${scan && ' SCD SCE'}`;
  const loaded = enable ? '(DE ? D : state)' : 'D';
  const controlPins = { r: ['RESET_B'], s: ['SET_B'], b: ['SET_B', 'RESET_B'] }[control] ?? [];
  let inputs = [clock, dataPins, ...controlPins];
  if (control === 'b') inputs = [dataPins, clock, ...controlPins];
  if (kind === 'l') inputs = [...controlPins, dataPins, clock];
  return [
    outputs === 'b' ? 'Q = state; Q_N = !state' : 'Q = state',
    `${kind === 'f' ? 'clock' : 'open'} = ${edge === 'n' ? '!' : ''}${clock}`,
    `data = ${scan ? `SCE ? SCD : ${loaded}` : loaded}`,
    ...controlPins.map((pin) => (pin === 'SET_B' ? 'preset = !SET_B' : 'clear = !RESET_B')),
    ...(control === 'b' ? ['both = 1'] : []),
    `inputs = ${inputs.join(' ')}`,
  ].join(';');
}

const BUFFER = 'X = A';
const INVERTER = 'Y = !A';
const ISOLATING_BUFFER = 'X = A & !SLEEP; inputs = SLEEP A';

export const sky130: Family = {
  prefixes: ['fd_sc_hd', 'ef_sc_hd', 'fd_sc_hs', 'fd_sc_ms', 'fd_sc_ls', 'fd_sc_lp', 'fd_sc_hdll'].map(
    (library) => `sky130_${library}__`,
  ),
  separator: '_',
  powerPins: ['VPWR', 'VGND', 'VPB', 'VNB', 'KAPWR', 'LOWLVPWR', 'VPWRIN'],
  outputsCome: 'first',
  rows: [
    ['a21o a21oi a21bo a22o a22oi a31o a31oi a32o a32oi a41o a41oi', '1 2 4', andOrCell],
    ['a211o a211oi a221o a221oi a311o a311oi a2111o', '1 2 4', andOrCell],
    ['o21a o21ba o21bai o22a o22ai o31a o31ai o32a o32ai o41a o41ai', '1 2 4', andOrCell],
    ['o211a o211ai o221a o221ai o311a o2111a o2111ai', '1 2 4', andOrCell],
    ['a21boi a2111oi o21ai o311ai', '0 1 2 4', andOrCell],
    ['a222oi', '1', andOrCell],
    ['a2bb2o', '1 2 4', 'X = (!A1_N & !A2_N) | (B1 & B2)'],
    ['a2bb2oi', '1 2 4', 'Y = !((!A1_N & !A2_N) | (B1 & B2))'],
    ['o2bb2a', '1 2 4', 'X = (!A1_N | !A2_N) & (B1 | B2)'],
    ['o2bb2ai', '1 2 4', 'Y = !((!A1_N | !A2_N) & (B1 | B2))'],

    ['and2 or2', '0 1 2 4', plainGate],
    ['nand2 nor2', '1 2 4 8', plainGate],
    ['and2b and3 and3b and4 and4b and4bb nand2b nand3 nand3b nand4 nand4b nand4bb', '1 2 4', plainGate],
    ['or2b or3 or3b or4 or4b or4bb nor2b nor3 nor3b nor4 nor4b nor4bb', '1 2 4', plainGate],
    ['xor2', '1 2 4', 'X = A ^ B'],
    ['xor3', '1 2 4', 'X = A ^ B ^ C'],
    ['xnor2', '1 2 4', 'Y = !(A ^ B)'],
    ['xnor3', '1 2 4', 'X = !(A ^ B ^ C)'],
    ['mux2', '1 2 4 8', 'X = S ? A1 : A0'],
    ['mux2i', '1 2 4', 'Y = !(S ? A1 : A0)'],
    ['mux4', '1 2 4', 'X = S1 ? (S0 ? A3 : A2) : (S0 ? A1 : A0)'],
    ['maj3', '1 2 4', `X = ${majority('A', 'B', 'C')}`],
    ['ha', '1 2 4', 'COUT = A & B; SUM = A ^ B'],
    ['fa', '1 2 4', `COUT = ${majority('A', 'B', 'CIN')}; SUM = A ^ B ^ CIN`],
    ['fah', '1', `COUT = ${majority('A', 'B', 'CI')}; SUM = A ^ B ^ CI`],
    ['fahcin', '1', `COUT = ${majority('A', 'B', '!CIN')}; SUM = A ^ B ^ !CIN`],
    ['fahcon', '1', `COUT_N = !(${majority('A', 'B', 'CI')}); SUM = A ^ B ^ CI`],
    ['conb', '1', 'HI = 1; LO = 0'],
    ['macro_sparecell', '', 'LO = 0'],

    ['buf', '1 2 4 6 8 12 16', BUFFER],
    ['clkbuf lpflow_clkbufkapwr', '1 2 4 8 16', BUFFER],
    ['bufbuf', '8 16', BUFFER],
    ['clkdlybuf4s15 clkdlybuf4s18 clkdlybuf4s25 clkdlybuf4s50', '1 2', BUFFER],
    ['dlygate4sd1 dlygate4sd2 dlygate4sd3 dlymetal6s2s dlymetal6s4s dlymetal6s6s', '1', BUFFER],
    ['probe_p probec_p', '8', BUFFER],
    ['inv', '1 2 4 6 8 12 16', INVERTER],
    ['clkinv lpflow_clkinvkapwr', '1 2 4 8 16', INVERTER],
    ['bufinv', '8 16', INVERTER],
    ['clkinvlp', '2 4', INVERTER],
    ['ebufn', '1 2 4 8', 'Z = A; drive = !TE_B'],
    ['einvn', '0 1 2 4 8', 'Z = !A; drive = !TE_B'],
    ['einvp', '1 2 4 8', 'Z = !A; drive = TE'],

    ['dfxtp dfrtp dfstp sdfxtp sdfrtp sdfstp sedfxtp dlxtn dlrtn dlrtp', '1 2 4', storageCell],
    ['dfxbp dfrbp dfsbp dfbbn sdfxbp sdfrbp sdfsbp sdfbbn sedfxbp dlxbn dlrbn dlrbp', '1 2', storageCell],
    ['dfrtn dfbbp edfxtp edfxbp sdfrtn sdfbbp dlxtp dlxbp', '1', storageCell],
    ['dlclkp', '1 2 4', `${clockGate('GCLK', 'GATE')}; inputs = GATE CLK`],
    ['sdlclkp', '1 2 4', `${clockGate('GCLK', 'GATE | SCE')}; inputs = SCE GATE CLK`],

    ['lpflow_inputiso0n', '1', 'X = A & SLEEP_B'],
    ['lpflow_inputiso0p', '1', 'X = A & !SLEEP'],
    ['lpflow_inputiso1n', '1', 'X = A | !SLEEP_B'],
    ['lpflow_inputiso1p', '1', 'X = A | SLEEP'],
    ['lpflow_inputisolatch', '1', 'Q = state; open = SLEEP_B; data = D'],
    ['lpflow_isobufsrc', '1 2 4 8 16', ISOLATING_BUFFER],
    ['lpflow_isobufsrckapwr', '16', ISOLATING_BUFFER],
    ['lpflow_lsbuf_lh_hl_isowell_tap lpflow_lsbuf_lh_isowell_tap', '1 2 4', BUFFER],
    ['lpflow_lsbuf_lh_isowell', '4', BUFFER],

    ['fill', '1 2 4 8', 'physical'],
    ['decap lpflow_decapkapwr', '3 4 6 8 12', 'physical'],
    ['tap', '1 2', 'physical'],
    ['tapvgnd tapvgnd2 tapvpwrvgnd', '1', 'physical'],
    ['diode', '2', 'physical; inputs = DIODE'],
    ['lpflow_bleeder', '1', 'physical; inputs = SHORT'],
  ],
  extraRows: [
    ['decap_20 decap_40 decap_60 decap_80 newfill fill_diode tapmet1 tapvgndnovpb', '', 'physical'],
    ['fakediode', '', 'physical; inputs = DIODE'],
  ],
};
