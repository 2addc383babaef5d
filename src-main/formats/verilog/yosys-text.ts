// The text that Yosys reads. Whatever is changed in it, every line stays where it was.
import { STRING_PATTERN } from '../../expression/lexer';
import type { CellDefinition } from './definitions';
import { COMMENT_PATTERN } from './macros';

const QUOTED = String.raw`${STRING_PATTERN}|${COMMENT_PATTERN}|\\\S+`;
const NOT_HARDWARE = new RegExp(
  String.raw`${QUOTED}|(\$(?:finish|stop|sdf_annotate)\b)|\b((?:\w+\s*:\s*)?(?:assert|assume|cover)\s+property\s*\(\s*@[^;]*;)`,
  'g',
);
const IMPORT = new RegExp(String.raw`${QUOTED}|\bimport\s+(\w+)\s*::\s*[\w*]+\s*;`, 'g');

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Only the spans of `text`, with what Yosys would refuse and no circuit needs taken out. */
export function textForYosys(text: string, spans: { at: number; end: number }[]): string {
  let done = 0;
  const pieces = spans
    .sort((a, b) => a.at - b.at)
    .map(({ at, end }) => blank(text.slice(done, at)) + text.slice(at, (done = end)));
  const kept = pieces
    .join('')
    .replace(/\r(?!\n)/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(NOT_HARDWARE, (match, task?: string, assertion?: string) =>
      task ? '$write' : assertion ? blank(match) : match,
    );
  return withoutImports(kept);
}

/** This Yosys has no `import`. One package can be repeated outside any module; the names of two could clash. */
function withoutImports(text: string): string {
  const imported = new Set<string>();
  const rest = text.replace(IMPORT, (match, name?: string) => (name && imported.add(name) ? blank(match) : match));
  if (imported.size !== 1) return text;
  const bare = rest.replace(new RegExp(QUOTED, 'g'), (match) => (match[0] === '/' ? blank(match) : match));
  const found = new RegExp(String.raw`\bpackage\s+${[...imported][0]}\s*;([^]*?)\bendpackage\b(\s*:\s*\w+)?`).exec(
    bare,
  );
  if (!found) return text;
  const end = found.index + found[0].length;
  return `${rest.slice(0, end)} ${found[1].replaceAll('\n', ' ')}${rest.slice(end)}`;
}

/** Tells Yosys a cell's ports. Where their order is not known it is told nothing, so that it cannot guess. */
export function blackBox([name, { type, places, portOrder }]: [string, CellDefinition]): string {
  if (!portOrder) return '';
  const ports = [...new Set([...portOrder, ...(type.powerPins ?? [])])].map((port) => {
    const bits = places.get(port) ?? [-1];
    return `${bits[0] < type.inputs.length ? 'input' : 'output'} [${bits.length - 1}:0] \\${port} `;
  });
  return `(* blackbox, keep *) module \\${name} (${ports.join(', ')}); endmodule`;
}
