import path from 'node:path';
import { InputError } from '../base/errors';
import { readBytes } from '../base/read-file';
import { builtinLibrary } from '../cells/builtin';
import { type CellLibrary, type CellType, chainLibraries } from '../cells/cell-type';
import type { ReadRequest, ReadResult } from './format';
import { extensionsWith, type Format, formatOf, LIBERTY, VCD } from './table';

export interface LoadRequest extends Pick<ReadRequest, 'file' | 'top' | 'wantsLayout' | 'onProgress'> {
  /** Unsaved edits, which are read in place of the file. */
  text?: string;
  /** The file's contents, if the caller has read them. */
  bytes?: Buffer;
  /** Liberty files, Verilog cell definitions or a process description. */
  libs?: string[];
}

/** Plain data, so that it can pass between processes. */
export interface LoadedFile extends ReadResult {
  /** The format's name in the table. */
  format: string;
  /** The cells of the user's Liberty files. The built-in ones are in `builtinLibrary`. */
  libraryCells: CellType[];
}

export async function loadFile(request: LoadRequest): Promise<LoadedFile> {
  const { file, text, top, libs = [], wantsLayout, onProgress } = request;
  const bytes = text === undefined ? (request.bytes ?? readBytes(file)) : Buffer.from(text);
  const format = formatOf(file, bytes);
  if (!format?.reader) throw new InputError(whyNoDesign(format), { file });
  const { libraries, libraryCells, extraFiles } = await loadLibraries(libs, onProgress);
  const library = chainLibraries([...libraries, builtinLibrary]);
  onProgress?.(`Reading ${path.basename(file)}`);
  const read = await format.reader();
  const result = await read({ file, bytes, library, top, extraFiles, wantsLayout, onProgress });
  return { ...result, format: format.name, libraryCells };
}

function whyNoDesign(format: Format | undefined): string {
  if (format === LIBERTY)
    return 'This is a cell library, not a design. Open a netlist and add this as its library (--lib).';
  if (format === VCD) return 'This is a waveform, not a design. Open a design and replay this on it (sim --stimulus).';
  return `The format of this file is not known. Unroll opens ${extensionsWith('reader')}, plain or gzipped.`;
}

async function loadLibraries(
  files: string[],
  onProgress: LoadRequest['onProgress'],
): Promise<{ libraries: CellLibrary[]; libraryCells: CellType[]; extraFiles: string[] }> {
  const libraries = [];
  const extraFiles = [];
  for (const file of files) {
    const bytes = readBytes(file);
    if (formatOf(file, bytes) === LIBERTY) {
      onProgress?.(`Reading ${path.basename(file)}`);
      libraries.push((await import('./liberty/read')).readLiberty(file, bytes));
    } else extraFiles.push(file);
  }
  return { libraries, libraryCells: libraries.flatMap(({ cells }) => cells), extraFiles };
}
