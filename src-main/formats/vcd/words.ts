import { InputError, type SourcePosition } from '../../base/errors';
import { LineCounter } from '../../base/line-counter';

const SPACE = 32;
const ZERO = 48;
const MOST_EXACT_DIGITS = 15;

/** A VCD is words between white space. This steps through them without making a string of each. */
export class Words {
  start = 0;
  end = 0;
  private readonly lines: LineCounter;

  constructor(
    file: string,
    readonly bytes: Buffer,
  ) {
    this.lines = new LineCounter(file, bytes);
    if (bytes.toString('utf8', 0, 3) === '\ufeff') this.end = 3;
  }

  /** False at the end of the file. */
  advance(): boolean {
    const { bytes } = this;
    let at = this.end;
    while (at < bytes.length && bytes[at] <= SPACE) at++;
    this.start = at;
    while (at < bytes.length && bytes[at] > SPACE) at++;
    this.end = at;
    return at > this.start;
  }

  text(start = this.start, end = this.end): string {
    return this.bytes.toString('utf8', start, end);
  }

  /** The number that starts here, or NaN. Plain digits, which are nearly all, need no string. */
  number(start: number): number {
    let value = 0;
    for (let at = start; at < this.end; at++) {
      const digit = this.bytes[at] - ZERO;
      if (digit < 0 || digit > 9 || at - start >= MOST_EXACT_DIGITS) return Number(this.text(start));
      value = 10 * value + digit;
    }
    return start < this.end ? value : NaN;
  }

  /** The words between the current one, a keyword, and its `$end`. */
  section(): string[] {
    const [keyword, start] = [this.text(), this.start];
    const words = [];
    while (this.advance()) {
      const word = this.text();
      if (word === '$end') return words;
      words.push(word);
    }
    this.fail(`This ${keyword.slice(0, 40)} has no $end. Is the file cut short?`, start);
  }

  /** A key for the identifier code that starts here. Short ones, which are nearly all, need no string. */
  code(start = this.start): number | string {
    if (this.end - start > 4) return this.text(start);
    let code = 0;
    for (let at = this.end - 1; at >= start; at--) code = (code << 8) | this.bytes[at];
    return code;
  }

  position(offset = this.start): SourcePosition {
    return this.lines.positionAt(offset);
  }

  fail(message: string, offset = this.start): never {
    throw new InputError(message, this.position(offset));
  }
}
