// Runs Yosys as WebAssembly. It sees only the files that it is handed here, and writes only to memory.
import { setFlagsFromString } from 'node:v8';
import type { Tree } from '@yowasp/yosys';

/** Below this, Yosys is done before V8 has optimised it, and the process would only wait for that work to end. */
const SHORT_TEXT = 100_000;

export interface YosysResult {
  /** Absent if it failed. */
  json?: string;
  log: string;
}

/** `script` reads the file `source`, and what it leaves is written as JSON. */
export async function runScript(files: Tree, source: string, script: string[]): Promise<YosysResult> {
  const yosys = await import('@yowasp/yosys');
  const log: Buffer[] = [];
  const record = (bytes: Uint8Array | null): void => void (bytes && log.push(Buffer.from(bytes)));
  const commands = [...script, 'write_json design.json'].flatMap((command) => ['-p', command]);
  const skipsOptimising = !process.versions.electron && (files[source] as string).length < SHORT_TEXT;
  if (skipsOptimising) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  try {
    const written = (await yosys.runYosys(['-q', ...commands], files, {
      stdout: record,
      stderr: record,
      decodeASCII: false,
    })) as Tree;
    return { json: Buffer.from(written['design.json'] as Uint8Array).toString(), log: Buffer.concat(log).toString() };
  } catch (error) {
    // Yosys has no exceptions here, so bad input can also end in a trap.
    if (!(error instanceof yosys.Exit) && !/^(Runtime|Range)Error$/.test((error as Error).name)) throw error;
    return { log: Buffer.concat(log).toString() };
  } finally {
    if (skipsOptimising) setFlagsFromString('--wasm-tier-up --wasm-dynamic-tiering');
  }
}
