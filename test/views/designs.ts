import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';

export const designOf = (netlist) => ({ netlist, clocking: findClocking(netlist, {}) });

export const readDesign = async (text) => designOf((await loadFile({ file: 'design.v', text })).netlist);

export const netsNamed = ({ netlist }, ...names) => names.map((name) => netlist.netNames.indexOf(name));

export const cellsNamed = ({ netlist }, ...names) => names.map((name) => netlist.cellNames.indexOf(name));
