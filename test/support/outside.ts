// Material and tools from outside the project. Tests skip visibly without them, but never in CI.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const sharedFolder = path.resolve(import.meta.dirname, '../../../shared');

export const shared = (...parts) => path.join(sharedFolder, ...parts);

export const lacksShared = !process.env.CI && !existsSync(sharedFolder);

/** For `skipIf`: true when the shared material or one of the programs is missing. */
export const lacks = (...programs) =>
  lacksShared || (!process.env.CI && programs.some((program) => spawnSync('which', [program]).status !== 0));
