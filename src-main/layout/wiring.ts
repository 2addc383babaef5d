// Lays every cell, via and wire of the top structure on one board, and connects it.
import { type Board, Connections, emptyBoard, placeBoard } from './connect';
import type { Structure } from './drawing';
import { type Box, boxAround, centreOf, cornersOf, type Pieces } from './geometry/pieces';
import { IDENTITY, type Transform, transformPoints } from './geometry/transform';
import { walk } from './hierarchy';
import { type Master, type Masters, type NamedProbe, piecesOn } from './masters';
import { isCut } from './process';
import { isSupplyName } from './supplies';
import type { Role, Survey } from './survey';

/** One copy of a library cell or an unknown cell. */
export interface Instance {
  structure: Structure;
  role: Role;
  master: Master;
  /** What the board adds to the numbers of the master's nodes. */
  firstNode: number;
  transform: Transform;
  box: Box;
  name: string | undefined;
}

export interface NetLabel extends NamedProbe {
  isPort: boolean;
}

export interface Wiring {
  board: Board;
  connections: Connections;
  /** From the bottom row up and from left to right, so that the order does not depend on the file's. */
  instances: Instance[];
  /** In the order of `connections.probed`: the top's labels, then those of lower blocks and of wires. */
  labels: NetLabel[];
}

export function wireUp(
  { top, roles }: Survey,
  masters: Masters,
  onProgress: (activity: string, fraction: number) => void,
): Wiring {
  const { stack } = masters.process;
  const board = emptyBoard(stack.length);
  const instances: Instance[] = [];
  const labels = topLabels(top, masters);
  const addNames = (probes: NamedProbe[]): void => probes.forEach((probe) => labels.push({ ...probe, isPort: false }));

  onProgress('Working out the cells', 0.2);
  const lowest = lowestLevelInReach(roles, masters);
  onProgress('Placing the cells', 0.3);
  walk(top, (structure, transform, name) => {
    const role = roles.get(structure) as Role;
    if (role.kind === 'block') {
      placeBoard(board, masters.ownBoard(structure), transform);
      const prefix = structure === top ? '' : `${name ?? structure.name}.`;
      if (structure !== top) addNames(masters.probesOf(structure.labels, transform, prefix));
      addNames(masters.probesOf(structure.wireNames.values(), transform, prefix));
      return true;
    }
    const master = masters.masterOf(structure);
    const firstNode = placeBoard(board, master, transform, lowest);
    if (role.kind !== 'wiring')
      instances.push({ structure, role, master, firstNode, transform, box: placed(master.outline, transform), name });
    return false;
  });
  instances.sort((a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0]);

  const onLevel = (level: number): void =>
    onProgress(`Connecting ${stack[level].name}`, 0.4 + (0.5 * level) / stack.length);
  return { board, instances, labels, connections: new Connections(board, labels, onLevel) };
}

const placed = (box: Box, transform: Transform): Box => boxAround(transformPoints(transform, cornersOf(box)));

/** Below their pins, cells' shapes matter to the outside only if some wire or via goes down there. */
function lowestLevelInReach(roles: Map<Structure, Role>, masters: Masters): number {
  let lowest = Infinity;
  for (const [structure, { kind }] of roles) {
    if (kind === 'cell' || kind === 'unknown') {
      lowest = Math.min(lowest, masters.masterOf(structure).pinLevel);
      continue;
    }
    const level = masters.ownBoard(structure).layers.findIndex(({ count }) => count > 0);
    if (level >= 0) lowest = Math.min(lowest, isCut(level) ? level - 1 : level);
  }
  return lowest;
}

/** Where a flow labels every net, the ports are the labels on pin shapes. With no such label, all are ports. */
function topLabels(top: Structure, masters: Masters): NetLabel[] {
  const probes = masters.probesOf(top.labels, IDENTITY);
  const layers = masters.process.stack.map(({ pins }) => piecesOn(top, pins));
  if (probes.length === 0) return layers.flatMap(unnamedPins);
  const { probed } = new Connections({ layers, nodeCount: 1 }, probes);
  const onPins = new Set(probes.filter((_, index) => probed[index] >= 0).map(({ text }) => text));
  const marksPorts = [...onPins].some((text) => !isSupplyName(text, masters.process));
  return probes.map((probe) => ({ ...probe, isPort: !marksPorts || onPins.has(probe.text) }));
}

/** With the labels stripped, pin shapes still say where the ports are. They are named once the supplies are known. */
function unnamedPins(pins: Pieces, level: number): NetLabel[] {
  return Array.from({ length: pins.count }, (_, piece) => {
    const [x, y] = centreOf(pins.boxOf(piece)).map(Math.round);
    return { text: '', level, x, y, isPort: true };
  });
}
