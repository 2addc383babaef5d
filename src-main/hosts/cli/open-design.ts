import { readBytes } from '../../base/read-file';
import { findClocking, type FoundClocking } from '../../circuit/clocking';
import { type LoadedFile, loadFile } from '../../formats/load';
import type { Design } from '../../solve/query';
import type { CommonOptions } from './options';
import { expectLongWork, showProgress } from './progress';

const LARGE_FILE_BYTES = 20_000_000;

type NamedFile = LoadedFile & Pick<Design, 'userSignals'>;

/** Reads a file as the common options say. */
export async function loadDesign(
  file: string,
  { top, lib, names }: CommonOptions,
  bytes = readBytes(file),
): Promise<NamedFile> {
  if (bytes.length > LARGE_FILE_BYTES) expectLongWork();
  const loaded = await loadFile({ file, bytes, top, libs: lib, onProgress: showProgress });
  if (names === undefined) return loaded;
  return { ...loaded, userSignals: (await import('./project-names')).namesInProject(names, loaded.netlist) };
}

/** The same with its clock and reset: a `Design` that the solver takes. */
export async function openDesign(
  file: string,
  options: CommonOptions,
  bytes?: Buffer,
): Promise<NamedFile & { clocking: FoundClocking }> {
  const loaded = await loadDesign(file, options, bytes);
  return { ...loaded, clocking: findClocking(loaded.netlist, { clock: options.clock, reset: options.reset }) };
}
