import type { FoundClocking } from '../circuit/clocking';
import type { LoadedFile } from '../formats/load';
import { bitName, type CellId, type NetId, type Netlist, type Signal } from '../netlist/netlist';
import { digest } from './files';

/** Where a design comes from and how it is to be read: the command line's FILE, --top, --lib, --clock and --reset. */
export interface DesignSource {
  file: string;
  top?: string;
  libs: string[];
  clock?: string;
  reset?: string;
}

export interface LoadedDesign {
  /** All that the reader gave. */
  loaded: LoadedFile;
  clocking: FoundClocking;
  /** Of the design's text and its libraries. */
  contentDigest: string;
  /** The text has a fault, and an empty netlist stands in for it until the user mends it. */
  isUnread?: boolean;
}

/** Replaced whole by each edit or change of settings, so it can be the key of a cache. */
export interface OpenDesign extends LoadedDesign {
  netlist: Netlist;
  source: DesignSource;
  revision: number;
  /** A result is stale if it was found under another fingerprint. */
  fingerprint: string;
}

let revisionCount = 0;

export function toOpenDesign(source: DesignSource, design: LoadedDesign): OpenDesign {
  const { loaded, clocking, contentDigest, isUnread } = design;
  const { netlist } = loaded;
  const fingerprint = digest(JSON.stringify([contentDigest, netlist.name, clocking.clock, clocking.reset]));
  return { loaded, clocking, contentDigest, isUnread, netlist, source, revision: ++revisionCount, fingerprint };
}

/** Makes a function of a netlist or design remember its result for as long as that lives. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}

/** By any of a net's names. Ids change with each edit, so whatever outlives one is kept by name. */
export const netsByName = cached((netlist: Netlist): Map<string, NetId> => {
  const nets = new Map<string, NetId>();
  for (const signal of netlist.signals) signal.nets.forEach((net, place) => nets.set(bitName(signal, place), net));
  netlist.netNames.forEach((name, net) => nets.set(name, net));
  return nets;
});

/** The user's names as signals, less those whose nets the design does not have. */
export function bindNames(netlist: Netlist, names: { name: string; nets: string[] }[]): Signal[] {
  const byName = netsByName(netlist);
  return names.flatMap(({ name, nets: netNames }) => {
    const nets = netNames.flatMap((netName) => byName.get(netName) ?? []);
    const range = nets.length > 1 ? { left: nets.length - 1, right: 0 } : undefined;
    return nets.length === netNames.length ? [{ name, nets, range }] : [];
  });
}

export const cellsByName = cached(
  (netlist: Netlist): Map<string, CellId> => new Map(netlist.cellNames.map((name, cell) => [name, cell])),
);
