import type { NetId } from '../../src-main/netlist/netlist';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import type { PlacedPart, PlacedPin, Scene } from './scene';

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

/** The selected cell, or the flag at which the selected net ends, or else its driver. */
export function selectedPartIn(scene: Scene | undefined): PlacedPart | undefined {
  const { cells, nets } = selection.current;
  const parts = scene?.parts ?? [];
  if (cells.length > 0) return parts.find(({ cell }) => cell === cells[0]);
  const isOn = (pins: PlacedPin[]): boolean => pins.some(({ net }) => net === nets[0]);
  return (
    parts.find(({ shape, inputs }) => shape.kind === 'flag' && isOn(inputs)) ??
    parts.find(({ outputs }) => isOn(outputs))
  );
}
