import { itemsOf } from '../../base/graph';
import type { CellType } from '../../cells/cell-type';
import {
  type CellId,
  inputNets,
  NET_ONE,
  NET_ZERO,
  type NetId,
  type Netlist,
  NO_NET,
  outputNets,
  typeOf,
} from '../../netlist/netlist';

export type Direction = 'fanin' | 'fanout';

/** A tie cell counts as a buffer of a constant. */
function isBufferType({ inputs, outputs, storage }: CellType): boolean {
  const only = (op: string): boolean =>
    outputs.length > 0 && outputs.every((output) => !output.enable && output.function.op === op);
  return !storage && (inputs.length === 0 ? only('const') : inputs.length === 1 && only('var'));
}

/** A netlist's connections as a schematic sees them: with buffers, or with each tree of buffers as one wire. */
export class Wiring {
  /** By net: the net in front of any hidden buffers. */
  readonly sources: Int32Array;
  /** By net: the net in front of all buffers, hidden or not. */
  private readonly origins: Int32Array;
  private readonly isBuffer: Uint8Array;

  constructor(
    readonly netlist: Netlist,
    private readonly hidesBuffers: boolean,
  ) {
    const ownNets = Int32Array.from(netlist.netNames.keys());
    this.origins = ownNets.slice();
    this.sources = hidesBuffers ? this.origins : ownNets;
    this.isBuffer = new Uint8Array(netlist.cellNames.length);
    const areBuffers = netlist.types.map(isBufferType);
    for (const cell of netlist.order) {
      if (!areBuffers[netlist.cellTypeIndex[cell]]) continue;
      const outputs = outputNets(netlist, cell);
      // A buffer that fights another driver is a fault, which the picture should show.
      if (outputs.some((net) => net !== NO_NET && itemsOf(netlist.drivers, net).length > 1)) continue;
      this.isBuffer[cell] = 1;
      typeOf(netlist, cell).outputs.forEach(({ function: tree }, pin) => {
        const source = tree.op !== 'const' ? inputNets(netlist, cell)[0] : tree.value ? NET_ONE : NET_ZERO;
        if (outputs[pin] !== NO_NET) this.origins[outputs[pin]] = this.origins[source];
      });
    }
  }

  /** Whether a cell other than a buffer has a say in the net. */
  comesFromLogic(net: NetId): boolean {
    return itemsOf(this.netlist.drivers, this.origins[net]).length > 0;
  }

  isHidden(cell: CellId): boolean {
    return this.hidesBuffers && this.isBuffer[cell] === 1;
  }

  drivers(net: NetId): CellId[] {
    return Array.from(itemsOf(this.netlist.drivers, this.sources[net]));
  }

  loads(net: NetId): CellId[] {
    const found = new Set<CellId>();
    const nets = [this.sources[net]];
    for (const branch of nets) {
      for (const cell of itemsOf(this.netlist.loads, branch)) {
        if (this.isHidden(cell)) nets.push(...this.netsOf(cell, 'fanout'));
        else found.add(cell);
      }
    }
    return [...found];
  }

  /** The cells at the far end of a net, going with the direction. */
  cellsOn(net: NetId, direction: Direction): CellId[] {
    return direction === 'fanin' ? this.drivers(net) : this.loads(net);
  }

  /** The nets by which a walk leaves a cell. */
  netsOf(cell: CellId, direction: Direction): NetId[] {
    const nets = direction === 'fanin' ? inputNets(this.netlist, cell) : outputNets(this.netlist, cell);
    return Array.from(nets).filter((net) => net !== NO_NET);
  }
}
