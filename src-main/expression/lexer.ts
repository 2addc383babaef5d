// Verilog's tokens, for goals and netlists alike. The lexer holds one token at a time and makes no object for it.
import { InputError, type SourcePosition } from '../base/errors';

/** An escaped name keeps its backslash in `token`, so that it never equals a keyword or a symbol. */
export type TokenKind = 'name' | 'escaped' | 'number' | 'string' | 'symbol' | 'end';

/** Turns an offset in the text into the place that the user sees. */
export type Locate = (offset: number) => SourcePosition;

/** Verilog that may well be right, but that only a synthesis tool can read. */
export class BeyondSubset extends InputError {}

/** The count is capped, as each escape takes room on the stack of the regular expression engine. */
export const STRING_PATTERN = String.raw`"[^"\\\r\n]*(?:\\[^][^"\\\r\n]*){0,9999}"`;

const BLANKS = /[\s\x1a]*/y; // eslint-disable-line no-control-regex -- DOS ends a file with control-Z.
const REST_OF_LINE = /[^\r\n]*/y;
const ATTRIBUTE_PART = new RegExp(String.raw`${STRING_PATTERN}|\*\)`, 'g');
const WILDCARD = /\(\*\s*\)/y;
const NAME = /[\w$\u00c0-\u1fff\u3040-\ud7ff]+/y;
const ESCAPED = /\\\S+/y;
const NUMBER = /(?:\d[\d_]*\s*)?'[sS]?[bodhBODH]\s*[\w?]+|'[01xzXZ]|\d\w*/y;
const STRING = new RegExp(STRING_PATTERN, 'y');
const SYMBOL = /[=!]=[=?]?|<<<?|>>>?|[<>]=|&&|\|\||\*\*|~[&|^]|\^~|[-+:]:|[^]/y;

export class Lexer {
  kind: TokenKind = 'end';
  token = '';
  start = 0;
  end = 0;
  /** The text of the `(* attributes *)` just before the token. */
  attributes = '';

  constructor(
    readonly text: string,
    readonly locate: Locate,
  ) {
    this.next();
  }

  /** Moves on to the first token at or after `offset`. */
  seek(offset: number): void {
    this.end = offset;
    this.next();
  }

  next(): void {
    this.attributes = '';
    const start = (this.start = this.skipBlanks(this.end));
    const first = this.text.charAt(start);
    if (first === '') this.take('end', start);
    else if ('(),.;[]{}'.includes(first)) this.take('symbol', start + 1);
    else if (first === '\\' && this.match('escaped', ESCAPED)) return;
    else if (((first >= '0' && first <= '9') || first === "'") && this.match('number', NUMBER)) return;
    else if (first === '"' && !this.match('string', STRING)) this.fail('This string has no closing quote.');
    else if (first !== '"' && !this.match('name', NAME)) this.match('symbol', SYMBOL);
  }

  is(token: string): boolean {
    return this.token === token;
  }

  isName(): boolean {
    return this.kind === 'name' || this.kind === 'escaped';
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.expected(`"${token}"`);
  }

  name(what = 'a name'): string {
    if (!this.isName()) this.expected(what);
    const name = this.kind === 'escaped' ? this.token.slice(1) : this.token;
    this.next();
    return name;
  }

  expected(what: string): never {
    if (this.kind === 'end') this.fail(`The text ends where ${what} should follow. Is it cut short?`);
    if (/[\0\ufffd]/.test(this.text.slice(this.start, this.end + 1)))
      this.fail('This is not UTF-8 text. Save it as UTF-8.');
    this.fail(`Expected ${what}, but found "${this.token.slice(0, 40)}".`);
  }

  fail(message: string, offset = this.start): never {
    throw new InputError(message, this.locate(offset));
  }

  beyondSubset(what: string, offset = this.start): never {
    throw new BeyondSubset(`${what} cannot be used here.`, this.locate(offset));
  }

  private take(kind: TokenKind, end: number): void {
    this.kind = kind;
    this.end = end;
    this.token = this.text.slice(this.start, end);
  }

  private match(kind: TokenKind, pattern: RegExp): boolean {
    const end = this.endOf(pattern, this.start);
    if (end > 0) this.take(kind, end);
    return end > 0;
  }

  /** 0 if the pattern does not match. */
  private endOf(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : 0;
  }

  private skipBlanks(from: number): number {
    const { text } = this;
    for (let offset = from; ;) {
      const code = text.charCodeAt(offset);
      if (code <= 32 || code >= 127) offset = this.endOf(BLANKS, offset);
      if (text[offset] === '/' && text[offset + 1] === '/') {
        offset = this.endOf(REST_OF_LINE, offset);
      } else if (text[offset] === '/' && text[offset + 1] === '*') {
        const close = text.indexOf('*/', offset + 2);
        if (close < 0) this.fail('This comment is never closed. End it with */.', offset);
        offset = close + 2;
      } else if (text[offset] === '(' && text[offset + 1] === '*' && !this.endOf(WILDCARD, offset)) {
        let end = offset + 2;
        do end = this.endOf(ATTRIBUTE_PART, end);
        while (text[end - 1] === '"');
        if (end === 0) this.fail('This attribute is never closed. End it with *).', offset);
        this.attributes += text.slice(offset, end);
        offset = end;
      } else {
        return offset;
      }
    }
  }
}
