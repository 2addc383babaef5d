import { groupBuses } from '../../netlist/buses';
import type { Changes, VcdSignal } from './model';

const MOST_JOINED_BITS = 250_000_000;

/** Joins `d[0]`, `d[1]` and so on into `d`, where a tool dumped a bus bit by bit. */
export function joinBits(signals: VcdSignal[], wholes: Set<VcdSignal>): VcdSignal[] {
  const byScope = new Map<string, number[]>();
  signals.forEach(({ scope }, index) => {
    const key = scope.join('\n');
    if (!byScope.get(key)?.push(index)) byScope.set(key, [index]);
  });
  const result: (VcdSignal | undefined)[] = [...signals];
  let bitsLeft = MOST_JOINED_BITS;
  for (const indices of byScope.values()) {
    const names = new Set(indices.map((index) => signals[index].name));
    const isBit = (signal: VcdSignal): boolean =>
      signal.width === 1 && signal.kind === 'bits' && !signal.range && !wholes.has(signal);
    const bits = indices
      .filter((index) => isBit(signals[index]))
      .map((index) => ({ name: signals[index].name, net: index }));
    for (const { name, range, nets: members } of groupBuses(bits, (stem) => names.has(stem))) {
      const parts = members.map((index) => signals[index]);
      const size = parts.length * parts.reduce((sum, { times }) => sum + times.length, 0);
      // Bits whose bus would be too large to hold stay apart.
      if (!range || size > bitsLeft) continue;
      bitsLeft -= size;
      for (const index of members) result[index] = undefined;
      const place = Math.min(members[0], members[members.length - 1]);
      result[place] = { ...parts[0], name, range, width: parts.length, isJoined: true, ...merged(parts) };
    }
  }
  return result.filter((signal) => signal !== undefined);
}

/** One-bit signals as one bus, left to right. */
export function merged(parts: Changes[]): Changes {
  const times = [...new Set(parts.flatMap((part) => part.times))].sort((a, b) => a - b);
  const next = new Int32Array(parts.length);
  const bits = Buffer.alloc(parts.length, 'x');
  const values = times.map((time) => {
    parts.forEach((part, place) => {
      if (part.times[next[place]] === time) bits[place] = part.values[next[place]++].charCodeAt(0);
    });
    return bits.toString('latin1');
  });
  return { times, values };
}
