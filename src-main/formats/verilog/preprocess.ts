// Compiler directives. All of them are carried out here, so that neither our parser nor Yosys meets one.
import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit, LIMITS } from '../../base/limits';
import { didYouMean } from '../../base/near-names';
import { readBytes, toText } from '../../base/read-file';
import { STRING_PATTERN } from '../../expression/lexer';
import { COMMENT_PATTERN, type Macro, readArguments, readDefinition, substitute } from './macros';
import { fileSource, type Source, SourceJoiner } from './source';

/** What synthesis sees, and the plainest form of the vendors' cell models. */
const PREDEFINED = { SYNTHESIS: '1', FUNCTIONAL: '1', UNIT_DELAY: '', __FILE__: '"design"' };

const IGNORED =
  /^(resetall|(end)?celldefine|nounconnected_drive|end_keywords|(end)?protect|(no)?suppress_faults|(en|dis)able_portfaults|delay_mode_\w+|(no)?accelerate|(no|auto)?expand_vectornets|(no)?remove_\w+names)$/;
const IGNORED_WITH_ARGUMENTS = new Map([
  ['timescale', /[ \t]*[\d.]+\s*[a-z]+\s*\/\s*[\d.]+\s*[a-z]+|[^\r\n]*/y],
  ['default_nettype', /\s*\w*/y],
  ...['line', 'pragma', 'begin_keywords', 'uselib', 'default_decay_time', 'default_trireg_strength'].map(
    (name) => [name, /[^\r\n]*/y] as const,
  ),
]);
const HAS_DIRECTIVES = /`|translate_off/;
const DIRECTIVE_OR_QUOTED = new RegExp(String.raw`\x60(\w*)|${COMMENT_PATTERN}|${STRING_PATTERN}|"[^\r\n]*|\\\S+`, 'g');
const TRANSLATE = /^\/[/*]\s*(?:synopsys|synthesis|pragma)\s+translate_(on|off)/;
const VERILOG_EXTENSION = /\.(s?vh?|vg|vinc|svi)(\.gz)?$/i;

interface Conditional {
  at: number;
  isActive: boolean;
  /** Whether the later branches are out of the running. */
  isSettled: boolean;
}

export function preprocess(files: Source[], designFile: string): Source {
  if (files.length === 1 && !HAS_DIRECTIVES.test(files[0].text)) return files[0];
  const preprocessor = new Preprocessor(designFile);
  for (const file of files) preprocessor.addFile(file, 0);
  return preprocessor.output.finish();
}

/**
 * The path of a file that a design names. It must lie in or under the folder of the file that names it,
 * or be a Verilog file, so that a stranger's design cannot pull in whatever it likes.
 */
export function findNamedFile(name: string, position: SourcePosition, designFile: string): string {
  const folders = [position.file, designFile].map((file) => path.dirname(file));
  const file = folders.map((folder) => path.resolve(folder, name)).find((candidate) => existsSync(candidate));
  if (!file || !statSync(file).isFile()) {
    throw new InputError(`There is no file ${name} beside ${path.basename(position.file)}.`, position);
  }
  const real = realpathSync(file);
  const isInside = folders.some((folder) => real.startsWith(path.join(realpathSync(folder), path.sep)));
  if (!isInside && !VERILOG_EXTENSION.test(real)) {
    throw new InputError(
      `${name} is outside the design's folder and is not Verilog. Copy it into the folder.`,
      position,
    );
  }
  return file;
}

class Preprocessor {
  readonly output = new SourceJoiner();
  private readonly macros = new Map<string, Macro>(Object.entries(PREDEFINED).map(([name, body]) => [name, { body }]));
  private expansions = 0;
  private macroBytes = 0;

  constructor(private readonly designFile: string) {}

  addFile(source: Source, depth: number): void {
    if (this.output.length > 0) this.output.separate(() => source.locate(0));
    this.expand(source, depth);
    this.output.separate(() => source.locate(source.text.length));
  }

