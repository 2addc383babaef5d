import { InputError } from '../base/errors';
import { strongComponents, toAdjacency } from '../base/graph';
import { checkLimit } from '../base/limits';
import { didYouMean } from '../base/near-names';
import { listed } from '../base/words';
import { copyCount, forEachCopy, type LayerKey, type Structure } from './drawing';
import { compose, IDENTITY, type Transform } from './geometry/transform';

export interface Hierarchy {
  /** Each structure after all that it places. */
  bottomUp: Structure[];
  /** What each structure places, and how many times. */
  children: Map<Structure, Map<Structure, number>>;
}

export function hierarchyOf(structures: Structure[], file: string): Hierarchy {
  const children = new Map(structures.map((structure) => [structure, countChildren(structure)]));
  const ids = new Map(structures.map((structure, id) => [structure, id]));
  const edges = [...children.values()].map((counts) => [...counts.keys()].map((child) => ids.get(child) as number));
  const { order, cycles } = strongComponents(toAdjacency(edges));
  if (cycles.length > 0) {
    const [first, ...others] = cycles[0].sort((a, b) => a - b).map((id) => structures[id]);
    const through = others.length > 0 ? `, through ${listed(others.map(({ name }) => name))}` : '';
    const message = `Cell ${first.name} refers to itself${through}, so the layout has no end. Remove that reference.`;
    throw new InputError(message, { file, offset: first.offset });
  }
  return { bottomUp: Array.from(order, (id) => structures[id]), children };
}

function countChildren({ placements }: Structure): Map<Structure, number> {
  const counts = new Map<Structure, number>();
  for (let index = 0; index < placements.length; index++) {
    const { structure, repetition } = placements[index];
    counts.set(structure, (counts.get(structure) ?? 0) + copyCount(repetition));
  }
  return counts;
}

/** For each structure, the sum of `amount` over itself and every copy of everything in it. */
export function totals({ bottomUp, children }: Hierarchy, amount: (own: Structure) => number): Map<Structure, number> {
  const sums = new Map<Structure, number>();
  for (const structure of bottomUp) {
    let sum = amount(structure);
    children.get(structure)?.forEach((copies, child) => (sum += copies * (sums.get(child) as number)));
    sums.set(structure, sum);
  }
  return sums;
}

/** The structure that was asked for, or else the first of the candidates. */
export function chooseTop(structures: Structure[], candidates: Structure[], wanted: string | undefined): Structure {
  if (wanted === undefined) return candidates[0];
  const top = structures.find(({ name, offset }) => name === wanted && offset !== undefined);
  if (top) return top;
  const hint = didYouMean(
    wanted,
    structures.map(({ name }) => name),
  );
  const tops = listed(candidates.map(({ name }) => name));
  throw new InputError(`The layout has no cell named ${wanted}.${hint || ` Choose among ${tops}.`}`);
}

/** Refuses a hierarchy that is too large to flatten on the `used` layers, before any of it is. */
export function checkSize(hierarchy: Hierarchy, top: Structure, used: LayerKey[]): void {
  const shapeCount = ({ layers }: Structure): number =>
    used.reduce((sum, layer) => sum + (layers.get(layer)?.weight() ?? 0), 0);
  checkLimit('arrayElements', totals(hierarchy, () => 1).get(top) as number);
  checkLimit('shapes', totals(hierarchy, shapeCount).get(top) as number);
  checkLimit(
    'labels',
    totals(hierarchy, ({ labels, placements }) => (placements.length > 0 ? labels.length : 0)).get(top) as number,
  );
}

/** Answers whether to go on into the structure's own placements. `path` is its instance name, if the file has one. */
type Visitor = (structure: Structure, transform: Transform, path: string | undefined) => boolean;

/** Visits `top`, and each copy of each structure below it. */
export function walk(top: Structure, visit: Visitor): void {
  const open: [Structure, Transform, string | undefined, number][] = [];
  if (visit(top, IDENTITY, undefined)) open.push([top, IDENTITY, undefined, 0]);
  for (let next = open.pop(); next; next = open.pop()) {
    const [{ placements }, outer, prefix, depth] = next;
    checkLimit('nesting', depth);
    const enter = (structure: Structure, inner: Transform, name: string | undefined): void => {
      const transform = compose(outer, inner);
      const path = prefix === undefined || name === undefined ? name : `${prefix}.${name}`;
      if (visit(structure, transform, path)) open.push([structure, transform, path, depth + 1]);
    };
    for (let index = 0; index < placements.length; index++) {
      const { structure, transform, repetition, name } = placements[index];
      if (!repetition) enter(structure, transform, name);
      else
        forEachCopy(repetition, (dx, dy) =>
          enter(structure, { ...transform, x: transform.x + dx, y: transform.y + dy }, name),
        );
    }
  }
}
