import { type CellLibrary, type CellType, pinNames } from '../cell-type';
import { defineCell } from '../define';

/**
 * Cell names, the drive strengths that they come in, and their definition in the notation of define.ts
 * or the naming rule that gives it.
 */
export type Row = [names: string, strengths: string, definition: string | ((name: string) => string)];

export interface Family {
  /** Names are offered under the first prefix, and accepted under all. */
  prefixes: string[];
  /** What stands between a cell's name and its strength. */
  separator: string;
  powerPins: string[];
  /** Where the first library's Verilog models put the outputs, if they keep to a rule. */
  outputsCome?: 'first' | 'last';
  rows: Row[];
  /** Cells of the sister libraries, which are accepted but not offered. */
  extraRows?: Row[];
}

/** Builds each cell when it is first asked for. Strength does not change function, so any is accepted. */
export function familyLibrary(family: Family): CellLibrary {
  const types = new Map<string, CellType>();
  const rowOf = (base: string): Row | undefined =>
    family.rows
      .concat(family.extraRows ?? [])
      .find(([names]) => names.includes(base) && names.split(' ').includes(base));

  function build(name: string, shortName: string): CellType | undefined {
    const withoutStrength = shortName.replace(new RegExp(`${family.separator}\\d+$`), '');
    // A name such as AND2 is common to many libraries, so it counts only under a prefix or with its strength.
    const isAmbiguous = name === withoutStrength && rowOf(name)?.[1];
    const definition = rowOf(withoutStrength)?.[2];
    if (!definition || isAmbiguous) return undefined;
    const type = defineCell(name, typeof definition === 'string' ? definition : definition(withoutStrength));
    type.powerPins = family.powerPins;
    const outputsCome = name.startsWith(family.prefixes[0]) && family.outputsCome;
    if (outputsCome === 'last') type.portOrder = pinNames(type);
    if (outputsCome === 'first') type.portOrder = [...type.outputs.map((pin) => pin.name), ...type.inputs];
    types.set(name, type);
    return type;
  }

  return {
    find(name) {
      const prefix = family.prefixes.find((candidate) => name.startsWith(candidate));
      return prefix === undefined ? undefined : (types.get(name) ?? build(name, name.slice(prefix.length)));
    },
    *names() {
      for (const [names, strengths] of family.rows) {
        const suffixes = strengths ? strengths.split(' ').map((strength) => family.separator + strength) : [''];
        for (const base of names.split(' ')) for (const suffix of suffixes) yield family.prefixes[0] + base + suffix;
      }
    },
  };
}
