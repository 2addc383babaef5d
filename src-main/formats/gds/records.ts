// A GDSII file is a run of records: two bytes of length, one of record type, one of data type, then the data.
import { InputError } from '../../base/errors';

export const HEADER = 0x00;
export const UNITS = 0x03;
export const ENDLIB = 0x04;
export const BGNSTR = 0x05;
export const STRNAME = 0x06;
export const ENDSTR = 0x07;
export const BOUNDARY = 0x08;
export const PATH = 0x09;
export const SREF = 0x0a;
export const AREF = 0x0b;
export const TEXT = 0x0c;
export const LAYER = 0x0d;
export const DATATYPE = 0x0e;
export const WIDTH = 0x0f;
export const XY = 0x10;
export const ENDEL = 0x11;
export const SNAME = 0x12;
export const COLROW = 0x13;
export const NODE = 0x15;
export const TEXTTYPE = 0x16;
export const STRING = 0x19;
export const STRANS = 0x1a;
export const MAG = 0x1b;
export const ANGLE = 0x1c;
export const PATHTYPE = 0x21;
export const PROPATTR = 0x2b;
export const PROPVALUE = 0x2c;
export const BOX = 0x2d;
export const BOXTYPE = 0x2e;
export const BGNEXTN = 0x30;
export const ENDEXTN = 0x31;

export class Records {
  /** Where the current record starts, and where the next one does. */
  start = 0;
  private end = 0;
  private readonly view: DataView;

  constructor(
    private readonly bytes: Buffer,
    private readonly file: string,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Moves on, and returns the record's type. */
  next(): number {
    const { bytes, end: start } = this;
    this.start = start;
    const end = start + ((bytes[start] << 8) | bytes[start + 1]);
    if (start + 4 > bytes.length || end > bytes.length) {
      throw this.error('The GDSII file is cut short. Copy or download it again.');
    }
    if (end < start + 4) throw this.damaged('a record is shorter than its own header');
    this.end = end;
    return bytes[start + 2];
  }

  unsigned16(index = 0): number {
    const at = this.dataAt(2 * index, 2);
    return (this.bytes[at] << 8) | this.bytes[at + 1];
  }

  signed32(): number {
    return this.view.getInt32(this.dataAt(0, 4));
  }

  /** A sign, a power of 16 in excess-64 notation, and a 56-bit fraction. */
  real(index = 0): number {
    const at = this.dataAt(8 * index, 8);
    const fraction = (this.view.getUint32(at) & 0xffffff) / 2 ** 24 + this.view.getUint32(at + 4) / 2 ** 56;
    return (this.bytes[at] & 0x80 ? -1 : 1) * fraction * 16 ** ((this.bytes[at] & 0x7f) - 64);
  }

  text(): string {
    let { end } = this;
    while (end > this.start + 4 && this.bytes[end - 1] === 0) end--;
    return this.bytes.toString('utf8', this.start + 4, end);
  }

  /** The same for the same text, so that a name that recurs need not be decoded again. */
  sameBytesAs(otherStart: number): boolean {
    const { bytes, start, end } = this;
    if (bytes[otherStart + 1] !== bytes[start + 1] || bytes[otherStart] !== bytes[start]) return false;
    for (let at = end - 1; at >= start + 4; at--) if (bytes[at] !== bytes[at - start + otherStart]) return false;
    return true;
  }

  /** Writes the record's coordinates into `points` from `count` on, and returns the new count. */
  coordinates(points: number[], count: number): number {
    const { view, end } = this;
    let filled = count;
    for (let at = this.start + 4; at + 8 <= end; at += 8) {
      points[filled++] = view.getInt32(at);
      points[filled++] = view.getInt32(at + 4);
    }
    return filled;
  }

  damaged(cause: string): InputError {
    return this.error(`The GDSII file is damaged: ${cause}. Write it out again.`);
  }

  error(message: string): InputError {
    return new InputError(message, { file: this.file, offset: this.start });
  }

  private dataAt(offset: number, size: number): number {
    const at = this.start + 4 + offset;
    if (at + size > this.end) throw this.damaged('a record is too short for its type');
    return at;
  }
}
