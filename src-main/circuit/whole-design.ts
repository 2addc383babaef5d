import type { Netlist } from '../netlist/netlist';
import { cellsOfType, storageOf } from '../netlist/storage';
import type { Circuit, Clocking } from './circuit';
import { encodeCycle } from './encode-cycle';
import { resetState } from './reset-state';

/**
 * Every register and output of a design, for exploring it. Unlike `buildCircuit` this refuses nothing: loops become
 * noise, and the outputs of unknown cells are undriven. No verdict may rest on it.
 */
export function wholeDesign(netlist: Netlist, clocking: Clocking): Circuit {
  const cells = cellsOfType(netlist, storageOf);
  const roots = netlist.ports.flatMap((port) => (port.direction === 'output' ? port.nets : []));
  return encodeCycle(netlist, clocking, { cells, initial: resetState(netlist, clocking).values, roots }).circuit;
}
