// What a schematic shows, as the window receives it. Geometry is the window's business.
import type { GateTree } from '../../cells/gate-tree';
import type { CellId, NetId } from '../../netlist/netlist';

/** What the user has chosen to see. */
export interface Sheet {
  cells: CellId[];
  /** The nets that the sheet is about. They are drawn even if no cell of the sheet reads them. */
  nets: NetId[];
  hidesBuffers: boolean;
}

export interface BoxPin {
  /** The cell's own name for the pin. */
  name: string;
  /** What is written beside it inside the box. */
  text: string;
  isInverted?: boolean;
  isEdgeTriggered?: boolean;
}

export type Shape =
  /** The leaves name input pins. */
  | { kind: 'gates'; tree: GateTree; enable?: GateTree }
  | { kind: 'box'; isStorage: boolean; inputs: BoxPin[]; outputs: BoxPin[]; formulas: string[] }
  /** A flag with the part's name in it. A flop at the edge of a frame is cut into its `state` and its `next` value. */
  | { kind: 'flag'; role: 'input' | 'output' | 'net' | 'state' | 'next' };

export interface Pin {
  name: string;
  /** With buffers hidden, the net in front of them. */
  net: NetId;
  netName: string;
  /** Why the net is only named here. Absent if a wire is drawn, or if an output feeds nothing on the sheet. */
  label?: 'frontier' | 'clock' | 'reset' | 'wide' | 'constant' | 'undriven';
  /** How many of the net's drivers (for an input) or loads (for an output) are not on the sheet, and how many are. */
  hiddenCount: number;
  shownCount: number;
}

export interface Part {
  /** The same from one drawing to the next. */
  key: string;
  cell?: CellId;
  name: string;
  /** The user's name for the bit that a flop or latch holds. */
  userName?: string;
  /** The cell's type without its library's prefix. */
  typeName: string;
  /** The function in words or as a formula. */
  summary: string;
  /** Index into the drawing's shapes. */
  shape: number;
  inputs: Pin[];
  outputs: Pin[];
}

export interface PinPlace {
  part: number;
  pin: number;
}

export interface Wire {
  net: NetId;
  from: PinPlace;
  to: PinPlace;
  /** It closes a loop, and runs against the flow. */
  isFeedback: boolean;
}

export interface Drawing {
  shapes: Shape[];
  /** In the order of the flow: only feedback wires run from a later part to an earlier one. */
  parts: Part[];
  wires: Wire[];
}
