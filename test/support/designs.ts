import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';

/** A design from a file, or from Verilog text. */
export async function designOf(source, overrides = {}) {
  const { netlist } = await loadFile(
    source.includes('endmodule') ? { file: 'test.v', text: source } : { file: source },
  );
  return { netlist, clocking: findClocking(netlist, overrides) };
}

/** A signal's nets, left to right. */
export const netsNamed = (netlist, name) => netlist.signals.find((signal) => signal.name === name).nets;
