import type { CellLibrary } from '../cells/cell-type';
import type { Die } from '../layout/die';
import type { Netlist, Signal } from '../netlist/netlist';
import type { AigerModel } from './aiger/model';

export interface ReadRequest {
  file: string;
  /** Already unpacked. For unsaved edits, the editor's text. */
  bytes: Buffer;
  /** The user's libraries in front of the built-in ones. */
  library: CellLibrary;
  top?: string;
  /** Further files given with `--lib` that are not Liberty: Verilog cell definitions, or a process description. */
  extraFiles: string[];
  /** Asks a layout reader for `ReadResult.layout` too. */
  wantsLayout?: boolean;
  onProgress?: (activity: string, fraction?: number) => void;
}

/** Tells the two kinds of `extraFiles` apart. */
export const isProcessFile = (file: string): boolean => /\.json(\.gz)?$/i.test(file);

export interface ReadResult {
  netlist: Netlist;
  /** The modules or cells that could be chosen as the top. */
  tops?: string[];
  /** The process that a layout was found to be in. */
  process?: string;
  layout?: Die;
}

export type Reader = (request: ReadRequest) => ReadResult | Promise<ReadResult>;

export interface WriteRequest {
  netlist: Netlist;
  /** The user's own names, which Verilog takes in place of the design's. */
  userSignals?: Signal[];
  /** The design cycle by cycle, for formats that have no clocks. */
  transitionSystem(): AigerModel;
}

export type Writer = (request: WriteRequest) => string | Uint8Array;
