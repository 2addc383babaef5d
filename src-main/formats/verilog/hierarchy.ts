// Which module is the design, and whether it can be flattened at all.
import { InputError } from '../../base/errors';
import { strongComponents, toAdjacency } from '../../base/graph';
import { checkLimit } from '../../base/limits';
import { didYouMean } from '../../base/near-names';
import { listed } from '../../base/words';
import type { CellLibrary } from '../../cells/cell-type';
import { type Design, hasBody, type Module, usedTypes } from './design';

interface Entry {
  module: Module;
  /** With repeats, one for each instance. */
  children: number[];
  /** Instances and statements after flattening, with an array counted once. */
  size: number;
  depth: number;
  isRecursive: boolean;
}

/** A test bench has no ports, or dumps waves. The ports of a module that was only skimmed may not all be known. */
function isBench({ ports, behavioural }: Module): boolean {
  if (!behavioural) return ports.length === 0;
  const { words } = behavioural;
  return words.has('$dumpvars') || (ports.length === 0 && !words.has('output') && !words.has('inout'));
}

function measure(modules: Module[]): Entry[] {
  const indices = new Map(modules.map(({ name }, index) => [name, index]));
  const entries = modules.map((module, own): Entry => {
    const children: number[] = [];
    for (const name of usedTypes(module)) {
      const child = indices.get(name);
      if (child !== undefined && (child !== own || !module.behavioural)) children.push(child);
    }
    const size =
      module.behavioural?.statementCount ??
      module.instances.length + module.assignments.length + module.processes.length;
    return { module, children, size, depth: 1, isRecursive: false };
  });
  const { order, isOnCycle } = strongComponents(toAdjacency(entries.map(({ children }) => children)));
  for (const index of order) {
    const entry = entries[index];
    // In a skimmed module, a name that looks like a use may be only a net's.
    entry.isRecursive = isOnCycle[index] === 1 && !entry.module.behavioural;
    for (const child of entry.children.map((each) => entries[each])) {
      if (!isOnCycle[index]) entry.size += child.size;
      entry.depth = Math.max(entry.depth, child.depth + 1);
      entry.isRecursive ||= child.isRecursive && !entry.module.behavioural;
    }
  }
  return entries;
}

/** `tops` lists the modules that the user could choose, the likeliest first. */
export function chooseTop(
  design: Design,
  library: CellLibrary,
  file: string,
  wanted?: string,
): { top: Module; tops: string[] } {
  const { locate } = design.source;
  const entries = measure([...design.modules.values()]);
  if (entries.length === 0) throw new InputError('There is no module in this file.', { file, line: 1, column: 1 });
  const childrenOf = (parents: Entry[]): Set<Entry> =>
    new Set(parents.flatMap(({ children }) => children.map((child) => entries[child])));
  const used = childrenOf(entries.filter(({ module }) => !isBench(module)));
  const tested = childrenOf(entries.filter(({ module }) => isBench(module)));
  const isOwn = ({ module }: Entry): boolean => locate(module.at).file === file;
  const merits = (entry: Entry): boolean[] => [
    !isBench(entry.module),
    entry.module.isMarkedTop && isOwn(entry),
    !used.has(entry),
    hasBody(entry.module),
    isOwn(entry),
    !library.find(entry.module.name),
    tested.has(entry),
  ];
  const ranked = entries
    .map((entry) => ({
      ...entry,
      isOwn: isOwn(entry),
      score: merits(entry).reduce((sum, merit) => 2 * sum + Number(merit), 0),
    }))
    .sort((a, b) => b.score - a.score || b.size - a.size || b.module.at - a.module.at);
  const chosen = wanted === undefined ? ranked[0] : ranked.find(({ module }) => module.name === wanted);
  const tops = ranked
    .filter(
      (entry) => entry === chosen || (!isBench(entry.module) && (entry.isOwn || !library.find(entry.module.name))),
    )
    .map(({ module }) => module.name);
  if (!chosen) {
    const hint = didYouMean(wanted as string, design.modules.keys()) || ` The modules are ${listed(tops)}.`;
    throw new InputError(`There is no module ${wanted}.${hint}`, { file });
  }
  const position = locate(chosen.module.at);
  if (chosen.isRecursive)
    throw new InputError(`Module ${chosen.module.name}, or one inside it, contains itself.`, position);
  checkLimit('nesting', chosen.depth, position);
  checkLimit('cells', chosen.size, position);
  return { top: chosen.module, tops };
}
