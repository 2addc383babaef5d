import { LIMITS } from '../base/limits';
import type { NetId, Signal } from './netlist';

const BIT_NAME = /^(.+)\[(0|-?[1-9]\d{0,8})\]$/;

/**
 * For formats that name only single bits: `d[0]`, `d[1]` and `d[2]` become the bus `d[2:0]`, in the place of the
 * first. Bits stay apart if their indices have gaps or `isTaken` says that something else has the bus's name.
 */
export function groupBuses(bits: { name: string; net: NetId }[], isTaken: (name: string) => boolean): Signal[] {
  const groups = new Map<string, { index: number; name: string; net: NetId }[]>();
  for (const { name, net } of bits) {
    const parts = name.endsWith(']') ? BIT_NAME.exec(name) : null;
    const key = parts && !isTaken(parts[1]) ? parts[1] : name;
    const member = { index: Number(parts?.[2]), name, net };
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return [...groups].flatMap(([name, members]): Signal | Signal[] => {
    const sorted = members.length > 1 ? [...members].sort((a, b) => b.index - a.index) : members;
    const left = sorted[0].index;
    const isBus = name !== members[0].name && sorted.every(({ index }, place) => index === left - place);
    if (!isBus || sorted.length > LIMITS.busWidth.most)
      return members.map((bit) => ({ name: bit.name, nets: [bit.net] }));
    return { name, nets: sorted.map(({ net }) => net), range: { left, right: left - sorted.length + 1 } };
  });
}
