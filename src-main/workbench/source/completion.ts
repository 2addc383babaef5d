import { builtinLibrary } from '../../cells/builtin';
import { type CellLibrary, chainLibraries, pinNames } from '../../cells/cell-type';
import { Identifiers } from '../../formats/verilog/names';
import { cached, type OpenDesign } from '../open-design';
import { describeFunction } from '../schematic/shape';
import { pathsAround } from './facts';
import type { Listing, Place } from './listing';

const MOST_NETS = 200;

export const libraryOf = cached(({ loaded, netlist }: OpenDesign): CellLibrary => {
  const own = new Map([...netlist.types, ...loaded.libraryCells].map((type) => [type.name, type]));
  return chainLibraries([{ find: (name) => own.get(name), names: () => own.keys() }, builtinLibrary]);
});

/** The cells of the user's libraries, and the built-in ones of the families that the design uses. */
export const cellChoices = cached((design: OpenDesign) => {
  const library = libraryOf(design);
  const familyOf = (name: string): string => /^(\w+__|[^_]+_)/.exec(name)?.[0] ?? '';
  const families = new Set(
    design.netlist.types.filter(({ name }) => builtinLibrary.find(name)).map(({ name }) => familyOf(name)),
  );
  const builtin = [...builtinLibrary.names()].filter((name) => families.size === 0 || families.has(familyOf(name)));
  return [...new Set([...design.loaded.libraryCells.map(({ name }) => name), ...builtin])].flatMap((name) => {
    const type = library.find(name);
    return type ? { name, pins: pinNames(type), rules: describeFunction(type) } : [];
  });
});

export function pinChoices(design: OpenDesign, typeName: string): { name: string; direction: string }[] {
  const type = libraryOf(design).find(typeName);
  if (!type) return [];
  return pinNames(type).map((name, pin) => ({ name, direction: pin < type.inputs.length ? 'input' : 'output' }));
}

/** The wires of the module at the place whose names hold the text. */
export function netChoices(
  listing: Listing,
  place: Place,
  text: string,
): { name: string; spelling: string; detail: string }[] {
  const { signals } = listing.netlist;
  const path = pathsAround(listing, place).find((prefix) => signals.some(({ name }) => name.startsWith(prefix))) ?? '';
  const wanted = text.toLowerCase();
  return signals
    .filter(({ name }) => name.startsWith(path) && name.toLowerCase().includes(wanted, path.length))
    .sort((a, b) => a.name.length - b.name.length)
    .slice(0, MOST_NETS)
    .map(({ name: whole, range }) => {
      const name = whole.slice(path.length);
      return { name, spelling: new Identifiers().take(name), detail: range ? `[${range.left}:${range.right}]` : '' };
    });
}
