import { existsSync, realpathSync } from 'node:fs';
import { InputError } from '../../base/errors';

/** Writes a file that the user asked for, unless it is one of the command's own inputs. */
export async function writeOutput(file: string, data: string | Uint8Array, inputs: string[]): Promise<void> {
  if (existsSync(file) && inputs.some((input) => realpathSync(input) === realpathSync(file))) {
    throw new InputError('This file is an input of the command, and would be lost. Name another to write.', { file });
  }
  await (await import('../../base/write-file')).writeBytes(file, data);
}
