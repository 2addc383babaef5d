// Behavioural designs. Yosys gets the preprocessed text with all that it need not see blanked out, so that its
// lines and columns are ours, and lead back to the user's files.
import path from 'node:path';
import type { Tree } from '@yowasp/yosys';
import { InputError, type SourcePosition } from '../../base/errors';
import { readBytes } from '../../base/read-file';
import { type CellType, chainLibraries } from '../../cells/cell-type';
import type { Netlist } from '../../netlist/netlist';
import type { ReadRequest } from '../format';
import { readYosysJson } from '../yosys/read';
import type { CellDefinition, Definitions } from './definitions';
import { type Design, type Module, usedTypes } from './design';
import { describeReference } from './frame';
import { findNamedFile } from './preprocess';
import { lineStarts } from './source';
import { runYosys, YOSYS_FILE } from './yosys';
import { blackBox, textForYosys } from './yosys-text';

const PLACE = /design\.sv:(\d+)(?:\.(\d+))?(?:-[\d.]+)?/;

type Relocate = (line: number, column?: number) => SourcePosition;

export async function synthesize(
  design: Design,
  top: Module,
  definitions: Definitions,
  request: ReadRequest,
): Promise<Netlist> {
  request.onProgress?.('Synthesising with Yosys');
  const { modules, cells } = findParts(design, top, definitions);
  const text = textForYosys(design.source.text, [...design.preamble, ...modules]);
  const starts = lineStarts(text);
  const relocate: Relocate = (line, column) => {
    if (line < 1 || line > starts.length) return design.source.locate(top.at);
    const start = starts[line - 1];
    return design.source.locate(
      start + (column ? column - 1 : Math.max(0, text.slice(start, starts[line]).search(/\S/))),
    );
  };
  const files = {
    ...memoryFiles(text, design, request.file),
    [YOSYS_FILE]: [text, ...[...cells].map(blackBox)].join('\n'),
  };

  // An older file may use SystemVerilog's keywords as names.
  const asSystemVerilog = await runYosys(files, top.name, true);
  const mayBeOlder = asSystemVerilog.json === undefined && asSystemVerilog.log.includes('syntax error');
  const { json, log } = mayBeOlder ? await runYosys(files, top.name, false) : asSystemVerilog;
  if (json === undefined) {
    const [error] = [asSystemVerilog.log, log].map(lastError).sort((a, b) => b.line - a.line);
    throw explain(error, relocate, modules);
  }
  refuseShorts(log, relocate(0));
  refuseReferences(log, text, relocate);

  const types = new Map([...cells].map(([name, { type }]): [string, CellType] => [name, type]));
  const library = chainLibraries([{ find: (name) => types.get(name), names: () => [] }, request.library]);
  // Yosys names what it makes after the place in its own file, which the user has never seen.
  const bytes = Buffer.from(json.replace(/\$design\.sv:\d+(?=\$)/g, ''));
  try {
    return moveToSource(
      (await readYosysJson({ ...request, file: 'json', bytes, library, top: undefined })).netlist,
      relocate,
    );
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, moved(error.position, relocate)) : error;
  }
}

/** The modules under the top, and the cells at which it stops. */
function findParts(
  design: Design,
  top: Module,
  definitions: Definitions,
): { modules: Module[]; cells: Map<string, CellDefinition> } {
  const modules = new Set([top]);
  const cells = new Map<string, CellDefinition>();
  for (const module of modules) {
    for (const name of usedTypes(module)) {
      const definition = name === top.name ? undefined : definitions.findAsCell(name);
      const inner = design.modules.get(name);
      if (definition) cells.set(name, definition);
      else if (inner) modules.add(inner);
    }
  }
  return { modules: [...modules], cells };
}

