import type { SourcePosition } from './errors';

/** Turns offsets into a text into lines and columns. Offsets that rise cost only the distance between them. */
export class LineCounter {
  private line = 1;
  private lineStart = 0;
  private lineEnd: number;

  constructor(
    private readonly file: string,
    private readonly text: string | Buffer,
  ) {
    this.lineEnd = text.indexOf('\n');
  }

  positionAt(offset: number): SourcePosition {
    while (offset < this.lineStart) {
      this.lineEnd = this.lineStart - 1;
      this.lineStart = this.lineEnd === 0 ? 0 : this.text.lastIndexOf('\n', this.lineEnd - 1) + 1;
      this.line--;
    }
    while (this.lineEnd >= 0 && this.lineEnd < offset) {
      this.lineStart = this.lineEnd + 1;
      this.lineEnd = this.text.indexOf('\n', this.lineStart);
      this.line++;
    }
    return { file: this.file, line: this.line, column: offset - this.lineStart + 1 };
  }
}
