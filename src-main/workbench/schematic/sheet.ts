// Which cells a schematic shows: the near part of a cone, and what growing or folding at a pin makes of it.
import { variablesOf } from '../../cells/expression';
import { type CellId, inputNets, type NetId, typeOf } from '../../netlist/netlist';
import type { Sheet } from './drawing';
import type { Direction, Wiring } from './wiring';

/** Past this, layout takes seconds and the picture is no help. */
export const MOST_CELLS = 500;

export interface Reach {
  direction: Direction;
  throughFlops: boolean;
}

/** Clock and reset trees are in every cone and explain none, so they are followed only where logic drives them. */
function onwardNets(wiring: Wiring, cell: CellId, direction: Direction): NetId[] {
  const { storage, inputs } = typeOf(wiring.netlist, cell);
  if (!storage || direction === 'fanout') return wiring.netsOf(cell, direction);
  const dataPins = variablesOf(storage.data);
  return Array.from(inputNets(wiring.netlist, cell)).filter(
    (net, pin) => dataPins.includes(inputs[pin]) || wiring.comesFromLogic(net),
  );
}

/** The cells of a cone, nearest first, each with the cell from which it was reached. */
export type ConeTree = Map<CellId, CellId | undefined>;

/** A flop that drives one of the nets is always passed, as it alone shows nothing. */
export function coneTree(wiring: Wiring, nets: NetId[], { direction, throughFlops }: Reach): ConeTree {
  const tree: ConeTree = new Map(
    nets.flatMap((net) => wiring.cellsOn(net, direction)).map((cell) => [cell, undefined]),
  );
  const seenNets = new Set(nets);
  for (const [cell, parent] of tree) {
    const isPassed = throughFlops || (direction === 'fanin' && parent === undefined);
    if (typeOf(wiring.netlist, cell).storage && !isPassed) continue;
    for (const net of onwardNets(wiring, cell, direction)) {
      if (seenNets.has(net)) continue;
      seenNets.add(net);
      for (const next of wiring.cellsOn(net, direction)) if (!tree.has(next)) tree.set(next, cell);
    }
  }
  return tree;
}

export const nearestFirst = (wiring: Wiring, nets: NetId[], reach: Reach): CellId[] => [
  ...coneTree(wiring, nets, reach).keys(),
];

/** Adds the first `most` of the cells that are not there yet. */
export function grown(sheet: Sheet, cells: CellId[], most: number): Sheet {
  const shown = new Set(sheet.cells);
  const room = Math.min(most, MOST_CELLS - shown.size);
  return { ...sheet, cells: [...shown, ...cells.filter((cell) => !shown.has(cell)).slice(0, room)] };
}

/** Takes away the cells beyond some pins, with all that hangs only on them. `keep` is the cell that has the pins. */
export function folded(wiring: Wiring, sheet: Sheet, nets: NetId[], direction: Direction, keep?: CellId): Sheet {
  const shown = new Set(sheet.cells);
  const spread = (seeds: CellId[], isOpen: (cell: CellId) => boolean): Set<CellId> => {
    const reached = new Set(seeds.filter(isOpen));
    for (const cell of reached) {
      const next = wiring.netsOf(cell, direction).flatMap((onward) => wiring.cellsOn(onward, direction));
      for (const neighbour of next) if (isOpen(neighbour)) reached.add(neighbour);
    }
    return reached;
  };
  const cut = nets.flatMap((net) => wiring.cellsOn(net, direction)).filter((cell) => cell !== keep);
  const beyond = spread(cut, (cell) => shown.has(cell) && cell !== keep);
  const anchors = sheet.nets.flatMap((anchor) => wiring.cellsOn(anchor, direction));
  const kept = spread(
    [...sheet.cells.filter((cell) => !beyond.has(cell)), ...anchors],
    (cell) => shown.has(cell) && !cut.includes(cell),
  );
  return { ...sheet, cells: sheet.cells.filter((cell) => kept.has(cell)) };
}

/** The sheet under another wiring: without its buffers, or with those that join its cells and nets. */
export function rewired(sheet: Sheet, withBuffers: Wiring, withoutBuffers: Wiring, hidesBuffers: boolean): Sheet {
  const cells = sheet.cells.filter((cell) => !withoutBuffers.isHidden(cell));
  if (hidesBuffers) return { ...sheet, cells, hidesBuffers };
  const shown = new Set(cells);
  const buffers = new Set<CellId>();
  const nets = [...sheet.nets, ...cells.flatMap((cell) => withBuffers.netsOf(cell, 'fanin'))].filter((net) =>
    withoutBuffers.drivers(net).some((driver) => shown.has(driver)),
  );
  for (const net of nets) {
    const [driver] = withBuffers.drivers(net);
    if (!withoutBuffers.isHidden(driver) || buffers.has(driver)) continue;
    buffers.add(driver);
    nets.push(...withBuffers.netsOf(driver, 'fanin'));
  }
  return grown({ ...sheet, cells, hidesBuffers }, [...buffers], MOST_CELLS);
}
