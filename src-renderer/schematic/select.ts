import type { NetId } from '../../src-main/netlist/netlist';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import type { PlacedPart } from './scene';

/** An open pin has no net, and a frame has nets of its own inside flops with enables. */
const isInDesign = (net: NetId): boolean => shared.design?.netNames[net] !== undefined;

export function selectNet(net: NetId, origin: string): void {
  if (isInDesign(net)) selection.select({ nets: [net], origin });
}

export function selectPart({ cell, shape, inputs, outputs }: PlacedPart, origin: string): void {
  const pins = shape.kind === 'flag' ? [...outputs, ...inputs] : outputs;
  const nets = pins.map(({ net }) => net).filter(isInDesign);
  selection.select({ nets, cells: cell === undefined ? [] : [cell], origin });
}

export const isPartOf = ({ cell, outputs, inputs, shape }: PlacedPart, nets: readonly NetId[], cells: readonly number[]): boolean =>
  cells.length > 0
    ? cell !== undefined && cells.includes(cell)
    : [...outputs, ...(shape.kind === 'flag' ? inputs : [])].some(({ net }) => nets.includes(net));
