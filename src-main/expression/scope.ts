import { checkLimit } from '../base/limits';
import { pinNames } from '../cells/cell-type';
import { CONSTANT_NET_COUNT, type NetId, type Netlist, NO_NET, type Signal, typeOf } from '../netlist/netlist';
import type { Scope } from './condition';

const BIT_NAME = /^([^]+)\[(-?\d{1,9})\]$/;

/** Looking through the names costs less than indexing them, until this many have been asked for. */
const SEARCHES_BEFORE_INDEX = 16;

/**
 * The names that goals can use. In order of precedence: the user's own, ports, other wires and buses, single nets,
 * buses that a tool split into nets named `r[0]`, `r[1]` and so on, and cell pins such as `ff0.Q`.
 */
export function scopeOf(netlist: Netlist, userSignals: readonly Signal[] = []): Scope {
  const lists = [userSignals, netlist.ports, netlist.signals];
  const found = new Map<string, Signal | undefined>();
  let index: Map<string, Signal> | undefined;

  const declared = (name: string): Signal | undefined => {
    if (found.size >= SEARCHES_BEFORE_INDEX) {
      index ??= new Map([...singleNets(netlist), ...lists.flat().reverse()].map((signal) => [signal.name, signal]));
      return index.get(name);
    }
    for (const list of lists) for (const signal of list) if (signal.name === name) return signal;
    const net = netlist.netNames.indexOf(name, CONSTANT_NET_COUNT);
    return net < 0 ? undefined : { name, nets: [net] };
  };

  let splitBuses: Map<string, Map<number, NetId>> | undefined;
  const regrouped = (name: string): Signal | undefined => {
    const bits = (splitBuses ??= findSplitBuses(netlist)).get(name);
    return bits && joinBits(name, bits);
  };

  return {
    find(name) {
      if (!found.has(name)) found.set(name, declared(name) ?? regrouped(name) ?? cellPin(netlist, name));
      return found.get(name);
    },
    names() {
      const names = new Set([...lists.flat(), ...singleNets(netlist)].map((signal) => signal.name));
      for (const name of (splitBuses ??= findSplitBuses(netlist)).keys()) names.add(name);
      return names;
    },
  };
}

const singleNets = ({ netNames }: Netlist): Signal[] =>
  netNames.map((name, net) => ({ name, nets: [net] })).slice(CONSTANT_NET_COUNT);

function findSplitBuses({ netNames, signals }: Netlist): Map<string, Map<number, NetId>> {
  const buses = new Map<string, Map<number, NetId>>();
  const note = (name: string, net: NetId): void => {
    const [, bus, index] = (name.endsWith(']') && BIT_NAME.exec(name)) || [];
    if (bus !== undefined) buses.set(bus, (buses.get(bus) ?? new Map<number, NetId>()).set(Number(index), net));
  };
  netNames.forEach(note);
  for (const { name, nets } of signals) if (nets.length === 1) note(name, nets[0]);
  return buses;
}

/** Highest index first, with NO_NET for the bits that a tool optimised away. */
function joinBits(name: string, bits: Map<number, NetId>): Signal {
  const indices = [...bits.keys()].sort((a, b) => b - a);
  const range = { left: indices[0], right: indices[indices.length - 1] };
  const length = range.left - range.right + 1;
  checkLimit('busWidth', length);
  return { name, range, nets: Array.from({ length }, (_, place) => bits.get(range.left - place) ?? NO_NET) };
}

function cellPin(netlist: Netlist, name: string): Signal | undefined {
  const dot = name.lastIndexOf('.');
  const cell = dot > 0 ? netlist.cellNames.indexOf(name.slice(0, dot)) : -1;
  const pin = cell < 0 ? -1 : pinNames(typeOf(netlist, cell)).indexOf(name.slice(dot + 1));
  const net = pin < 0 ? NO_NET : netlist.pins.items[netlist.pins.start[cell] + pin];
  return net === NO_NET ? undefined : { name, nets: [net] };
}
