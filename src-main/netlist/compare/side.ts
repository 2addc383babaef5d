// One of the two netlists, reduced to what is compared: cells by kind, pins, and nets by the ports on them.
import { type Adjacency, toAdjacency } from '../../base/graph';
import { pinNames } from '../../cells/cell-type';
import { X } from '../../cells/logic';
import { bitName, type CellId, CONSTANT_NET_COUNT, type NetId, type Netlist, NO_NET, typeOf } from '../netlist';

/** A place in `netlist.pins.items`. */
export type PinId = number;

/** Gives equal texts the same number, on both sides. */
export class Colours {
  private readonly numbers = new Map<string, number>();

  of(text: string): number {
    if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
    return this.numbers.get(text) as number;
  }
}

export class Side {
  readonly cellOfPin: Int32Array;
  readonly pinsOfNet: Adjacency;
  /** The sorted names of the port bits on each net, and of its constant. A port that leads nowhere is left out. */
  readonly terminals = new Map<NetId, string[]>();
  readonly cellColours: Int32Array;
  readonly pinColours: Int32Array;

  constructor(
    readonly netlist: Netlist,
    /** What to call it in a message. */
    readonly title: string,
    colours: Colours,
  ) {
    const { pins, types, cellTypeIndex, cellInitial, netNames } = netlist;
    const typeColours = types.map(({ name, inputs, outputs, storage }) =>
      colours.of(JSON.stringify([name, inputs, outputs, storage])),
    );
    this.cellColours = cellTypeIndex.map((type, cell) =>
      cellInitial[cell] === X ? typeColours[type] : colours.of(`${typeColours[type]} from ${cellInitial[cell]}`),
    );
    const typePinColours = types.map((type, index) =>
      pinNames(type).map((_, pin) => colours.of(`${typeColours[index]} pin ${pin}`)),
    );
    this.cellOfPin = new Int32Array(pins.items.length);
    cellTypeIndex.forEach((_, cell) => this.cellOfPin.fill(cell, pins.start[cell], pins.start[cell + 1]));
    this.pinColours = this.cellOfPin.map((cell, pin) => typePinColours[cellTypeIndex[cell]][pin - pins.start[cell]]);
    const pinLists = netNames.map((): PinId[] => []);
    pins.items.forEach((net, pin) => net !== NO_NET && pinLists[net].push(pin));
    this.pinsOfNet = toAdjacency(pinLists);
    this.findTerminals();
  }

  /** The net on a pin, or NO_NET if it leads to nothing else. */
  netOf(pin: PinId): NetId {
    const net = this.netlist.pins.items[pin];
    return net !== NO_NET && this.connects(net) ? net : NO_NET;
  }

  connects(net: NetId): boolean {
    return this.pinCount(net) > 1 || this.terminals.has(net);
  }

  isOutput(pin: PinId): boolean {
    const cell = this.cellOfPin[pin];
    return pin - this.netlist.pins.start[cell] >= typeOf(this.netlist, cell).inputs.length;
  }

  describeCell(cell: CellId): string {
    const initial = this.netlist.cellInitial[cell];
    const start = initial === X ? '' : `, initially ${initial}`;
    return `${this.netlist.cellNames[cell]} (${typeOf(this.netlist, cell).name}${start})`;
  }

  describePin(pin: PinId): string {
    const cell = this.cellOfPin[pin];
    return `pin ${pinNames(typeOf(this.netlist, cell))[pin - this.netlist.pins.start[cell]]} of ${this.describeCell(cell)}`;
  }

  private pinCount(net: NetId): number {
    return this.pinsOfNet.start[net + 1] - this.pinsOfNet.start[net];
  }

  private findTerminals(): void {
    const { terminals, netlist } = this;
    for (let net = 0; net < CONSTANT_NET_COUNT; net++) terminals.set(net, [netlist.netNames[net]]);
    for (const port of netlist.ports) {
      port.nets.forEach((net, place) => {
        if (!terminals.has(net)) terminals.set(net, []);
        terminals.get(net)?.push(bitName(port, place));
      });
    }
    for (const [net, names] of terminals) {
      if (names.length + this.pinCount(net) < 2) terminals.delete(net);
      else names.sort();
    }
  }
}
