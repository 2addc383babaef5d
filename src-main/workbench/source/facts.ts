// What a name in the editor stands for.
import { itemsOf } from '../../base/graph';
import { type CellLibrary, pinNames } from '../../cells/cell-type';
import { scopeOf } from '../../expression/scope';
import {
  bitIndex,
  bitName,
  type CellId,
  type NetId,
  type Netlist,
  NO_NET,
  type Port,
  type Signal,
  typeOf,
} from '../../netlist/netlist';
import { cached, cellsByName } from '../open-design';
import { describeFunction } from '../schematic/shape';
import { cellPlace, cellsAround, type Listing, netPlace, type Place, sameCell, sameNet } from './listing';

const MOST_LOADS = 2000;

/** A name as it stands in the text, without Verilog's escape. */
export interface Mention extends Place {
  name: string;
  /** From a bit select after it. */
  index?: number;
  /** It follows a dot, in a cell's connections. */
  isPin: boolean;
}

export interface Connection {
  /** Such as `mux_a.S`. */
  pin: string;
  typeName: string;
  place?: Place;
}

/** Ids are the open design's. They are missing where generated Verilog has a net or cell that the design lacks. */
export type Facts =
  | { kind: 'type'; name: string; rules: string[]; count: number }
  | {
      kind: 'cell';
      name: string;
      cell?: CellId;
      typeName: string;
      rules: string[];
      pins: { name: string; net?: NetId }[];
      outputs: NetId[];
    }
  | {
      kind: 'net';
      name: string;
      nets: (NetId | undefined)[];
      direction?: Port['direction'];
      place?: Place;
      drivers: Connection[];
      loads: Connection[];
      loadCount: number;
    };

const cachedScope = cached((netlist: Netlist) => scopeOf(netlist));

/** The text names things within a module, and the netlist by their whole path, which the cells nearby give away. */
export function pathsAround(listing: Listing, place: Place): string[] {
  const away = (cell: CellId): number => Math.abs((cellPlace(listing, cell)?.line ?? 0) - place.line);
  const cells = Object.values(cellsAround(listing, place)).sort((a, b) => away(a) - away(b));
  const paths = cells.flatMap((cell) => {
    const name = listing.netlist.cellNames[cell];
    return [...name.matchAll(/\./g)]
      .map(({ index }) => name.slice(0, index + 1))
      .reverse()
      .concat('');
  });
  return [...new Set([...paths, ''])];
}

function connections(listing: Listing, nets: NetId[], side: 'drivers' | 'loads'): Connection[] {
  const { netlist } = listing;
  return nets.flatMap((net) =>
    Array.from(itemsOf(netlist[side], net).subarray(0, MOST_LOADS), (cell) => {
      const type = typeOf(netlist, cell);
      const pin = itemsOf(netlist.pins, cell).indexOf(net, side === 'drivers' ? type.inputs.length : 0);
      return {
        pin: `${netlist.cellNames[cell]}.${pinNames(type)[pin]}`,
        typeName: type.name,
        place: cellPlace(listing, cell),
      };
    }),
  );
}

function netFacts(listing: Listing, design: Netlist, signal: Signal): Facts {
  const { netlist } = listing;
  const nets = signal.nets.filter((net) => net !== NO_NET);
  const ports = netlist.ports.filter((port) => port.nets.includes(nets[0]));
  return {
    kind: 'net',
    name: signal.name,
    nets: nets.map((net) => sameNet(netlist, net, design)),
    direction: (ports.find(({ direction }) => direction === 'input') ?? ports[0])?.direction,
    place: netPlace(listing, nets[0]),
    drivers: connections(listing, nets, 'drivers'),
    loads: connections(listing, nets, 'loads').slice(0, MOST_LOADS),
    loadCount: nets.reduce((count, net) => count + itemsOf(netlist.loads, net).length, 0),
  };
}

function cellFacts({ netlist }: Listing, design: Netlist, cell: CellId): Facts {
  const type = typeOf(netlist, cell);
  const nets = Array.from(itemsOf(netlist.pins, cell), (net) =>
    net === NO_NET ? undefined : sameNet(netlist, net, design),
  );
  return {
    kind: 'cell',
    name: netlist.cellNames[cell],
    cell: sameCell(netlist, cell, design),
    typeName: type.name,
    rules: describeFunction(type),
    pins: pinNames(type).map((name, pin) => ({ name, net: nets[pin] })),
    outputs: nets.slice(type.inputs.length).filter((net) => net !== undefined),
  };
}

function signalAtPin(listing: Listing, mention: Mention): Signal | undefined {
  const { netlist } = listing;
  const { before: cell } = cellsAround(listing, mention);
  const net =
    cell === undefined ? NO_NET : itemsOf(netlist.pins, cell)[pinNames(typeOf(netlist, cell)).indexOf(mention.name)];
  return net === undefined || net === NO_NET ? undefined : { name: netlist.netNames[net], nets: [net] };
}

function selectBit(signal: Signal, index?: number): Signal {
  const place = signal.range ? signal.nets.findIndex((_, at) => bitIndex(signal, at) === index) : -1;
  return place < 0 ? signal : { name: bitName(signal, place), nets: [signal.nets[place]] };
}

export function factsOf(listing: Listing, design: Netlist, library: CellLibrary, mention: Mention): Facts | undefined {
  const { netlist } = listing;
  if (mention.isPin) {
    const signal = signalAtPin(listing, mention);
    return signal && netFacts(listing, design, signal);
  }
  for (const path of pathsAround(listing, mention)) {
    const signal = cachedScope(netlist).find(path + mention.name);
    if (signal) return netFacts(listing, design, selectBit(signal, mention.index));
    const cell = cellsByName(netlist).get(path + mention.name);
    if (cell !== undefined) return cellFacts(listing, design, cell);
  }
  const type = netlist.types.find(({ name }) => name === mention.name) ?? library.find(mention.name);
  const count = netlist.cellTypeIndex.filter((index) => netlist.types[index] === type).length;
  return type && { kind: 'type', name: type.name, rules: describeFunction(type), count };
}
