// A group is a linear-feedback shift register if, in some surroundings, its next state is a linear function of its
// state in which the bits pass along a chain and at least one is the sum of several.
import { randomWords } from '../../base/random';
import { strongComponents, toAdjacency } from '../../base/graph';
import { counted, listed } from '../../base/words';
import type { Vertex } from './flop-graph';
import { GroupProbe } from './group-probe';
import type { Survey } from './survey';
import type { Recognised } from './recognise';

const MOST_LFSR_FLOPS = 128;
const LINEARITY_TRIALS = 24;
const MOST_FLOPS_FOR_PERIOD = 16;

/** For each bit, the bits of which its next value is the sum. */
type Terms = number[][];

export function asLfsr(survey: Survey, members: Vertex[]): Recognised | undefined {
  if (members.length < 3 || members.length > MOST_LFSR_FLOPS) return undefined;
  const probe = new GroupProbe(survey, members);
  const modes = new Map(
    probe.surroundings
      .flatMap((surroundings) => linearModes(probe, surroundings))
      .map((terms) => [terms.join(';'), terms]),
  );
  // A register that can also take several steps at once is best described by its single step.
  for (const terms of [...modes.values()].sort((a, b) => a.flat().length - b.flat().length)) {
    const order = chainOrder(terms);
    if (!order) continue;
    const sums = order.flatMap((bit, place) => {
      const places = terms[bit].map((term) => order.indexOf(term)).sort((a, b) => a - b);
      return places.length > 1 ? `bit ${place} takes the sum of bits ${listed(places.map(String))}` : [];
    });
    const period = members.length <= MOST_FLOPS_FOR_PERIOD ? periodOf(terms) : undefined;
    const repeat = period ? ` It repeats after ${counted(period, 'step')}.` : '';
    const description = `Shifts, and ${sums.slice(0, 4).join('; ')}${sums.length > 4 ? '; and so on' : ''}.${repeat}`;
    return { kind: 'LFSR', checkedBy: 'simulation', members: order.map((bit) => members[bit]), description };
  }
  return undefined;
}

function linearModes(probe: GroupProbe, surroundings: Int32Array): Terms[] {
  const bits = probe.flops.map((_, bit) => bit);
  const offset = probe.step(
    bits.map(() => 0),
    surroundings,
  );
  const change = (state: number[]): number[] => probe.step(state, surroundings).map((word, bit) => word ^ offset[bit]);
  const columns = bits.map((source) => change(bits.map((bit) => -Number(bit === source))));
  const random = randomWords();
  let linearRuns = -1;
  for (let trial = 0; trial < LINEARITY_TRIALS && linearRuns !== 0; trial++) {
    const state = bits.map(() => random());
    change(state).forEach((word, bit) => {
      let error = word;
      for (let source = 0; source < columns.length; source++) error ^= columns[source][bit] & state[source];
      linearRuns &= ~error;
    });
  }
  const modes: Terms[] = [];
  while (linearRuns !== 0) {
    const run = 31 - Math.clz32(linearRuns);
    modes.push(bits.map((bit) => bits.filter((source) => (columns[source][bit] >>> run) & 1)));
    let differences = 0;
    for (const column of columns) for (const word of column) differences |= word ^ -((word >>> run) & 1);
    linearRuns &= differences;
  }
  return modes;
}

/** The bits along the chain, if there is one. Sums gather at its head, or take in its last bit on the way. */
function chainOrder(terms: Terms): number[] | undefined {
  const isOneLoop = strongComponents(toAdjacency(terms)).cycles[0]?.length === terms.length;
  if (!isOneLoop || terms.every((sum) => sum.length === 1)) return undefined;
  const readerCounts = terms.map((_, bit) => terms.filter((sum) => sum.includes(bit)).length);
  const hasOneSum = terms.filter((sum) => sum.length > 1).length === 1;
  const mostRead = readerCounts.indexOf(Math.max(...readerCounts));
  const heads = terms.flatMap((sum, bit) =>
    (hasOneSum ? sum.length > 1 : sum.length === 1 && sum[0] === mostRead) ? bit : [],
  );
  for (const head of heads) {
    const order = new Set([head]);
    for (const bit of order) {
      const next = terms.findIndex((sum, other) => !order.has(other) && sum.includes(bit));
      if (next >= 0) order.add(next);
    }
    if (order.size === terms.length) return [...order];
  }
  return undefined;
}

/** From the state with only bit 0 set. */
function periodOf(terms: Terms): number | undefined {
  let state = 1;
  for (let steps = 1; steps < 2 ** terms.length; steps++) {
    const before = state;
    state = terms.reduce(
      (next, sum, bit) => next | (sum.reduce((parity, term) => parity ^ ((before >> term) & 1), 0) << bit),
      0,
    );
    if (state === 1) return steps;
  }
  return undefined;
}
