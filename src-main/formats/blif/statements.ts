import type { SourcePosition } from '../../base/errors';

export interface Statement {
  words: string[];
  position: SourcePosition;
}

/** Lines without their comments, and joined where they end in a backslash. */
export function* statementsOf(file: string, text: string): Generator<Statement> {
  let statement: Statement | undefined;
  let line = 0;
  for (const raw of text.split(/\r\n?|\n/)) {
    line++;
    const content = (raw.includes('#') ? raw.replace(/(^|\s)#.*/s, '') : raw).trim();
    const goesOn = content.endsWith('\\');
    const words = (goesOn ? content.slice(0, -1) : content).match(/\S+/g) ?? [];
    if (statement) for (const word of words) statement.words.push(word);
    else if (words.length > 0) statement = { words, position: { file, line, column: raw.search(/\S/) + 1 } };
    if (goesOn || !statement) continue;
    yield statement;
    statement = undefined;
  }
  if (statement) yield statement;
}
