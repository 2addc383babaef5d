// Every file format. A reader or writer is imported only when it is used.
import path from 'node:path';
import { InputError } from '../base/errors';
import { listed } from '../base/words';
import type { Reader, Writer } from './format';

export interface Format {
  name: string;
  extensions: string[];
  /** Matches the start of a file, read as Latin-1. It is tried only where the extension says nothing. */
  signature?: RegExp;
  reader?: () => Promise<Reader>;
  writer?: () => Promise<Writer>;
}

export const LIBERTY: Format = { name: 'Liberty', extensions: ['lib', 'liberty'], signature: /^\s*library\s*\(/m };
export const VCD: Format = { name: 'VCD', extensions: ['vcd'], signature: /^\s*\$(date|version|timescale|scope)\b/m };

const aigerReader = async (): Promise<Reader> => (await import('./aiger/read')).readAiger;

const FORMATS: Format[] = [
  {
    name: 'Verilog',
    extensions: ['v', 'sv', 'vg', 'vh', 'svh', 'gv', 'vqm'],
    signature: /^\s*module\s[^\n;(]*\s?[(;#]/m,
    reader: async () => (await import('./verilog/read')).readVerilog,
    writer: async () => {
      const { writeVerilog } = await import('./verilog/write');
      return ({ netlist, userSignals }) => writeVerilog(netlist, userSignals);
    },
  },
  {
    name: 'Yosys JSON',
    extensions: ['json'],
    signature: /^\s*\{[^]*"modules"/,
    reader: async () => (await import('./yosys/read')).readYosysJson,
    writer: async () => (await import('./yosys/write')).writeYosysJson,
  },
  {
    name: 'BLIF',
    extensions: ['blif', 'eblif'],
    signature: /^\s*\.(model|inputs)\s/m,
    reader: async () => (await import('./blif/read')).readBlif,
  },
  {
    name: 'ISCAS bench',
    extensions: ['bench'],
    signature: /^\s*INPUT ?\(/m,
    reader: async () => (await import('./bench')).readBench,
  },
  {
    name: 'AIGER',
    extensions: ['aig'],
    signature: /^aig \d/,
    reader: aigerReader,
    writer: async () => (await import('./aiger/write')).writeBinaryAiger,
  },
  {
    name: 'ASCII AIGER',
    extensions: ['aag'],
    signature: /^aag \d/,
    reader: aigerReader,
    writer: async () => (await import('./aiger/write')).writeAsciiAiger,
  },
  {
    name: 'GDSII',
    extensions: ['gds', 'gds2', 'gdsii'],
    // eslint-disable-next-line no-control-regex -- the first record of a binary file
    signature: /^\0\x06\0\x02/,
    reader: async () => (await import('./gds')).readGds,
  },
  {
    name: 'OASIS',
    extensions: ['oas', 'oasis'],
    signature: /^%SEMI-OASIS/,
    reader: async () => (await import('./oasis')).readOasis,
  },
  {
    name: 'DEF',
    extensions: ['def'],
    signature: /^DESIGN \S+ ;/m,
    reader: async () => (await import('./def/read')).readDef,
  },
  VCD,
  LIBERTY,
];

const SIGNATURE_BYTES = 1 << 16;

export function formatByExtension(file: string): Format | undefined {
  const extension = path.extname(file.toLowerCase().replace(/\.gz$/, '')).slice(1);
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

export function formatOf(file: string, bytes: Buffer): Format | undefined {
  const named = formatByExtension(file);
  if (named) return named;
  // Runs of white space are squeezed, so that no signature takes long to fail.
  const start = bytes
    .toString('latin1', 0, SIGNATURE_BYTES)
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/(\s)\s+/g, (run) => (run.includes('\n') ? '\n' : ' '));
  return FORMATS.find(({ signature }) => signature?.test(start));
}

/** Such as ".v, .json and .aig". */
export function extensionsWith(ability: 'reader' | 'writer'): string {
  return listed(
    FORMATS.filter((format) => format[ability]).map(({ extensions }) => `.${extensions[0]}`),
    Infinity,
  );
}

export async function writerFor(file: string): Promise<{ format: string; write: Writer }> {
  const format = formatByExtension(file);
  if (format?.writer) return { format: format.name, write: await format.writer() };
  throw new InputError(`The name does not say what format to write. Unroll writes ${extensionsWith('writer')}.`, {
    file,
  });
}
