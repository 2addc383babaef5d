// The files that the user has chosen: on the command line, in a dialog, by a drop, or on an earlier day.
// The page can name no others, either to read or to write.
import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../base/errors';
import { writeBytes } from '../base/write-file';
import type { Desktop } from './host';
import { inPackage, inStateFolder } from './places';

export const digest = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 16);

const isInside = (folder: string, file: string): boolean => path.resolve(file).startsWith(folder + path.sep);

/** True of the copy that is kept of a file that a browser sent. */
export const isUpload = (file: string): boolean => isInside(inStateFolder('uploads'), file);

export const isBundled = (file: string): boolean => isInside(inPackage('resources'), file);

export async function writeStateFile(file: string, data: string | Uint8Array): Promise<void> {
  // If the folder cannot be made, the write says why.
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 }).catch(() => undefined);
  await writeBytes(file, data);
}

/** A function where the contents depend on where they are saved. */
type Contents = string | Uint8Array | ((file: string) => string | Uint8Array);

const contentsFor = (file: string, contents: Contents): string | Uint8Array =>
  typeof contents === 'function' ? contents(file) : contents;

export interface SavedFile {
  name: string;
  /** Absent after a download. */
  file?: string;
}

export class ChosenFiles {
  private readonly chosen = new Set<string>();

  constructor(
    private readonly desktop: Desktop | undefined,
    private readonly download: (name: string, bytes: Uint8Array) => void,
  ) {}

  /** Only for paths that come from the user by way of the host. */
  choose(file: string): string {
    const whole = path.resolve(file);
    this.chosen.delete(whole);
    this.chosen.add(whole);
    return whole;
  }

  /** Gives back a path that the page sent, if the user chose it. */
  check(file: string): string {
    if (!this.chosen.has(file)) throw new InputError('This file was not chosen. Use Open to choose it.', { file });
    return file;
  }

  /** The latest first. */
  chosenWithName(name: string): string[] {
    return [...this.chosen].filter((file) => path.basename(file) === name).reverse();
  }

  /** The same bytes under the same name get the same path, so earlier work on them is found again. */
  async upload(name: string, bytes: Uint8Array): Promise<string> {
    const file = inStateFolder('uploads', digest(bytes), path.basename(name));
    await writeStateFile(file, bytes);
    return this.choose(file);
  }

  /** Asks where to save, or has the browser download. Undefined if the user cancels. */
  async saveAs(suggestion: string, contents: Contents): Promise<SavedFile | undefined> {
    const name = path.basename(suggestion);
    if (!this.desktop) {
      const plainName = name.replace(/\.gz$/i, '');
      this.download(plainName, Buffer.from(contentsFor(suggestion, contents)));
      return { name: plainName };
    }
    const file = await this.desktop.chooseSaveFile(isBundled(suggestion) || isUpload(suggestion) ? name : suggestion);
    return file === undefined ? undefined : this.write(this.choose(file), contents);
  }

  /** Saves in place if the user chose this very file. For an example, an upload or a file that a project named, asks. */
  save(file: string, contents: Contents): Promise<SavedFile | undefined> {
    const isUsers = this.chosen.has(file) && !isBundled(file) && !isUpload(file);
    return isUsers ? this.write(file, contents) : this.saveAs(file, contents);
  }

  private async write(file: string, contents: Contents): Promise<SavedFile> {
    await writeBytes(file, contentsFor(file, contents));
    return { name: path.basename(file), file };
  }
}
