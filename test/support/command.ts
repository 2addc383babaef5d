import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const builtCommand = path.resolve(import.meta.dirname, '../../out/main/unroll.cjs');

/** Runs the built command, under a cap on time and on the heap if one is given. */
export function runUnroll(args, { heapMegabytes = 2048, seconds = 60, cwd = undefined } = {}) {
  const options = { cwd, encoding: 'utf8', timeout: 1000 * seconds, maxBuffer: 1 << 30 } as const;
  return spawnSync(process.execPath, [`--max-old-space-size=${heapMegabytes}`, builtCommand, ...args], options);
}
