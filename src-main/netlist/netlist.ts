// The one model that every reader makes and everything else reads: flat, with integer ids in typed arrays.
// It is plain data, so that it can pass between processes, and is never changed once built.
import type { SourcePosition } from '../base/errors';
import { type Adjacency, itemsOf } from '../base/graph';
import type { CellType } from '../cells/cell-type';

export type NetId = number;
export type CellId = number;

/** The first nets of every netlist are the constants. */
export const NET_ZERO = 0;
export const NET_ONE = 1;
/** Verilog's x: a fresh unknown in every cycle, on which no answer may rest. */
export const NET_UNKNOWN = 2;
export const CONSTANT_NET_COUNT = 3;
/** An open output pin. An open input pin gets an undriven net of its own. */
export const NO_NET = -1;

/** A named wire or bus. A net can be in several, for instance on both sides of an assign or a module port. */
export interface Signal {
  name: string;
  /** As declared, left to right. */
  nets: NetId[];
  /** Absent on a scalar. */
  range?: { left: number; right: number };
}

export interface Port extends Signal {
  direction: 'input' | 'output';
}

export interface Problem {
  kind:
    | 'loop'
    | 'several-drivers'
    | 'undriven'
    | 'unknown-cell'
    | 'unknown-pin'
    | 'open-pin'
    | 'supply-short'
    | 'near-contact';
  /** The cause and the likely mend, naming the nets and cells. */
  message: string;
  position?: SourcePosition;
  /** In a layout: where on the die, in microns. */
  place?: [x: number, y: number];
  nets: NetId[];
  cells: CellId[];
}

/** What a file's format itself says about how the design is run. */
export interface Conventions {
  /** Set where the format has no clock net and the reader added one. */
  clock?: NetId;
  hasNoReset?: boolean;
  powerUp?: 'any';
  /** The supply ports, which are not among `ports`. A test bench must connect them. */
  supplies?: { name: string; level: 0 | 1 }[];
  /** Expressions: the file's properties, and the constraints that hold in every cycle. */
  goals?: string[];
  assumptions?: string[];
}

export interface Netlist {
  name: string;
  ports: Port[];
  /** Every named wire and bus, ports included. Hierarchical names are joined by dots. */
  signals: Signal[];
  /** By net: its best name, such as `O[3]`. */
  netNames: string[];

  types: CellType[];
  /** By cell, as are the next three. */
  cellNames: string[];
  cellTypeIndex: Int32Array;
  /** The declared initial `Bit` of a flop or latch; X where there is none. */
  cellInitial: Uint8Array;
  /** Cell to nets, in its type's pin order. */
  pins: Adjacency;

  /** Net to the cells that drive it. */
  drivers: Adjacency;
  /** Net to the cells that read it, each once. */
  loads: Adjacency;
  /**
   * Every cell that is not on a combinational loop, each after the cells whose outputs its output functions read.
   * A flop's outputs read only its state, so flops cut the order; a clock gate also reads its clock pin.
   */
  order: Int32Array;
  problems: Problem[];
  /** How many fill, tap, decap, endcap and diode cells were left out. */
  physicalCellCount: number;
  conventions: Conventions;

  files: string[];
  /** Three numbers for each cell or net: index into `files`, line and column. The line is 0 if unknown. */
  cellPositions: Int32Array;
  netPositions: Int32Array;
}

export const typeOf = (netlist: Netlist, cell: CellId): CellType => netlist.types[netlist.cellTypeIndex[cell]];

export const inputNets = (netlist: Netlist, cell: CellId): Int32Array =>
  itemsOf(netlist.pins, cell).subarray(0, typeOf(netlist, cell).inputs.length);

export const outputNets = (netlist: Netlist, cell: CellId): Int32Array =>
  itemsOf(netlist.pins, cell).subarray(typeOf(netlist, cell).inputs.length);

/** The declared index of the signal's bit at `place`, counted from the left. */
export function bitIndex({ range }: Signal, place: number): number {
  if (!range) return 0;
  return range.left >= range.right ? range.left - place : range.left + place;
}

export const bitName = (signal: Signal, place: number): string =>
  signal.range ? `${signal.name}[${bitIndex(signal, place)}]` : signal.name;

/** Such as `O[7:0]`. */
export const declaredName = ({ name, range }: Omit<Signal, 'nets'>): string =>
  range ? `${name}[${range.left}:${range.right}]` : name;

function positionAt({ files }: Netlist, positions: Int32Array, id: number): SourcePosition | undefined {
  const [file, line, column] = positions.subarray(3 * id, 3 * id + 3);
  return line > 0 ? { file: files[file], line, column } : undefined;
}

export const cellPosition = (netlist: Netlist, cell: CellId): SourcePosition | undefined =>
  positionAt(netlist, netlist.cellPositions, cell);

export const netPosition = (netlist: Netlist, net: NetId): SourcePosition | undefined =>
  positionAt(netlist, netlist.netPositions, net);
