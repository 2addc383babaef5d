import { itemsOf } from '../base/graph';
import { combinationalPins } from '../netlist/connectivity';
import { everyInputPin, fanin, fanout, marked } from '../netlist/fanin';
import { type CellId, type NetId, type Netlist, type Port, typeOf } from '../netlist/netlist';

export interface ConeOptions {
  /** Follow what the nets drive, not what drives them. */
  fanout?: boolean;
  /** Go on over any number of cycles. Otherwise the cone stops at flops and latches, which it includes. */
  throughFlops?: boolean;
}

/** Every list is in order of id, or of port. */
export interface Cone {
  /** The combinational cells. */
  cells: CellId[];
  /** Flops, latches and clock gates. */
  flops: CellId[];
  nets: NetId[];
  /** The port bits among `nets`. */
  inputs: NetId[];
  outputs: NetId[];
}

export function cone(netlist: Netlist, roots: Iterable<NetId>, options: ConeOptions = {}): Cone {
  const walk = options.fanout ? fanout : fanin;
  const reach = walk(netlist, roots, options.throughFlops ? everyInputPin : combinationalPins);
  const nets = marked(reach.nets);
  if (options.fanout) for (const net of nets) for (const cell of itemsOf(netlist.loads, net)) reach.cells[cell] = 1;
  const cells = marked(reach.cells);
  const portBits = (direction: Port['direction']): NetId[] => {
    const bits = netlist.ports.flatMap((port) => (port.direction === direction ? port.nets : []));
    return [...new Set(bits)].filter((net) => reach.nets[net]);
  };
  return {
    cells: cells.filter((cell) => !typeOf(netlist, cell).storage),
    flops: cells.filter((cell) => typeOf(netlist, cell).storage),
    nets,
    inputs: portBits('input'),
    outputs: portBits('output'),
  };
}
