import { type CellLibrary, chainLibraries } from '../../cells/cell-type';
import { isProcessFile, type ReadRequest } from '../format';
import { yosysGates } from '../yosys/gates';

/** Yosys's own cells, those that the user defined in Verilog, and then the rest. */
export async function widenedLibrary({ library, extraFiles }: ReadRequest): Promise<CellLibrary> {
  const files = extraFiles.filter((file) => !isProcessFile(file));
  if (files.length === 0) return chainLibraries([yosysGates, library]);
  const { verilogLibrary } = await import('../verilog/library');
  return chainLibraries([yosysGates, verilogLibrary(files, library), library]);
}
