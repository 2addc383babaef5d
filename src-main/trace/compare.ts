// Where two traces differ.
import { X } from '../cells/logic';
import { bitOf, cycleCountOf, isKnown, type Wave, wordAt } from './wave';

/** Cycles, inclusive. */
export interface Span {
  from: number;
  to: number;
}

export interface Difference {
  signal: string;
  cycle: number;
  value: string;
  other: string;
}

export interface Comparison {
  /** Counts each signal once in each cycle. */
  count: number;
  /** The earliest few. */
  first: Difference[];
  signals: string[];
}

const MOST_LISTED = 1000;

/** `known` takes an x on either side as no evidence, as when a simulation is checked against a recording. */
export type Strictness = 'exact' | 'known';

/** A flag for each cycle that both waves have. */
export function differingCycles(wave: Wave, other: Wave, strictness: Strictness): Uint8Array {
  const differs = new Uint8Array(Math.min(cycleCountOf(wave), cycleCountOf(other)));
  if (wave.bits.length !== other.bits.length) return differs.fill(1);
  wave.bits.forEach((ours, place) => {
    const theirs = other.bits[place];
    for (let cycle = 0; cycle < differs.length; cycle++) {
      if (bitOf(ours[cycle]) === bitOf(theirs[cycle])) continue;
      if (strictness === 'exact' || (isKnown(ours[cycle]) && isKnown(theirs[cycle]))) differs[cycle] = 1;
    }
  });
  return differs;
}

export function spansOf(flags: Uint8Array, wanted = 1): Span[] {
  const spans: Span[] = [];
  for (let from = flags.indexOf(wanted); from >= 0;) {
    let to = from;
    while (flags[to + 1] === wanted) to++;
    spans.push({ from, to });
    from = flags.indexOf(wanted, to + 1);
  }
  return spans;
}

/** Compares the waves that have the same name. */
export function compareWaves(waves: Wave[], others: Wave[], strictness: Strictness): Comparison {
  const othersByName = new Map(others.map((other) => [other.name, other]));
  const comparison: Comparison = { count: 0, first: [], signals: [] };
  for (const wave of waves) {
    const other = othersByName.get(wave.name);
    if (!other) continue;
    let count = 0;
    differingCycles(wave, other, strictness).forEach((differs, cycle) => {
      if (!differs || count++ >= MOST_LISTED) return;
      comparison.first.push({ signal: wave.name, cycle, value: wordAt(wave, cycle), other: wordAt(other, cycle) });
    });
    comparison.count += count;
    if (count > 0) comparison.signals.push(wave.name);
  }
  comparison.first = comparison.first.sort((a, b) => a.cycle - b.cycle).slice(0, MOST_LISTED);
  return comparison;
}

/** Cycles in which a recording has a value for an output that the simulation leaves unknown. */
export function countUnchecked(simulated: Wave[], recorded: Wave[]): number {
  const byName = new Map(simulated.map((wave) => [wave.name, wave]));
  return recorded.reduce((count, { name, bits }) => {
    const ours = byName.get(name)?.bits ?? [];
    const isUnchecked = (cycle: number): boolean =>
      ours.some((bit, place) => bit[cycle] === X && isKnown(bits[place][cycle]));
    return count + bits[0].reduce((sum, _, cycle) => sum + Number(isUnchecked(cycle)), 0);
  }, 0);
}
