import type { NamedFlops, StateDiagram, Structure } from '../../analysis/registers/model';
import { stateDiagram } from '../../analysis/registers/state-diagram';
import { findStructure } from '../../analysis/registers/structure';
import type { CellId } from '../../netlist/netlist';
import type { Design } from '../../solve/query';

export const structureJob = ({ netlist, clocking, fixed }: Design & { fixed: NamedFlops[] }): Structure =>
  findStructure(netlist, clocking, fixed);

export const stateDiagramJob = ({ netlist, clocking, flops }: Design & { flops: CellId[] }): StateDiagram =>
  stateDiagram(netlist, clocking, flops);
