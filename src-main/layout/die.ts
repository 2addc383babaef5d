// What the Layout view draws: plain data, in the file's units.
import { pinNames } from '../cells/cell-type';
import { NO_NET, type NetId } from '../netlist/netlist';
import type { Extraction } from './extract';
import { type Box, extentOf, Pieces, STRIDE } from './geometry/pieces';
import { rootUnder } from './nets';
import { isCut } from './process';
import { POWER } from './supplies';
import type { Instance } from './wiring';

const POWER_NET = -2;
const GROUND_NET = -3;

export interface DieLayer {
  name: string;
  isCut: boolean;
  /** Five numbers a piece: left, bottom, right, top, and its net: -1 for none, -2 for power and -3 for ground. */
  pieces: Int32Array;
  /** The corners of the pieces that are not upright boxes, by the piece's number. */
  outlines: Map<number, number[]>;
}

export interface Die {
  process: string;
  unitsPerMicron: number;
  bounds: Box;
  /** From the bottom up: the wires and vias, and the cells' pins. */
  layers: DieLayer[];
  /** Four numbers for each cell of the netlist. */
  cellBoxes: Int32Array;
  /** Likewise for the fill, tap, decap and diode cells. */
  fillBoxes: Int32Array;
  ports: { name: string; x: number; y: number }[];
}

export const wireNet = (supply: number, net: NetId): number =>
  supply === 0 ? net : supply & POWER ? POWER_NET : GROUND_NET;

export function toDieLayer(name: string, isCut: boolean, { data, count, outlines = new Map() }: Pieces): DieLayer {
  return { name, isCut, pieces: data.slice(0, count * STRIDE), outlines };
}

export function drawDie(extraction: Extraction): Die {
  const { process, unitsPerMicron, wiring, nets, netOfRoot, survey, masters } = extraction;
  const isShown = shownNodes(extraction);
  const layers = wiring.board.layers.map((all) => {
    const shown = new Pieces();
    for (let piece = 0; piece < all.count; piece++) {
      if (!isShown[all.nodeOf(piece)]) continue;
      const root = wiring.connections.rootOf(all.nodeOf(piece));
      shown.addFrom(all, piece, wireNet(nets.supplies[root], netOfRoot[root]));
    }
    return shown;
  });
  const logic = new Set(nets.cells.map(({ instance }) => instance));
  const frame = new Pieces();
  for (const box of [masters.outlineOf(survey.top), ...wiring.instances.map(({ box }) => box)])
    if (box) frame.add(...box);
  return {
    process: process.name,
    unitsPerMicron,
    bounds: extentOf([frame, ...layers]) as Box,
    layers: layers.flatMap((pieces, level) =>
      pieces.count === 0 ? [] : toDieLayer(process.stack[level].name, isCut(level), pieces),
    ),
    cellBoxes: boxesOf([...logic]),
    fillBoxes: boxesOf(wiring.instances.filter((instance) => !logic.has(instance))),
    ports: portsOf(extraction),
  };
}

const boxesOf = (instances: Instance[]): Int32Array => new Int32Array(instances.flatMap(({ box }) => box));

/** All but the cells' inner nodes and supply rails. */
function shownNodes({ wiring: { board, instances }, nets }: Extraction): Uint8Array {
  const isShown = new Uint8Array(board.nodeCount).fill(1);
  for (const { master, firstNode } of instances) isShown.fill(0, firstNode, firstNode + master.nodeCount);
  for (const { instance, type } of nets.cells) {
    for (const name of pinNames(type)) isShown[instance.firstNode + (instance.master.pins.get(name) as number)] = 1;
  }
  return isShown;
}

function portsOf({ wiring, netOfRoot }: Extraction): Die['ports'] {
  const ports = wiring.labels.flatMap(({ text, isPort, x, y }, label) => {
    const net = netOfRoot[rootUnder(wiring, label)] ?? NO_NET;
    return isPort && net !== NO_NET ? { name: text, x, y } : [];
  });
  return [...new Map(ports.map((port) => [port.name, port])).values()];
}
