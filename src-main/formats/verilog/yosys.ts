import type { Tree } from '@yowasp/yosys';
import { runScript, type YosysResult } from '../yosys/run';

/** The name under which Yosys knows the text. */
export const YOSYS_FILE = 'design.sv';

/**
 * Only passes that keep x, leave flops without an initial value unknown, and keep every wire that the user named.
 * Cells stay word-wide: the JSON reader takes them apart.
 */
const script = (top: string, isSystemVerilog: boolean): string[] => [
  `read_verilog -defer -icells -nodisplay ${isSystemVerilog ? '-sv' : ''} ${YOSYS_FILE}`,
  `hierarchy -top \\${top}`,
  'proc -norom',
  'check',
  // Before anything that would take a z beside a constant for an x.
  'tribuf',
  'memory_collect',
  'memory_map -keepdc',
  // Words past a memory's end are x. Other modules are left alone, as this also turns their z into x.
  'setundef -undriven -undef w:$memory*',
  'setattr -set keep 1 w:* w:$* %d w:*$func$* %d',
  // All but the multiplexers that a z passes through.
  'opt_expr -keepdc * t:$tribuf %co*:+$mux,$pmux,$tribuf[A,B,Y] t:$tribuf %d c:* %i %d',
  'opt_merge -keepdc',
  'opt_clean',
  'wreduce -keepdc',
  'opt_clean',
];

export const runYosys = (files: Tree, top: string, isSystemVerilog: boolean): Promise<YosysResult> =>
  runScript(files, YOSYS_FILE, script(top, isSystemVerilog));
