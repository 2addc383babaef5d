// The text in the editor and the netlist that was read from it. For Verilog that is the open design itself. For any
// other format it is generated Verilog, read back for its positions, and its names lead back to the design.
import { itemsOf } from '../../base/graph';
import type { SourcePosition } from '../../base/errors';
import {
  type CellId,
  cellPosition,
  type NetId,
  type Netlist,
  netPosition,
  NO_NET,
  outputNets,
} from '../../netlist/netlist';
import { cellsByName, netsByName } from '../open-design';

export interface Listing {
  netlist: Netlist;
  /** Positions in other files, such as libraries, are of no use to the editor. */
  file: string;
}

export interface Place {
  line: number;
  column: number;
}

const placeIn = ({ file }: Listing, position?: SourcePosition): Place | undefined =>
  position?.file === file && position.line ? { line: position.line, column: position.column ?? 1 } : undefined;

export const cellPlace = (listing: Listing, cell: CellId): Place | undefined =>
  placeIn(listing, cellPosition(listing.netlist, cell));

export const netPlace = (listing: Listing, net: NetId): Place | undefined =>
  placeIn(listing, netPosition(listing.netlist, net));

/** The net of the same name in another netlist. */
export const sameNet = (from: Netlist, net: NetId, to: Netlist): NetId | undefined =>
  from === to ? net : netsByName(to).get(from.netNames[net]);

/** The cell of the same name, or else the one that drives the same net: a generic gate is written as an assign. */
export function sameCell(from: Netlist, cell: CellId, to: Netlist): CellId | undefined {
  if (from === to) return cell;
  const output = outputNets(from, cell).find((net) => net !== NO_NET);
  const net = output === undefined ? undefined : sameNet(from, output, to);
  const drivers = net === undefined ? [] : itemsOf(to.drivers, net);
  return drivers.length === 1 ? drivers[0] : cellsByName(to).get(from.cellNames[cell]);
}

/** The last cell that starts at or before a place, and the first after it. */
export function cellsAround(listing: Listing, { line, column }: Place): { before?: CellId; after?: CellId } {
  const { cellPositions, files } = listing.netlist;
  const file = files.indexOf(listing.file);
  const around: { before?: CellId; after?: CellId } = {};
  let [behind, ahead] = [-Infinity, Infinity];
  for (let cell = 0; 3 * cell < cellPositions.length; cell++) {
    if (cellPositions[3 * cell] !== file || cellPositions[3 * cell + 1] === 0) continue;
    const distance = (cellPositions[3 * cell + 1] - line) * 2 ** 24 + cellPositions[3 * cell + 2] - column;
    if (distance <= 0 && distance > behind) [around.before, behind] = [cell, distance];
    if (distance > 0 && distance < ahead) [around.after, ahead] = [cell, distance];
  }
  return around;
}

/** For a cell or net of the design: the cell, or else the net's driver, or else its declaration. */
export function placeOf(listing: Listing, design: Netlist, wanted: { cell?: CellId; net?: NetId }): Place | undefined {
  const { netlist } = listing;
  const net = wanted.net === undefined ? undefined : sameNet(design, wanted.net, netlist);
  const driver = net === undefined ? undefined : itemsOf(netlist.drivers, net).at(0);
  const cell = wanted.cell === undefined ? driver : sameCell(design, wanted.cell, netlist);
  return (
    (cell === undefined ? undefined : cellPlace(listing, cell)) ??
    (net === undefined ? undefined : netPlace(listing, net))
  );
}
