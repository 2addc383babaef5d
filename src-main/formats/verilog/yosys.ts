// Runs Yosys as WebAssembly. It sees only the files that it is handed here, and writes only to memory.
import { setFlagsFromString } from 'node:v8';
import type { Tree } from '@yowasp/yosys';

/** The name under which Yosys knows the text. */
export const YOSYS_FILE = 'design.sv';

/** Below this, Yosys is done before V8 has optimised it, and the process would only wait for that work to end. */
const SHORT_TEXT = 100_000;

export interface YosysResult {
  /** Absent if it failed. */
  json?: string;
  log: string;
}

/**
 * Only passes that keep x, leave flops without an initial value unknown, and keep every wire that the user named.
 * Cells stay word-wide: the JSON reader takes them apart.
 */
const script = (top: string, isSystemVerilog: boolean): string[] => [
  `read_verilog -nopp -defer -icells -nodisplay ${isSystemVerilog ? '-sv' : ''} ${YOSYS_FILE}`,
  `hierarchy -top \\${top}`,
  'proc -norom',
  'check',
  'memory_collect',
  'memory_map -keepdc',
  'setundef -undriven -undef w:$*',
  'setattr -set keep 1 w:* w:$* %d',
  'opt_expr -keepdc',
  'opt_merge -keepdc',
  'opt_clean',
  'wreduce -keepdc',
  'opt_clean',
  'write_json design.json',
];

export async function runYosys(files: Tree, top: string, isSystemVerilog: boolean): Promise<YosysResult> {
  const yosys = await import('@yowasp/yosys');
  const log: Buffer[] = [];
  const record = (bytes: Uint8Array | null): void => void (bytes && log.push(Buffer.from(bytes)));
  const commands = script(top, isSystemVerilog).flatMap((command) => ['-p', command]);
  const skipsOptimising = !process.versions.electron && (files[YOSYS_FILE] as string).length < SHORT_TEXT;
  if (skipsOptimising) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  try {
    const written = (await yosys.runYosys(['-q', ...commands], files, { stdout: record, stderr: record, decodeASCII: false })) as Tree;
    return { json: Buffer.from(written['design.json'] as Uint8Array).toString(), log: Buffer.concat(log).toString() };
  } catch (error) {
    // Yosys has no exceptions here, so bad input can also end in a trap.
    if (!(error instanceof yosys.Exit) && !/^(Runtime|Range)Error$/.test((error as Error).name)) throw error;
    return { log: Buffer.concat(log).toString() };
  } finally {
    if (skipsOptimising) setFlagsFromString('--wasm-tier-up --wasm-dynamic-tiering');
  }
}
