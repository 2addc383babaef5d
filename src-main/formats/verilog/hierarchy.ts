// Which module is the design, and whether it can be flattened at all.
import { InputError } from '../../base/errors';
import { strongComponents, toAdjacency } from '../../base/graph';
import { checkLimit } from '../../base/limits';
import { didYouMean } from '../../base/near-names';
import { listed } from '../../base/words';
import { toInteger } from '../../expression/literal';
import type { ReadRequest } from '../format';
import { MOST_PARTS_IN_A_CELL } from './definitions';
import { type Design, hasBody, type Module, type Range } from './design';

/** The counts are for all that is inside the module too. What depends on parameters is counted once. */
interface Entry {
  module: Module;
  children: { index: number; times: number }[];
  cells: number;
  nets: number;
  moduleInstances: number;
  nesting: number;
  isRecursive: boolean;
}

/** A test bench has no ports, or else is named as one and runs the simulation. */
function isBench({ name, ports, behavioural }: Module): boolean {
  if (!behavioural) return ports.length === 0;
  const { hasPorts, words } = behavioural;
  return !hasPorts || (/(^|_)tb|test|bench/i.test(name) && (words.has('$dumpvars') || words.has('$finish')));
}

function lengthOf({ left, right }: Range, { source }: Design): number {
  if (left.kind !== 'literal' || right.kind !== 'literal') return 1;
  const length = Math.abs((toInteger(left.literal) ?? 0) - (toInteger(right.literal) ?? 0)) + 1;
  checkLimit('busWidth', length, source.locate(left.at));
  return length;
}

function entryOf(module: Module, design: Design, indices: Map<string, number>): Entry {
  const cells = module.behavioural?.statementCount ?? module.assignments.length + module.processes.length;
  const entry: Entry = { module, children: [], cells, nets: 0, moduleInstances: 0, nesting: 1, isRecursive: false };
  const use = (type: string, times: number): void => {
    const index = indices.get(type);
    if (index !== undefined) entry.children.push({ index, times });
  };
  if (module.behavioural) {
    for (const word of module.behavioural.words) if (word !== module.name) use(word, 1);
    return entry;
  }
  for (const { type, range } of module.instances) {
    const times = range ? lengthOf(range, design) : 1;
    entry.cells += times;
    use(type, times);
  }
  for (const { range } of module.declarations.values()) entry.nets += range ? lengthOf(range, design) : 1;
  return entry;
}

function measure(design: Design, { library }: ReadRequest): Entry[] {
  const indices = new Map([...design.modules.keys()].map((name, index) => [name, index]));
  const entries = [...design.modules.values()].map((module) => entryOf(module, design, indices));
  const { order, isOnCycle } = strongComponents(
    toAdjacency(entries.map(({ children }) => children.map(({ index }) => index))),
  );
  for (const own of order) {
    const entry = entries[own];
    // In a skimmed module, a name that looks like a use may be only a net's.
    const isSure = !entry.module.behavioural;
    entry.isRecursive = isSure && isOnCycle[own] === 1;
    for (const { index, times } of isOnCycle[own] ? [] : entry.children) {
      const child = entries[index];
      entry.nesting = Math.max(entry.nesting, child.nesting + 1);
      entry.isRecursive ||= isSure && child.isRecursive;
      // The model of a cell is not flattened.
      if (
        child.cells <= MOST_PARTS_IN_A_CELL &&
        child.nets <= MOST_PARTS_IN_A_CELL &&
        (child.children.length === 0 || library.find(child.module.name))
      )
        continue;
      entry.cells += times * child.cells;
      entry.nets += times * child.nets;
      entry.moduleInstances += times * (child.moduleInstances + 1);
    }
  }
  return entries;
}

/** The likeliest top first. */
function rank(entries: Entry[], { source }: Design, { library, extraFiles }: ReadRequest): Entry[] {
  const childrenOf = (areBenches: boolean): Set<Entry> =>
    new Set(
      entries.flatMap(({ module, children }) =>
        isBench(module) === areBenches ? children.map(({ index }) => entries[index]) : [],
      ),
    );
  const [used, tested] = [childrenOf(false), childrenOf(true)];
  const scoreOf = (entry: Entry): number => {
    const { module } = entry;
    const isOwn = !extraFiles.includes(source.locate(module.at).file);
    const merits = [
      !isBench(module),
      isOwn,
      module.isMarkedTop,
      !used.has(entry),
      hasBody(module),
      !library.find(module.name),
      tested.has(entry),
    ];
    return merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
  };
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((a, b) => b.score - a.score || b.entry.cells - a.entry.cells || b.entry.module.at - a.entry.module.at)
    .map(({ entry }) => entry);
}

/** `tops` lists the modules that the user could choose, the likeliest first. */
export function chooseTop(design: Design, request: ReadRequest): { top: Module; tops: string[] } {
  const { file, library, top: wanted } = request;
  if (design.modules.size === 0) throw new InputError('There is no module in this file.', { file, line: 1, column: 1 });
  const ranked = rank(measure(design, request), design, request);
  const chosen = wanted === undefined ? ranked[0] : ranked.find(({ module }) => module.name === wanted);
  const tops = ranked
    .filter((entry) => entry === chosen || !(isBench(entry.module) || library.find(entry.module.name)))
    .map(({ module }) => module.name);
  if (!chosen) {
    const hint = didYouMean(wanted as string, design.modules.keys()) || ` The modules are ${listed(tops)}.`;
    throw new InputError(`There is no module ${wanted}.${hint}`, { file });
  }
  const { module: top } = chosen;
  const position = design.source.locate(top.at);
  if (chosen.isRecursive) throw new InputError(`Module ${top.name}, or one inside it, contains itself.`, position);
  for (const limit of ['nesting', 'cells', 'nets', 'moduleInstances'] as const)
    checkLimit(limit, chosen[limit], position);
  return { top, tops };
}
