import { builtinLibrary } from '../../cells/builtin';
import { readVerilog } from '../../formats/verilog/read';
import { writeVerilog } from '../../formats/verilog/write';
import type { Netlist } from '../../netlist/netlist';
import type { Listing } from '../source/listing';

/** The design as Verilog, and the same read back so that the editor can find things in it. */
export async function generateVerilogJob(design: Netlist): Promise<Listing & { text: string }> {
  const [file, text] = ['generated.v', writeVerilog(design)];
  const { netlist } = await readVerilog({ file, bytes: Buffer.from(text), library: builtinLibrary, extraFiles: [] });
  return { file, text, netlist };
}
