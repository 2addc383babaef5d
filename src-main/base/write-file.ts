import { statSync, writeFileSync } from 'node:fs';
import { access, constants, open, realpath, rename, rm } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { InputError } from './errors';

const CAUSES: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your disk quota is used up.',
  EFBIG: 'The file would be larger than the system allows.',
  EACCES: 'You have no permission to write here.',
  EROFS: 'This disk is read-only.',
  ENOENT: 'Its folder does not exist.',
  EISDIR: 'This is a folder, not a file.',
};

let temporaryCount = 0;

/** The libraries for this write once and ignore a short count, so on a full disk they put half a file in place. */
async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old) await access(file, constants.W_OK);
  const target = old ? await realpath(file) : file;
  const temporary = `${target}.${process.pid}-${temporaryCount++}.tmp`;
  const handle = await open(temporary, 'wx');
  try {
    try {
      if (old) await handle.chmod(old.mode);
      await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Leaves either the old contents or the new, whatever happens on the way. A name that ends in .gz is packed. */
export async function writeBytes(file: string, data: string | Uint8Array): Promise<void> {
  const isPacked = data[0] === 0x1f && data[1] === 0x8b;
  const bytes = /\.gz$/i.test(file) && !isPacked ? gzipSync(data) : Buffer.from(data);
  try {
    // A pipe or device cannot be replaced, only written to.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, bytes);
    else await replaceFile(file, bytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`Could not save. ${CAUSES[code] ?? message} Nothing was changed.`, { file });
  }
}
