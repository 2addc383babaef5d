// Reads the little of Verilog that the editor needs: the name under the cursor, and what may be typed there.
import type { Mention } from '../../src-main/workbench/source/facts';
import type { editor, IPosition, IRange } from './monaco';

const COMMENT_NUMBER_OR_NAME = /\/\/.*|\d*'\w+|(\.\s*)?(?:\\(\S+)|([A-Za-z_][\w$]*))(?=(?:\s*\[\s*(-?\d+)\s*\])?)/g;

/** How far back a statement's start is looked for. */
const STATEMENT_LINES = 60;

export function mentionAt(model: editor.ITextModel, position: IPosition): (Mention & { range: IRange }) | undefined {
  const { lineNumber: line, column } = position;
  for (const match of model.getLineContent(line).matchAll(COMMENT_NUMBER_OR_NAME)) {
    const [whole, dot = '', escaped, plain, index] = match;
    const endColumn = match.index + whole.length + 1;
    if (endColumn < column) continue;
    const name: string | undefined = escaped ?? plain;
    if (match.index >= column || name === undefined) return undefined;
    const range = { startLineNumber: line, startColumn: match.index + dot.length + 1, endLineNumber: line, endColumn };
    return { name, line, column, index: index === undefined ? undefined : Number(index), isPin: dot !== '', range };
  }
  return undefined;
}

export type Slot = { kind: 'cell' } | { kind: 'pin'; typeName: string; connected: string[] } | { kind: 'net' };

/** What belongs at the position, judged by the statement so far. Undefined in a comment or at an instance's name. */
export function slotAt(model: editor.ITextModel, { lineNumber, column }: IPosition): Slot | undefined {
  const startLineNumber = Math.max(1, lineNumber - STATEMENT_LINES);
  const before = model.getValueInRange({
    startLineNumber,
    startColumn: 1,
    endLineNumber: lineNumber,
    endColumn: column,
  });
  if (/\/\/.*$/.test(before.slice(before.lastIndexOf('\n') + 1))) return undefined;
  const code = before.replace(/\/\/.*|\/\*[^]*?\*\/|\(\*[^]*?\*\)/g, ' ');
  const statement = code.slice(code.lastIndexOf(';') + 1).trimStart();
  if (/^[\w$]*$/.test(statement)) return { kind: 'cell' };
  if (!/[(=]|^assign\b/.test(statement)) return undefined;
  if (!/[(,]\s*\.\w*$/.test(statement)) return { kind: 'net' };
  const connected = [...statement.matchAll(/\.(\w+)\s*\(/g)].map(([, pin]) => pin);
  return { kind: 'pin', typeName: statement.split(/\s/)[0].replace(/^\\/, ''), connected };
}
