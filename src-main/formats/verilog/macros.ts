import type { SourcePosition } from '../../base/errors';
import { checkLimit, LIMITS } from '../../base/limits';
import { STRING_PATTERN } from '../../expression/lexer';

export const COMMENT_PATTERN = String.raw`//[^\r\n]*|/\*[^]*?(?:\*/|$)`;

export interface Macro {
  body: string;
  /** Each name with its default value. */
  parameters?: [string, string][];
}

const BODY = /(?:[^\r\n\\/"]+|"[^"\r\n]*"|\\\r?\n|\/\/[^\r\n]*(?:(?<=\\)\r?\n)?|\/\*[^]*?(?:\*\/|$)|[^\r\n]){0,99999}/y;
const NOT_OF_THE_BODY = new RegExp(String.raw`${STRING_PATTERN}|${COMMENT_PATTERN}|\\(?=\r?\n)`, 'g');
const ARGUMENT_PIECE = new RegExp(String.raw`${STRING_PATTERN}|${COMMENT_PATTERN}|\\\S+\s?|\s+|\w+|[^]`, 'y');
const WORD = new RegExp(String.raw`\x60[\x60"]|${STRING_PATTERN}|[\w$]+`, 'g');

/** The values in the brackets at `from`, split at the commas that are in no inner bracket. */
export function readArguments(text: string, from: number): { values: string[]; end: number } | undefined {
  const values = [''];
  let depth = 0;
  ARGUMENT_PIECE.lastIndex = from;
  for (let match = ARGUMENT_PIECE.exec(text); match; match = ARGUMENT_PIECE.exec(text)) {
    const [token] = match;
    if (depth === 0 && token.trim() === '') continue;
    if (depth === 0 && token !== '(') return undefined;
    if (')]}'.includes(token) && --depth === 0) {
      return {
        values: values.map((value) => (value.includes('\\') ? value : value.trim())),
        end: ARGUMENT_PIECE.lastIndex,
      };
    }
    if (token === ',' && depth === 1) values.push('');
    else if (depth > 0 && !token.startsWith('//')) values[values.length - 1] += token;
    if ('([{'.includes(token)) depth++;
  }
  return undefined;
}

/** What follows the name in a `define. */
export function readDefinition(text: string, from: number): { macro: Macro; end: number } {
  const list = text[from] === '(' ? readArguments(text, from) : undefined;
  const parameters = list?.values.map((parameter): [string, string] => {
    const [name, ...fallback] = parameter.split('=');
    return [name.trim(), fallback.join('=').trim()];
  });
  BODY.lastIndex = list?.end ?? from;
  const [written] = BODY.exec(text) as RegExpExecArray;
  const body = written.replace(NOT_OF_THE_BODY, (text) => (text[0] === '"' ? text : ' ')).trim();
  return { macro: { body: /\\\S+$/.test(body) ? `${body} ` : body, parameters }, end: BODY.lastIndex };
}

export function substitute({ body, parameters = [] }: Macro, values: string[], position: () => SourcePosition): string {
  const replacements = new Map(parameters.map(([name, fallback], index) => [name, values[index] || fallback]));
  replacements.set('``', '').set('`"', '"');
  let size = 0;
  return body.replace(WORD, (word) => {
    const replacement = replacements.get(word) ?? word;
    size += replacement.length;
    if (size > LIMITS.macroBytes.most) checkLimit('macroBytes', size, position());
    return replacement;
  });
}