/** What $readmemh may ask for: the files in the design's folder that its strings name. */
function memoryFiles(text: string, { source }: Design, designFile: string): Tree {
  const root: Tree = {};
  if (!text.includes('$readmem')) return root;
  for (const { 1: name, index } of text.matchAll(/"((?:\.\/)?\w[\w./ -]*)"/g)) {
    try {
      const bytes = readBytes(findNamedFile(name, source.locate(index), designFile));
      const parts = path.posix.normalize(name).split('/');
      const folder = parts.slice(0, -1).reduce((tree, part) => (tree[part] = { ...(tree[part] as Tree) }), root);
      folder[parts[parts.length - 1]] = bytes;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return root;
}

interface YosysError {
  message: string;
  line: number;
}

function lastError(log: string): YosysError {
  const [whole, message] = /^.*?ERROR: (.*)/m.exec(log) ?? ['', 'it ran out of memory or stopped without a reason.'];
  const plain = message
    .replace(/`\$abstract/g, '`')
    .replace(/`\\*([^'`]*)'/g, '$1')
    .replace(/TOK_ID/g, 'name')
    .replace(/TOK_(\w+)/g, (_, word: string) => word.toLowerCase());
  return {
    message: plain.replace(new RegExp(`\\$?${PLACE.source}`, 'g'), ''),
    line: Number(PLACE.exec(whole)?.[1] ?? 0),
  };
}

/** Where our own parser stopped on the same line, it has the column and the plainer words. */
function explain({ message, line }: YosysError, relocate: Relocate, modules: Module[]): InputError {
  const position = relocate(line);
  const own = modules
    .map(({ behavioural }) => behavioural?.error)
    .find((error) => error?.position?.file === position.file && error.position.line === position.line);
  if (own?.constructor === InputError && message.startsWith('syntax error')) return own;
  return new InputError(`Yosys cannot synthesise this: ${message}${/[.!?]$/.test(message) ? '' : '.'}`, position);
}

/** Yosys makes one net of an input or constant and whatever else drives the same wire, and only warns. */
function refuseShorts(log: string, position: SourcePosition): void {
  const conflicts = log.matchAll(
    /conflicting drivers for (.*):\n((?: {4}.*\n)+)|Drivers conflicting with a constant (\S+) driver:\n((?: {4}.*\n)+)/g,
  );
  for (const [, net, drivers, constant, others] of conflicts) {
    if (net && !drivers.includes('module input')) continue;
    const names = (drivers ?? others)
      .trim()
      .split(/\n\s+/)
      .map((driver) => driver.replace(new RegExp(`\\$?${PLACE.source}`), '').replaceAll('\\', ''));
    throw new InputError(
      `One net is driven by ${[...(constant ? ['a constant'] : []), ...names].join(' and ')}. Give each driver a net of its own.`,
      position,
    );
  }
}

/** Yosys takes a name such as `u.z` for a new wire that nothing drives, and only warns. */
function refuseReferences(log: string, text: string, relocate: Relocate): void {
  const implicit = new RegExp(`${PLACE.source}: Warning: Identifier \`\\\\(\\S+\\.\\S+)' is implicitly declared`, 'g');
  for (const [, line, , name] of log.matchAll(implicit)) {
    if (!text.includes(`\\${name} `)) throw new InputError(describeReference(name), relocate(Number(line)));
  }
}

const moved = (position: SourcePosition | undefined, relocate: Relocate): SourcePosition =>
  position?.file === YOSYS_FILE ? relocate(position.line ?? 0, position.column) : relocate(0);

function moveToSource(netlist: Netlist, relocate: Relocate): Netlist {
  const files: string[] = [];
  for (const positions of [netlist.cellPositions, netlist.netPositions]) {
    for (let at = 0; at < positions.length; at += 3) {
      if (positions[at + 1] === 0) continue;
      const {
        file,
        line = 0,
        column = 0,
      } = moved({ file: netlist.files[positions[at]], line: positions[at + 1], column: positions[at + 2] }, relocate);
      if (!files.includes(file)) files.push(file);
      positions.set([files.indexOf(file), line, column], at);
    }
  }
  return {
    ...netlist,
    files,
    problems: netlist.problems.map((problem) => ({ ...problem, position: moved(problem.position, relocate) })),
  };
}
