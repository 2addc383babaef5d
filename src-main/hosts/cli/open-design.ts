import { readBytes } from '../../base/read-file';
import { findClocking, type FoundClocking } from '../../circuit/clocking';
import { type LoadedFile, loadFile } from '../../formats/load';
import type { CommonOptions } from './options';
import { expectLongWork, showProgress } from './progress';

const LARGE_FILE_BYTES = 20_000_000;

/** Reads a file as the common options say. */
export function loadDesign(file: string, { top, lib }: CommonOptions, bytes = readBytes(file)): Promise<LoadedFile> {
  if (bytes.length > LARGE_FILE_BYTES) expectLongWork();
  return loadFile({ file, bytes, top, libs: lib, onProgress: showProgress });
}

/** The same with its clock and reset: a `Design` that the solver takes. */
export async function openDesign(
  file: string,
  options: CommonOptions,
  bytes?: Buffer,
): Promise<LoadedFile & { clocking: FoundClocking }> {
  const loaded = await loadDesign(file, options, bytes);
  return { ...loaded, clocking: findClocking(loaded.netlist, { clock: options.clock, reset: options.reset }) };
}
