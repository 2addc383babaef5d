import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { InputError } from './errors';
import { checkLimit, LIMITS } from './limits';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
  Z_BUF_ERROR: 'The compressed file is cut short.',
  Z_DATA_ERROR: 'The compressed file is damaged.',
};

/** The file's bytes, unpacked if it is gzip. */
export function readBytes(file: string): Buffer {
  try {
    checkLimit('fileBytes', statSync(file).size, { file });
    const bytes = readFileSync(file);
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return isGzip ? gunzipSync(bytes, { maxOutputLength: LIMITS.unpackedBytes.most, chunkSize: 1 << 20 }) : bytes;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') checkLimit('unpackedBytes', Infinity, { file });
    throw new InputError(CAUSES[code] ?? message, { file });
  }
}

export function toText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
