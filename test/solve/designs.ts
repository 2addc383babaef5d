import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';

export async function open(file, text?, overrides?) {
  const { netlist } = await loadFile({ file, text });
  return { netlist, clocking: findClocking(netlist, overrides) };
}

export const fromVerilog = (text, overrides?) => open('design.v', text, overrides);

/** One input's bits in a solution, with `-` for don't-care. */
export function bitsOf({ netlist, clocking }, { stimulus }, name) {
  const place = clocking.freeInputs.findIndex((net) => netlist.netNames[net] === name);
  const at = (cycle) => cycle * clocking.freeInputs.length + place;
  return Array.from({ length: stimulus.cycleCount }, (_, cycle) =>
    stimulus.dontCare[at(cycle)] ? '-' : stimulus.inputs[at(cycle)],
  ).join('');
}
