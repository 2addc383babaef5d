// Sorts a layout's structures into library cells, unknown cells, blocks and wiring, and says why if there is
// nothing to extract. Cells are known by name: Unroll does not recognise gates from transistors.
import { InputError } from '../base/errors';
import { listed } from '../base/words';
import type { CellLibrary, CellType } from '../cells/cell-type';
import type { LayerKey, Structure } from './drawing';
import { checkSize, chooseTop, type Hierarchy, totals } from './hierarchy';
import { piecesOn } from './masters';
import type { Process } from './process';

export type Role =
  | { kind: 'cell'; type: CellType }
  /** It has transistors, but the library does not have it. */
  | { kind: 'unknown' }
  /** It has no transistors and no parts: a via, as a rule. */
  | { kind: 'wiring' }
  | { kind: 'block'; hasTransistors: boolean };

export interface Survey {
  top: Structure;
  /** The structures that hold library cells, the likeliest top first. */
  tops: string[];
  /** For each structure that the top uses. */
  roles: Map<Structure, Role>;
}

/** No standard cell has this many pieces of gate poly. */
const FLATTENED_GATE_PIECES = 1000;

export function surveyLayout(hierarchy: Hierarchy, process: Process, library: CellLibrary, wanted?: string): Survey {
  const { bottomUp, children } = hierarchy;
  const types = new Map(bottomUp.map((structure) => [structure, findCellType(structure.name, library, process)]));
  const cellCounts = totals(hierarchy, (structure) => Number(types.get(structure) !== undefined));
  const transistorCounts = totals(hierarchy, (structure) => Number(hasTransistors(structure, process)));
  const designs = rankDesigns(hierarchy, types, cellCounts);
  const top = chooseTop(bottomUp, designs, wanted);
  const stacked = process.stack.flatMap(({ shapes, pins, except }) => [...shapes, ...pins, ...except]);
  checkSize(hierarchy, top, [...stacked, ...process.outline, ...process.diffusion]);

  const roleOf = (structure: Structure): Role => {
    const type = types.get(structure);
    const block: Role = { kind: 'block', hasTransistors: hasTransistors(structure, process) };
    if (structure === top) return block;
    if (type) return { kind: 'cell', type };
    if (cellCounts.get(structure) === 0 && transistorCounts.get(structure) !== 0) return { kind: 'unknown' };
    return structure.placements.length === 0 ? { kind: 'wiring' } : block;
  };
  const roles = new Map([[top, roleOf(top)]]);
  for (const [structure, role] of roles) {
    if (role.kind !== 'block') continue;
    for (const child of children.get(structure)?.keys() ?? []) if (!roles.has(child)) roles.set(child, roleOf(child));
  }
  checkDefined(roles);
  if (![...roles.values()].some(isLogicCell)) throw new InputError(whyNoLogic(roles, process));
  return { top, roles, tops: designs.filter((design) => cellCounts.get(design) !== 0).map(({ name }) => name) };
}

const isLogicCell = (role: Role): boolean => role.kind === 'cell' && !role.type.isPhysical;

/** Tools that merge layouts add prefixes, and suffixes such as `$1`, to keep the names of cells apart. */
function findCellType(name: string, library: CellLibrary, { cellPrefixes }: Process): CellType | undefined {
  const start = cellPrefixes.map((prefix) => name.indexOf(prefix)).find((at) => at > 0) ?? 0;
  const bareName = name.slice(start).replace(/\$\d+$/, '');
  return library.find(name) ?? (bareName === name ? undefined : library.find(bareName));
}

function hasTransistors({ layers }: Structure, { stack, diffusion }: Process): boolean {
  const isDrawn = (key: LayerKey): boolean => layers.has(key);
  return stack[0].shapes.some(isDrawn) && diffusion.some(isDrawn);
}

/** Most library cells first, and of two with the same, the outer one, unless it is a wrapper with no labels. */
function rankDesigns(
  { bottomUp }: Hierarchy,
  types: Map<Structure, CellType | undefined>,
  cellCounts: Map<Structure, number>,
): Structure[] {
  const designs = bottomUp.filter((structure) => !types.get(structure) && structure.offset !== undefined);
  if (designs.length === 0) {
    throw new InputError('This is a library of cells, with no design that places them. Open the layout of a chip.');
  }
  const cellsIn = (structure: Structure): number => cellCounts.get(structure) as number;
  const hasLabels = (structure: Structure): number => Number(structure.labels.length > 0 && cellsIn(structure) > 0);
  const hasParts = (structure: Structure): number => Number(structure.placements.length > 0);
  return designs
    .reverse()
    .sort((a, b) => cellsIn(b) - cellsIn(a) || hasLabels(b) - hasLabels(a) || hasParts(b) - hasParts(a));
}

function checkDefined(roles: Map<Structure, Role>): void {
  const missing = [...roles].filter(
    ([{ offset }, role]) => offset === undefined && (role.kind !== 'cell' || isLogicCell(role)),
  );
  if (missing.length === 0) return;
  const names = listed(
    missing.map(([{ name }]) => name),
    4,
  );
  throw new InputError(
    `The layout places ${names}, but does not hold their shapes. Write it out again with the cell library merged in.`,
  );
}

function whyNoLogic(roles: Map<Structure, Role>, process: Process): string {
  const unknown = [...roles].flatMap(([structure, { kind }]) => (kind === 'unknown' ? [structure] : []));
  const isFlattened =
    [...roles.values()].some((role) => role.kind === 'block' && role.hasTransistors) ||
    unknown.some((structure) => piecesOn(structure, process.stack[0].shapes).count > FLATTENED_GATE_PIECES);
  if (isFlattened) {
    return (
      'The layout is flattened: its transistors are drawn in place, not in standard cells. ' +
      'Unroll knows cells by name, so open a copy that keeps its hierarchy.'
    );
  }
  if (unknown.length === 0) return 'The layout holds no logic cells, only wiring and fill.';
  const names = listed(
    unknown.map(({ name }) => name),
    3,
  );
  if (unknown.some(({ name }) => process.cellPrefixes.some((prefix) => name.includes(prefix)))) {
    return `None of the layout's cells (${names}) is in a known library. Add their Liberty file with --lib.`;
  }
  return (
    `The layout's cell names were stripped: none of them (${names}) is a known ${process.name} cell. ` +
    'Open a copy that keeps the names, or, if they are real, add their Liberty file with --lib.'
  );
}
