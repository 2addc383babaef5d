import { readBytes, toText } from '../../base/read-file';
import type { CellLibrary } from '../../cells/cell-type';
import { Definitions } from './definitions';
import { parseDesign } from './parse-design';
import { preprocess } from './preprocess';
import { fileSource } from './source';

/** The modules of some files that are single cells, for designs that are not in Verilog themselves. */
export function verilogLibrary(files: string[], known: CellLibrary): CellLibrary {
  const sources = files.map((file) => fileSource(file, toText(readBytes(file))));
  const definitions = new Definitions(parseDesign(preprocess(sources, files[0])), known);
  return {
    names: () => definitions.names(),
    find: (name) => definitions.findAsCell(name)?.type,
  };
}
