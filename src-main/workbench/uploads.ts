// Clears away the copies of files that a browser sent, once nothing leads back to them.
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { inStateFolder } from './places';

/** Another window may be using a newer copy that no file names yet. */
const LEAST_AGE_MS = 24 * 60 * 60 * 1000;

const pathsIn = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? (await readdir(folder)).map((name) => path.join(folder, name)) : [];

export async function pruneUploads(recentFiles: string[]): Promise<void> {
  let unnamed = await pathsIn(inStateFolder('uploads'));
  // A copy's folder is named by a digest, so a search for that finds its path even in work that is damaged.
  const spareThoseIn = (text: string): void => {
    unnamed = unnamed.filter((folder) => !text.includes(path.basename(folder)));
  };
  const isOld = async (folder: string): Promise<boolean> => Date.now() - (await stat(folder)).mtimeMs > LEAST_AGE_MS;
  spareThoseIn(recentFiles.join());
  for (const file of await pathsIn(inStateFolder('autosave')))
    if (unnamed.length > 0) spareThoseIn(await readFile(file, 'utf8'));
  for (const folder of unnamed) if (await isOld(folder)) await rm(folder, { recursive: true, force: true });
}
