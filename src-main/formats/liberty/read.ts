import { InputError } from '../../base/errors';
import { checkLimit, LimitError } from '../../base/limits';
import { toText } from '../../base/read-file';
import type { CellLibrary, CellType } from '../../cells/cell-type';
import { toCellType } from './cell';
import { LibertyParser } from './parse';
import { busTypesOf, pinsOf } from './pins';

export interface LibertyLibrary extends CellLibrary {
  /** Those that can be modelled. */
  cells: CellType[];
}

/** A cell that cannot be modelled, such as a memory, is an error only for a design that uses it. */
export function readLiberty(file: string, bytes: Buffer): LibertyLibrary {
  const parser = new LibertyParser(file, toText(bytes));
  const root = parser.parse();
  const found = new Map<string, CellType | InputError>();
  let pinCount = 0;
  for (const library of [root, ...root.groups.filter(({ kind }) => kind === 'library')]) {
    const busTypes = busTypesOf(library);
    for (const cell of library.groups.filter(({ kind }) => kind === 'cell')) {
      try {
        const pins = pinsOf(cell, busTypes, parser.lines);
        checkLimit('libraryPins', (pinCount += pins.pins.length), parser.lines.positionAt(cell.offset));
        found.set(cell.names[0] ?? '', toCellType(cell, pins, parser.lines));
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof LimitError) throw error;
        found.set(cell.names[0] ?? '', error);
      }
    }
  }
  if (found.size === 0) throw new InputError('This Liberty file defines no cell.', { file, line: 1, column: 1 });
  return {
    cells: [...found.values()].filter((type): type is CellType => !(type instanceof InputError)),
    names: () => found.keys(),
    find(name) {
      const type = found.get(name);
      if (type instanceof InputError) throw type;
      return type;
    },
  };
}