  private expand(source: Source, depth: number): void {
    const { text } = source;
    const conditionals: Conditional[] = [];
    const isActive = (): boolean => conditionals.at(-1)?.isActive ?? true;
    let isTranslated = true;
    let copied = 0;
    for (let from = 0; ;) {
      DIRECTIVE_OR_QUOTED.lastIndex = from;
      const match = DIRECTIVE_OR_QUOTED.exec(text);
      if (!match) break;
      from = match.index + match[0].length;
      const directive = match[1] as string | undefined;
      const translation = directive === undefined ? TRANSLATE.exec(match[0]) : undefined;
      if (translation === null) continue;
      if (isActive() && isTranslated) this.output.append(source, copied, match.index);
      if (translation) isTranslated = translation[1] === 'on';
      else if (/^(ifn?def|elsif|else|endif)$/.test(match[1])) from = this.branch(source, match, conditionals);
      else if (isActive() && isTranslated) from = this.obey(source, match, depth);
      copied = from;
    }
    if (conditionals.length > 0) throw new InputError('This has no `endif.', source.locate(conditionals[0].at));
    if (isTranslated) this.output.append(source, copied, text.length);
  }

  /** Like `obey`, this returns the offset at which the directive ends. */
  private branch(source: Source, match: RegExpExecArray, conditionals: Conditional[]): number {
    const { 1: directive, index: at } = match;
    const takesName = directive !== 'else' && directive !== 'endif';
    const [name, end] = takesName ? argument(source, match, /\s+(\w+)/y, 'a name') : ['', at + match[0].length];
    if (directive.startsWith('if')) {
      conditionals.push({ at, isActive: false, isSettled: conditionals.at(-1)?.isActive === false });
    }
    const conditional = directive === 'endif' ? conditionals.pop() : conditionals.at(-1);
    if (!conditional) throw new InputError(`This \`${directive} has no \`ifdef before it.`, source.locate(at));
    conditional.isActive = !conditional.isSettled && (!takesName || this.macros.has(name) !== (directive === 'ifndef'));
    conditional.isSettled ||= conditional.isActive;
    return end;
  }

  private obey(source: Source, match: RegExpExecArray, depth: number): number {
    const directive = match[1];
    const after = match.index + match[0].length;
    const position = (): SourcePosition => source.locate(match.index);
    if (directive === 'define' || directive === 'undef') {
      const [name, end] = argument(source, match, /[ \t]+(\w+)/y, 'a name');
      this.macros.delete(name);
      if (directive === 'undef') return end;
      const definition = readDefinition(source.text, end);
      this.macros.set(name, definition.macro);
      return definition.end;
    }
    const ignored = IGNORED_WITH_ARGUMENTS.get(directive);
    if (ignored) return argument(source, match, ignored, 'a value')[1];
    if (directive.endsWith('celldefine')) this.output.isInCells = directive === 'celldefine';
    if (IGNORED.test(directive)) return after;

    if (depth >= LIMITS.nesting.most) throw new InputError(`This \`${directive} leads back to itself.`, position());
    if (++this.expansions > LIMITS.macroUses.most) checkLimit('macroUses', this.expansions, position());
    if (directive === 'include') {
      const [name, end] = argument(source, match, /\s*["<]([^">\r\n\0]+)[">]/y, 'a file name in quotes');
      const file = findNamedFile(name, position(), this.designFile);
      // Reading a file costs as much as many macros do.
      this.expansions += 100;
      this.addFile(fileSource(file, toText(readBytes(file))), depth + 1);
      return end;
    }
    if (directive === '__LINE__') this.macros.set(directive, { body: String(position().line) });
    const macro = this.macros.get(directive);
    if (!macro) {
      const hint = didYouMean(directive, this.macros.keys()) || ' Add its `define, or `include the file that has it.';
      throw new InputError(`The macro \`${directive} is not defined.${hint}`, position());
    }
    const call = macro.parameters ? readArguments(source.text, after) : { values: [], end: after };
    if (!call) throw new InputError(`The macro \`${directive} needs its arguments in brackets.`, position());
    const text = substitute(macro, call.values, position);
    this.macroBytes += text.length;
    if (this.macroBytes > LIMITS.macroBytes.most) checkLimit('macroBytes', this.macroBytes, position());
    this.expand({ text, locate: position }, depth + 1);
    return call.end;
  }
}

function argument(source: Source, directive: RegExpExecArray, pattern: RegExp, what: string): [string, number] {
  pattern.lastIndex = directive.index + directive[0].length;
  const match = pattern.exec(source.text);
  if (!match) throw new InputError(`${directive[0]} must be followed by ${what}.`, source.locate(directive.index));
  return [match[1], pattern.lastIndex];
}
