// Liberty's syntax: groups that hold attributes and other groups. Nearly all of a vendor's file is timing and
// power tables, so groups that say nothing of function are skipped by their braces without being split into words.
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { LineCounter } from '../../base/line-counter';

export interface Attribute {
  value: string;
  offset: number;
}

export interface Group {
  kind: string;
  names: string[];
  attributes: Map<string, Attribute>;
  groups: Group[];
  offset: number;
}

const KEPT_GROUPS = new Set(
  'library cell type pin pg_pin bus bundle ff latch ff_bank latch_bank statetable memory'.split(' '),
);

const BLANK = /(?:[\s\\]+|\/\/.*|\/\*[^]*?\*\/)/y;
const WORD = /[^\s:;(){}",\\]+/y;
const BARE_VALUE = /(?:[^;\n{}/\\]+|\\[ \t\r]*\n|\\|\/(?![*/]))/y;
const BARE_NAME = /[^\s(){}",;\\]+/y;
const STRUCTURE = /["{}]|\/[*/]/g;

export class LibertyParser {
  readonly lines: LineCounter;
  private at = 0;

  constructor(
    file: string,
    private readonly text: string,
  ) {
    this.lines = new LineCounter(file, text);
  }

  /** A group of no kind that holds the whole file. */
  parse(): Group {
    const root: Group = { kind: '', names: [], attributes: new Map(), groups: [], offset: 0 };
    const open = [root];
    for (let next = this.peek(); next !== undefined; next = this.peek()) {
      if (next === ';') this.at++;
      else if (next === '}' && open.length > 1) {
        this.at++;
        open.pop();
      } else this.statement(open);
    }
    if (open.length > 1) this.failUnclosed(open[open.length - 1]);
    return root;
  }

  private statement(open: Group[]): void {
    const parent = open[open.length - 1];
    const offset = this.at;
    const kind = this.match(WORD) ?? this.fail('Expected the name of an attribute or group.');
    if (this.accept(':')) {
      this.peek();
      parent.attributes.set(kind, { offset: this.at, value: this.value() });
      return;
    }
    if (!this.accept('(')) this.fail(`Expected ":" or "(" after ${kind.slice(0, 40)}.`);
    const names = this.names();
    if (!this.accept('{')) {
      parent.attributes.set(kind, { offset, value: names.join(' ') });
      return;
    }
    const group: Group = { kind, names, attributes: new Map(), groups: [], offset };
    if (!KEPT_GROUPS.has(kind)) return this.skipBody(group);
    parent.groups.push(group);
    checkLimit('nesting', open.push(group), this.lines.positionAt(offset));
  }

  /** A value ends at a semicolon or, where that is left out, with its line or its group. */
  private value(): string {
    if (this.text[this.at] === '"') return this.quoted();
    let value = '';
    for (let part = this.match(BARE_VALUE); part !== undefined; part = this.match(BARE_VALUE)) value += part;
    return value.trim();
  }

  private names(): string[] {
    const names = [];
    while (!this.accept(')')) {
      if (this.accept(',')) continue;
      names.push(this.peek() === '"' ? this.quoted() : (this.match(BARE_NAME) ?? this.fail('Expected ")".')));
    }
    return names;
  }

  private quoted(): string {
    const start = this.at;
    this.at = this.after('"', start + 1);
    return this.text.slice(start + 1, this.at - 1);
  }

  private skipBody(group: Group): void {
    const { text } = this;
    for (let depth = 1; depth > 0;) {
      STRUCTURE.lastIndex = this.at;
      if (!STRUCTURE.test(text)) this.failUnclosed(group);
      this.at = STRUCTURE.lastIndex;
      const last = text[this.at - 1];
      if (last === '{') depth++;
      else if (last === '}') depth--;
      else this.at = this.after(last === '"' ? '"' : last === '*' ? '*/' : '\n', this.at);
    }
  }

  private after(closer: string, from: number): number {
    let end = this.text.indexOf(closer, from);
    while (closer === '"' && this.text[end - 1] === '\\') end = this.text.indexOf(closer, end + 1);
    if (end < 0)
      this.fail(`The file ends before the ${closer.trim() || 'line end'} that closes this. Is it cut short?`);
    return end + closer.length;
  }

  private peek(): string | undefined {
    for (BLANK.lastIndex = this.at; BLANK.test(this.text);) this.at = BLANK.lastIndex;
    return this.text[this.at];
  }

  private accept(symbol: string): boolean {
    const isThere = this.peek() === symbol;
    if (isThere) this.at++;
    return isThere;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    return this.text.slice(this.at, (this.at = pattern.lastIndex));
  }

  private failUnclosed({ kind, offset }: Group): never {
    this.at = offset;
    this.fail(`This ${kind} group has no closing "}". Is the file cut short?`);
  }

  private fail(message: string): never {
    throw new InputError(message, this.lines.positionAt(this.at));
  }
}
