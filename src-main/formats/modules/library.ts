import { type CellLibrary, chainLibraries } from '../../cells/cell-type';
import type { ReadRequest } from '../format';
import { yosysGates } from '../yosys/gates';

/** Yosys's own cells, those that the user defined in Verilog, and then the rest. */
export async function widenedLibrary({ library, extraFiles }: ReadRequest): Promise<CellLibrary> {
  if (extraFiles.length === 0) return chainLibraries([yosysGates, library]);
  const { verilogLibrary } = await import('../verilog/library');
  return chainLibraries([yosysGates, verilogLibrary(extraFiles, library), library]);
}
