import type { JSONVisitor } from 'jsonc-parser';
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { LineCounter } from '../../base/line-counter';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A JSON file, and the way back from its keys to their places in the text. */
export class JsonFile {
  private readonly lines: LineCounter;
  /** Where each key that holds an object is found, in rising order. */
  private offsets?: Map<string, number[]>;

  constructor(
    private readonly file: string,
    private readonly text: string,
    /** What Yosys made of the text, to be read in its place. */
    private readonly rewritten?: string,
  ) {
    this.lines = new LineCounter(file, text);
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
    const offsets = (this.offsets ??= indexKeys(this.text));
    const offset = keys.reduce((from, key) => firstFrom(offsets.get(key) ?? [], from) ?? from, 0);
    return this.lines.positionAt(offset);
  }
}

/** Keys that every cell and wire has, and that no position is asked of. */
const COMMON_KEYS = new Set(['attributes', 'parameters', 'connections', 'port_directions']);

function indexKeys(text: string): Map<string, number[]> {
  const offsets = new Map<string, number[]>();
  for (const { index } of text.matchAll(/"\s*:\s*\{/g)) {
    const start = text.lastIndexOf('"', index - 1);
    const key = text.slice(start + 1, index).replaceAll('\\\\', '\\');
    if (!COMMON_KEYS.has(key) && !offsets.get(key)?.push(start)) offsets.set(key, [start]);
  }
  return offsets;
}

function firstFrom(sorted: number[], from: number): number | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < from) low = middle + 1;
    else high = middle;
  }
  return sorted[low];
}
