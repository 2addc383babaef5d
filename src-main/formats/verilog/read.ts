import { InputError } from '../../base/errors';
import { readBytes, toText } from '../../base/read-file';
import { chainLibraries } from '../../cells/cell-type';
import { BeyondSubset } from '../../expression/lexer';
import { isProcessFile, type Reader } from '../format';
import { yosysGates } from '../yosys/gates';
import { Definitions } from './definitions';
import { elaborate } from './elaborate';
import { chooseTop } from './hierarchy';
import { parseDesign } from './parse-design';
import { preprocess } from './preprocess';
import { fileSource } from './source';

/** Netlists are read here. Only what needs synthesis goes to Yosys, which is slow to start. */
export const readVerilog: Reader = async (request) => {
  const { file, bytes, extraFiles } = request;
  const library = chainLibraries([request.library, yosysGates]);
  const extras = extraFiles.filter((extra) => !isProcessFile(extra));
  const files = [
    fileSource(file, toText(bytes)),
    ...extras.map((extra) => fileSource(extra, toText(readBytes(extra)))),
  ];
  const design = parseDesign(preprocess(files, file));
  const { top, tops } = chooseTop(design, { ...request, library });
  const definitions = new Definitions(design, library);
  try {
    return { netlist: elaborate(design, top, definitions), tops };
  } catch (error) {
    // A name that we do not know may be declared outside the modules.
    const mayBeRight =
      error instanceof BeyondSubset || (design.preamble.length > 0 && error?.constructor === InputError);
    if (!mayBeRight) throw error;
    const { synthesize } = await import('./synthesize');
    return { netlist: await synthesize(design, top, definitions, request), tops };
  }
};
