// How to write a name so that an expression reads it back as that name.
import type { NetId, Netlist } from '../netlist/netlist';

const PATH = /^[A-Za-z_][\w$]*(\.[A-Za-z_][\w$]*)*$/;

/** An escaped name ends at the first blank, so a blank inside one is written as \u0020. */
const escapeBlanks = (name: string): string =>
  name.replace(/\s/g, (blank) => `\\u${blank.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const unescapeBlanks = (name: string): string =>
  name.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** For the name of a signal: `u1.q` stays as it is, and `a[1]` becomes `\a[1] `. */
export const spellName = (name: string): string => (PATH.test(name) ? name : `\\${escapeBlanks(name)} `);

/** For one net: `O[3]` if it is a bit of a bus, and otherwise its name, escaped if need be. */
export function spellNet({ netNames, signals }: Netlist, net: NetId): string {
  const name = netNames[net];
  if (name.startsWith("1'b")) return name;
  const stem = name.replace(/\[-?\d+\]$/, '');
  const bus = stem === name ? undefined : signals.find((signal) => signal.name === stem);
  const isBit = bus ? bus.range !== undefined && bus.nets.includes(net) : stem !== name && PATH.test(stem);
  return isBit ? spellName(stem) + name.slice(stem.length) : spellName(name);
}
