// One text made of many pieces (files, includes, macro bodies), and the way back from an offset to the user's file.
import type { SourcePosition } from '../../base/errors';
import { checkLimit, LIMITS } from '../../base/limits';
import type { Locate } from '../../expression/lexer';

export interface Source {
  text: string;
  locate: Locate;
  /** Whether an offset is between `celldefine and `endcelldefine. */
  isInCells?: (offset: number) => boolean;
}

/** The index of the last number in `sorted` that is at most `value`. */
function lastAtMost(sorted: number[], value: number): number {
  let low = 0;
  for (let high = sorted.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function lineStarts(text: string): number[] {
  const ending = text.includes('\n') ? '\n' : '\r';
  const starts = [0];
  for (let at = text.indexOf(ending); at >= 0; at = text.indexOf(ending, at + 1)) starts.push(at + 1);
  return starts;
}

export function fileSource(file: string, text: string): Source {
  let starts: number[] | undefined;
  let line = 0;
  return {
    text,
    locate(offset) {
      starts ??= lineStarts(text);
      // Most calls ask for the line after the last one.
      line = starts[line + 1] <= offset && offset < starts[line + 2] ? line + 1 : lastAtMost(starts, offset);
      return { file, line: line + 1, column: offset - starts[line] + 1 };
    },
  };
}

export class SourceJoiner {
  length = 0;
  isInCells = false;
  private readonly texts: string[] = [];
  private readonly starts: number[] = [];
  private readonly origins: Locate[] = [];
  private readonly areInCells: boolean[] = [];

  append(source: Source, from: number, to: number): void {
    if (from >= to) return;
    this.texts.push(source.text.slice(from, to));
    this.starts.push(this.length);
    this.areInCells.push(this.isInCells);
    this.origins.push((offset) => source.locate(from + offset));
    this.length += to - from;
    if (this.length > LIMITS.unpackedBytes.most) checkLimit('unpackedBytes', this.length, source.locate(from));
  }

  /** Keeps what comes next from running into what came before. */
  separate(position: () => SourcePosition): void {
    this.append({ text: '\n', locate: position }, 0, 1);
  }

  finish(): Source {
    const { starts, origins, areInCells } = this;
    return {
      text: this.texts.join(''),
      isInCells: (offset) => areInCells[lastAtMost(starts, offset)],
      locate(offset) {
        const piece = lastAtMost(starts, offset);
        return origins[piece](offset - starts[piece]);
      },
    };
  }
}
