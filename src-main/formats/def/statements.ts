// DEF is words, in statements that end with a semicolon. Sections hold statements that start with a dash.
import { InputError, type SourcePosition } from '../../base/errors';
import { LineCounter } from '../../base/line-counter';

export interface Statement {
  words: string[];
  /** Into the text. */
  offset: number;
}

export interface DefFile {
  /** Those outside of any section, by their first word. */
  header: Map<string, Statement[]>;
  sections: Map<string, Statement[]>;
  positionOf(statement: Statement): SourcePosition;
}

const SECTIONS = new Set(
  (
    'COMPONENTS PINS NETS SPECIALNETS VIAS NONDEFAULTRULES REGIONS PINPROPERTIES BLOCKAGES SLOTS FILLS SCANCHAINS ' +
    'GROUPS STYLES PROPERTYDEFINITIONS'
  ).split(' '),
);
/** Options that carry wires, which run to the end of a net and are most of a file. */
const ROUTING = new Set(['ROUTED', 'FIXED', 'COVER', 'NOSHIELD']);

export function parseDef(text: string, file: string, keepsWires: boolean): DefFile {
  const lines = new LineCounter(file, text);
  const def: DefFile = { header: new Map(), sections: new Map(), positionOf: ({ offset }) => lines.positionAt(offset) };
  const pattern = /#.*|"[^"\n]*"|(?:\\.|[^\s;])+|;/g;
  let offset = 0;
  const fail = (message: string): never => {
    throw new InputError(message, lines.positionAt(offset));
  };
  const next = (): string => {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      offset = match.index;
      if (match[0][0] !== '#') return match[0];
    }
    return fail('The DEF file is cut short: it has no END DESIGN. Copy or write it out again.');
  };
  const statement = (first: string, dropsWires: boolean): Statement => {
    const read: Statement = { words: [], offset };
    let isWire = false;
    for (let word = first, before = ''; word !== ';'; before = word, word = next()) {
      if (before === '+') isWire = dropsWires && ROUTING.has(word);
      const isNextItem = word === '-' && read.words.length > 0 && first === '-';
      if (isNextItem || (word === 'END' && first !== 'HISTORY' && startsLine(text, offset))) {
        fail('The statement before this lacks its semicolon.');
      }
      if (!isWire || word === '+') read.words.push(word);
    }
    return read;
  };

  let section: string | undefined;
  for (let word = next(); ; word = next()) {
    if (word === 'END') {
      const ended = next();
      if (ended === 'DESIGN' && section === undefined) return def;
      if (ended !== section) fail(section ? `Expected END ${section}.` : `No ${ended} section is open.`);
      section = undefined;
    } else if (word === 'BEGINEXT') {
      while (next() !== 'ENDEXT');
    } else if (section === undefined && SECTIONS.has(word)) {
      section = word;
      if (word !== 'PROPERTYDEFINITIONS') statement(word, false);
    } else if (word !== ';') {
      if (word === '-' && !section) fail('This item is in no section. Is a line such as COMPONENTS or NETS missing?');
      if (word !== '-' && ['COMPONENTS', 'PINS', 'NETS'].includes(section ?? '')) fail(`Expected - or END ${section}.`);
      const lists = section ? def.sections : def.header;
      const read = statement(word, !keepsWires && (section === 'NETS' || section === 'SPECIALNETS'));
      if (!lists.get(section ?? word)?.push(read)) lists.set(section ?? word, [read]);
    }
  }
}

const startsLine = (text: string, offset: number): boolean => text[offset - 1] === '\n';

/** Where the words after `+ name` start, or -1. */
export function optionAt({ words }: Statement, ...names: string[]): number {
  const at = words.findIndex((word, index) => words[index - 1] === '+' && names.includes(word));
  return at < 0 ? at : at + 1;
}

export const optionOf = (statement: Statement, name: string): string | undefined =>
  statement.words[optionAt(statement, name)];
