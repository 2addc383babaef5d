import type { JSONVisitor } from 'jsonc-parser';
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { LineCounter } from '../../base/line-counter';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const OPENS_OBJECT = /\s*:\s*\{/y;

/** A JSON file, and the way back from its keys to their places in the text. */
export class JsonFile {
  private readonly lines: LineCounter;
  /** The keys that were last asked for. */
  private readonly trail: { key: string; offset: number }[] = [];
  /** In characters. Once it is spent, positions get coarser, so that no order of keys makes reading slow. */
  private searchLeft: number;

  constructor(
    private readonly file: string,
    private readonly text: string,
    /** What Yosys made of the text, to be read in its place. */
    private readonly rewritten?: string,
  ) {
    this.lines = new LineCounter(file, text);
    this.searchLeft = 16 * text.length;
  }

  async parse(): Promise<unknown> {
    try {
      return JSON.parse(this.rewritten ?? this.text);
    } catch {
      // JSON.parse does not always say where it stopped, and refuses the comments that Yosys writes with -aig.
      const { parse, printParseErrorCode, visit } = await import('jsonc-parser');
      let depth = 0;
      const enter = (offset: number): void => checkLimit('nesting', ++depth, this.lines.positionAt(offset));
      const leave = (): void => void depth--;
      const onError: JSONVisitor['onError'] = (code, offset) => {
        const cause = printParseErrorCode(code)
          .replace(/\B(?=[A-Z])/g, ' ')
          .toLowerCase();
        const message =
          offset >= this.text.trimEnd().length
            ? 'The file ends in the middle of its JSON. Is it cut short?'
            : `This is not valid JSON: ${cause}.`;
        throw new InputError(message, this.lines.positionAt(offset));
      };
      const options = { allowTrailingComma: true };
      visit(
        this.text,
        { onError, onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
        options,
      );
      return parse(this.text, [], options);
    }
  }

  /** Where the last of these nested keys is, or else the nearest before it that can be found. */
  positionOf(...keys: string[]): SourcePosition {
    let offset = 0;
    keys.forEach((key, depth) => {
      const last = this.trail[depth];
      if (last?.key === key && last.offset >= offset) offset = last.offset;
      else {
        // Keys are mostly asked for in the file's order.
        offset = this.find(key, Math.max(offset, last?.offset ?? 0)) ?? this.find(key, offset) ?? offset;
        this.trail.length = depth;
        this.trail.push({ key, offset });
      }
    });
    return this.lines.positionAt(offset);
  }

  private find(key: string, from: number): number | undefined {
    const { text } = this;
    const spelled = JSON.stringify(key);
    for (let start = from; this.searchLeft > 0;) {
      const offset = text.indexOf(spelled, start);
      this.searchLeft -= (offset < 0 ? text.length : offset) - start;
      if (offset < 0) break;
      OPENS_OBJECT.lastIndex = start = offset + spelled.length;
      if (OPENS_OBJECT.test(text)) return offset;
    }
    return undefined;
  }
}
