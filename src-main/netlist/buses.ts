import { LIMITS } from '../base/limits';
import type { NetId, Signal } from './netlist';

interface NamedBit {
  name: string;
  net: NetId;
}

interface Bus {
  name: string;
  members: (NamedBit & { index: number })[];
}

const BIT_NAME = /^(.+)\[(0|-?[1-9]\d{0,8})\]$/;

/**
 * For formats that name only single bits: `d[0]`, `d[1]` and `d[2]` become the bus `d[2:0]`, in the place of the
 * first. Bits stay apart if their indices have gaps or `isTaken` says that something else has the bus's name.
 */
export function groupBuses(bits: NamedBit[], isTaken: (name: string) => boolean): Signal[] {
  const buses = new Map<string, Bus>();
  const entries: (Signal | Bus)[] = [];
  for (const bit of bits) {
    const parts = bit.name.endsWith(']') ? BIT_NAME.exec(bit.name) : null;
    if (!parts || isTaken(parts[1])) {
      entries.push(scalar(bit));
      continue;
    }
    let bus = buses.get(parts[1]);
    if (!bus) {
      buses.set(parts[1], (bus = { name: parts[1], members: [] }));
      entries.push(bus);
    }
    bus.members.push({ ...bit, index: Number(parts[2]) });
  }
  return buses.size === 0
    ? (entries as Signal[])
    : entries.flatMap((entry) => ('members' in entry ? signalsOf(entry) : entry));
}

const scalar = ({ name, net }: NamedBit): Signal => ({ name, nets: [net] });

function signalsOf({ name, members }: Bus): Signal[] {
  const sorted = [...members].sort((a, b) => b.index - a.index);
  const left = sorted[0].index;
  const hasGaps = sorted.some(({ index }, place) => index !== left - place);
  if (hasGaps || sorted.length > LIMITS.busWidth.most) return members.map(scalar);
  return [{ name, nets: sorted.map(({ net }) => net), range: { left, right: left - sorted.length + 1 } }];
}
