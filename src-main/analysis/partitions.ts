// Turns "who notices which flips" into pictures. A design that checks each column, row or region of its input has a
// family of registers that share the input bits out exactly, so each such family is one way to colour them.

const MOST_FAMILIES = 6;
const MOST_SEARCH_STEPS = 2000;

export interface Partition {
  /** `regions` and `pattern` are exact families, of irregular and of evenly spaced parts. `signature` is the rest. */
  kind: 'regions' | 'pattern' | 'signature';
  /** In words, such as "11 irregular regions". */
  title: string;
  /** For each part, the groups that notice it, by index. */
  parts: { groups: number[] }[];
  /** By flip: its part, or -1 if nothing notices it. */
  partOf: number[];
}

interface Watcher {
  group: number;
  flips: number[];
}

type Groups = { lasting: number[]; flops: { lasting: number[] }[] }[];

export function partitionsOf(groups: Groups, flipCount: number): Partition[] {
  const noticed = [...new Set(groups.flatMap(({ lasting }) => lasting))];
  let watchers = distinctWatchers(groups).filter(({ flips }) => flips.length < noticed.length);
  const families: Partition[] = [];
  while (families.length < MOST_FAMILIES) {
    const family = exactCover(watchers, noticed, flipCount);
    // Mostly single bits is what a shift register notices, and makes no picture.
    if (!family || 2 * family.length > noticed.length) break;
    families.push(fromFamily(family, flipCount));
    watchers = watchers.filter((watcher) => !family.includes(watcher));
  }
  families.sort((a, b) => Number(b.kind === 'regions') - Number(a.kind === 'regions'));
  return noticed.length > 0 ? [...families, bySignature(groups, flipCount)] : [];
}

/** Whole groups and single flops, the widest first. */
function distinctWatchers(groups: Groups): Watcher[] {
  const byFlips = new Map<string, Watcher>();
  groups.forEach((group, index) => {
    for (const { lasting } of [group, ...group.flops]) {
      if (lasting.length > 0) byFlips.set(lasting.join(), { group: index, flips: lasting });
    }
  });
  return [...byFlips.values()].sort((a, b) => b.flips.length - a.flips.length);
}

/** Backtracking over the watchers of one uncovered flip at a time, taking first the flips with fewest watchers. */
function exactCover(watchers: Watcher[], noticed: number[], flipCount: number): Watcher[] | undefined {
  const watchersOf = Array.from({ length: flipCount }, (): Watcher[] => []);
  for (const watcher of watchers) for (const flip of watcher.flips) watchersOf[flip].push(watcher);
  const order = [...noticed].sort((a, b) => watchersOf[a].length - watchersOf[b].length);
  const isCovered = new Uint8Array(flipCount);
  let steps = 0;
  const coverFrom = (start: number): Watcher[] | undefined => {
    let at = start;
    while (at < order.length && isCovered[order[at]]) at++;
    if (at === order.length) return [];
    for (const watcher of watchersOf[order[at]]) {
      if (watcher.flips.some((flip) => isCovered[flip]) || ++steps > MOST_SEARCH_STEPS) continue;
      for (const flip of watcher.flips) isCovered[flip] = 1;
      const rest = coverFrom(at + 1);
      if (rest) return [watcher, ...rest];
      for (const flip of watcher.flips) isCovered[flip] = 0;
    }
    return undefined;
  };
  return noticed.length > 0 ? coverFrom(0) : undefined;
}

function fromFamily(family: Watcher[], flipCount: number): Partition {
  family.sort((a, b) => a.flips[0] - b.flips[0]);
  const partOf = new Array<number>(flipCount).fill(-1);
  family.forEach(({ flips }, part) => flips.forEach((flip) => (partOf[flip] = part)));
  const gaps = new Set(family.flatMap(({ flips }) => flips.slice(1).map((flip, index) => flip - flips[index])));
  const parts = family.map(({ group }) => ({ groups: [group] }));
  if (gaps.size > 1) return { kind: 'regions', title: `${parts.length} irregular regions`, parts, partOf };
  const title = gaps.has(1)
    ? `${parts.length} runs of bits`
    : `${parts.length} columns, with bits ${[...gaps][0]} apart`;
  return { kind: 'pattern', title, parts, partOf };
}

function bySignature(groups: Groups, flipCount: number): Partition {
  const groupsOf = Array.from({ length: flipCount }, (): number[] => []);
  groups.forEach(({ lasting }, group) => lasting.forEach((flip) => groupsOf[flip].push(group)));
  const parts: Partition['parts'] = [];
  const partBySignature = new Map([['', -1]]);
  const partOf = groupsOf.map((noticing) => {
    const signature = noticing.join();
    if (!partBySignature.has(signature)) partBySignature.set(signature, parts.push({ groups: noticing }) - 1);
    return partBySignature.get(signature) as number;
  });
  return { kind: 'signature', title: 'Bits that the same registers notice', parts, partOf };
}
