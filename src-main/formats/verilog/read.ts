import { readBytes, toText } from '../../base/read-file';
import type { Reader } from '../format';
import { Definitions } from './definitions';
import { elaborate } from './elaborate';
import { chooseTop } from './hierarchy';
import { parseDesign } from './parse-design';
import { preprocess } from './preprocess';
import { fileSource } from './source';

/** Netlists are read here. Only what needs synthesis goes to Yosys, which takes seconds to start. */
export const readVerilog: Reader = async (request) => {
  const { file, bytes, library, extraFiles } = request;
  const extras = extraFiles.filter((extra) => !/\.json(\.gz)?$/i.test(extra));
  const files = [
    fileSource(file, toText(bytes)),
    ...extras.map((extra) => fileSource(extra, toText(readBytes(extra)))),
  ];
  const design = parseDesign(preprocess(files, file));
  const { top, tops } = chooseTop(design, library, file, request.top);
  const definitions = new Definitions(design, library);
  return { netlist: elaborate(design, top, definitions), tops };
};
