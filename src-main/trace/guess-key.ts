// Which inputs carry a key, over which cycles, and how wide a grid it fills.
import type { Stream } from './decode';
import { bitOf, bitWaves, cycleCountOf, DONT_CARE, isKnown, type PortWave, type Wave } from './wave';

/** With more busy bits than this, a bus carries words, not a serial pin or two. */
const MOST_SERIAL_BITS_IN_A_BUS = 3;

const matters = (sample: number): boolean => sample < DONT_CARE && isKnown(sample);

/** How often a pin changes between the cycles that matter. */
export function changeCount(samples: Uint8Array): number {
  let changes = 0;
  let last = -1;
  for (let cycle = 0; cycle < samples.length; cycle++) {
    const sample = samples[cycle];
    if (!matters(sample)) continue;
    if (last >= 0 && sample !== last) changes++;
    last = sample;
  }
  return changes;
}

export const freeBits = (port: PortWave): Wave[] => bitWaves(port).filter((_, place) => port.isFree[place]);

/** The free pins that could be serial, busiest first. */
export function serialPins(ports: PortWave[]): Wave[] {
  return ports
    .map((port) => freeBits(port).map((pin) => ({ pin, changes: changeCount(pin.bits[0]) })))
    .map((pins) => pins.filter(({ changes }) => changes > 0))
    .filter((pins) => pins.length <= MOST_SERIAL_BITS_IN_A_BUS)
    .flat()
    .sort((a, b) => b.changes - a.changes)
    .map(({ pin }) => pin);
}

/** Whether `key` is idle whenever `gate` is off: it does not matter there, or else it stands still. */
function isGatedBy(
  key: Wave,
  gate: Uint8Array,
  level: 0 | 1,
  from: number,
  to: number,
  hasDontCares: boolean,
): boolean {
  let offCycles = 0;
  for (let cycle = from; cycle <= to; cycle++) {
    if (bitOf(gate[cycle]) === level) continue;
    offCycles++;
    const wasOff = cycle > from && bitOf(gate[cycle - 1]) !== level;
    const isBusy = (bit: Uint8Array): boolean =>
      hasDontCares ? matters(bit[cycle]) : wasOff && bit[cycle] !== bit[cycle - 1];
    if (key.bits.some(isBusy)) return false;
  }
  return offCycles > (hasDontCares ? 0 : 2) && offCycles <= to - from;
}

/** The cycles in which an input carries something: those that matter, less those in which an enable is off. */
export function keyStream(key: Wave, pins: Wave[], outputs: Wave[], lastCycle: number): Stream | undefined {
  const mattersIn = (cycle: number): boolean => key.bits.some((bit) => matters(bit[cycle]));
  let [from, to] = [0, Math.min(lastCycle, cycleCountOf(key) - 1)];
  while (from <= to && !mattersIn(from)) from++;
  while (to > from && !mattersIn(to)) to--;
  if (from > to) return undefined;

  const hasDontCares = key.bits.some((bit) => bit.some((sample) => sample >= DONT_CARE));
  const changes = key.bits.reduce((sum, bit) => sum + changeCount(bit), 0);
  for (const { name, bits } of pins) {
    if (key.bits.includes(bits[0]) || (!hasDontCares && changeCount(bits[0]) >= changes)) continue;
    const level = ([1, 0] as const).find((level) => isGatedBy(key, bits[0], level, from, to, hasDontCares));
    if (level === undefined) continue;
    while (bitOf(bits[0][from]) !== level) from++;
    while (bitOf(bits[0][to]) !== level) to--;
    const hasGaps = bits[0].subarray(from, to).some((sample) => bitOf(sample) !== level);
    return { signal: key.name, from, to, ...(hasGaps && { enable: { signal: name, level } }) };
  }
  return { signal: key.name, from, to: hasDontCares ? to : likelyEnd(key, from, to, outputs) };
}

/** With nothing to mark its end, a key stops between its last change and the design's next answer, at a round length. */
function likelyEnd(key: Wave, from: number, last: number, outputs: Wave[]): number {
  const changesIn = (waves: Wave[], cycle: number): boolean =>
    waves.some(({ bits }) => bits.some((bit) => bit[cycle] !== bit[cycle - 1]));
  let earliest = last;
  while (earliest > from && !changesIn([key], earliest)) earliest--;
  earliest = Math.max(from, earliest - 1);
  let latest = earliest;
  while (latest < last && !changesIn(outputs, latest + 1)) latest++;
  const lengths = Array.from({ length: latest - earliest + 1 }, (_, more) => earliest + more - from + 1);
  const length = lengths.find((bits) => Number.isInteger(Math.sqrt(bits))) ?? lengths.find((bits) => bits % 8 === 0);
  return length && key.bits.length === 1 ? from + length - 1 : latest;
}

/** A square if there is one, else the squarest rectangle that the bits fill, preferring whole characters in a row. */
export function gridWidth(bitCount: number, characterBits?: number): number {
  const side = Math.ceil(Math.sqrt(bitCount));
  if (characterBits) return characterBits * Math.ceil(side / characterBits);
  if (bitCount <= 8) return Math.max(1, bitCount);
  if (side * side === bitCount) return side;
  const fitting = Array.from({ length: 2 * side }, (_, more) => side + more).filter((width) => bitCount % width === 0);
  return fitting.find((width) => width % 8 === 0 && width <= 1.5 * side) ?? fitting[0] ?? side;
}
