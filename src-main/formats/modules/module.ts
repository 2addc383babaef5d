// A module whose wires are plain numbers, as in Yosys JSON, BLIF and bench files. flatten.ts makes a netlist of these.
import type { SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import type { CellType } from '../../cells/cell-type';
import type { Bit } from '../../cells/logic';
import { CONSTANT_NET_COUNT, type Signal } from '../../netlist/netlist';

/** Numbered within a module. The constants are those of a netlist, and NO_NET is an open pin. */
export type Wire = number;

/** The clock of flops that name none. The design gets a port for it if it is used. */
export const IMPLIED_CLOCK: Wire = CONSTANT_NET_COUNT;
export const FIRST_WIRE: Wire = IMPLIED_CLOCK + 1;

export interface ModulePort extends Signal {
  direction: 'input' | 'output' | 'inout';
}

export interface Cell {
  name: string;
  type: CellType;
  /** In the type's pin order. */
  wires: Wire[];
  position?: SourcePosition;
}

/** A cell of a library, or another module. */
export interface Instance {
  name: string;
  typeName: string;
  /** By port, lowest bit first, or by the name of one bit. */
  connections: Map<string, Wire[]>;
  position(): SourcePosition;
}

export class Module {
  readonly wireNames = new Array<string>(FIRST_WIRE).fill('');
  readonly wirePositions: (SourcePosition | undefined)[] = new Array<undefined>(FIRST_WIRE).fill(undefined);
  /** Each port is also among the signals. */
  readonly ports: ModulePort[] = [];
  readonly signals: Signal[] = [];
  readonly cells: Cell[] = [];
  readonly instances: Instance[] = [];
  readonly joins: [Wire, Wire][] = [];
  /** The first value of the flop or latch that drives a wire. */
  readonly initials = new Map<Wire, Bit>();
  /** Only a declaration or a stand-in, so that a library's cell of the same name is taken first. */
  yieldsToLibrary = false;
  isBlackBox = false;

  constructor(
    readonly name: string,
    readonly position: SourcePosition,
  ) {}

  addWire(name: string, position?: SourcePosition): Wire {
    checkLimit('nets', this.wireNames.length, position ?? this.position);
    this.wirePositions.push(position);
    return this.wireNames.push(name) - 1;
  }
}
