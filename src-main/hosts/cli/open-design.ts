import { findClocking, type FoundClocking } from '../../circuit/clocking';
import { type LoadedFile, loadFile } from '../../formats/load';
import type { CommonOptions } from './options';
import { showProgress } from './progress';

/** Reads a file as the common options say. */
export const loadDesign = (file: string, { top, lib }: CommonOptions): Promise<LoadedFile> =>
  loadFile({ file, top, libs: lib, onProgress: showProgress });

/** The same with its clock and reset: a `Design` that the solver takes. */
export async function openDesign(
  file: string,
  options: CommonOptions,
): Promise<LoadedFile & { clocking: FoundClocking }> {
  const loaded = await loadDesign(file, options);
  return { ...loaded, clocking: findClocking(loaded.netlist, { clock: options.clock, reset: options.reset }) };
}
