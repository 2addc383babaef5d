import { NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId } from '../netlist/netlist';
import type { Master } from './masters';
import type { Process } from './process';
import type { Wiring } from './wiring';

/** Flags, as a shorted net is both. */
export const POWER = 1;
export const GROUND = 2;

const USUAL_NAMES = /^[ad]?(v[ad]?(dd|ss|cc|ee|pwr|gnd)|gnd)(_?(a|d|io|core))?\d*!?$/i;

const supplyOfName = (name: string, { power, ground }: Process): number =>
  (power.includes(name) ? POWER : 0) | (ground.includes(name) ? GROUND : 0);

export const constantOf = (supply: number): NetId =>
  supply === POWER ? NET_ONE : supply === GROUND ? NET_ZERO : NET_UNKNOWN;

/** For a file that does not say which nets are supplies. */
export const supplyByUsualName = (name: string): number =>
  !USUAL_NAMES.test(name) ? 0 : /ss|gnd|ee/i.test(name) ? GROUND : POWER;

export const isSupplyName = (name: string, process: Process): boolean =>
  supplyOfName(name, process) !== 0 || USUAL_NAMES.test(name);

/** By root node: which supply pins of cells it reaches. What the chip calls the net does not matter. */
export function findSupplies({ board, connections, instances }: Wiring, process: Process): Uint8Array {
  const supplies = new Uint8Array(board.nodeCount);
  const supplyPins = new Map<Master, { node: number; supply: number }[]>();
  for (const { master, firstNode } of instances) {
    let pins = supplyPins.get(master);
    if (!pins) {
      pins = [...master.pins].map(([name, node]) => ({ node, supply: supplyOfName(name, process) }));
      supplyPins.set(master, (pins = pins.filter(({ supply }) => supply !== 0)));
    }
    for (const { node, supply } of pins) supplies[connections.rootOf(firstNode + node)] |= supply;
  }
  return supplies;
}
