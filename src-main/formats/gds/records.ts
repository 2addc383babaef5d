// A GDSII file is a run of records: two bytes of length, one of record type, one of data type, then the data.
import { InputError, type SourcePosition } from '../../base/errors';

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

const CUT_SHORT = 'The GDSII file is cut short. Copy or download it again.';

export const isElement = (type: number): boolean => (type >= BOUNDARY && type <= TEXT) || type === BOX || type === NODE;

/** The records that cannot be inside an element. */
const IS_OUTER = new Uint8Array(256).map((_, type) => Number(isElement(type) || type === ENDSTR));

export class Records {
  /** Where the current record or element starts, and where the next one does. */
  start = 0;
  private end = 0;
  private readonly view: DataView;
  /** By type, where the latest such record starts. It is part of the current element if that is `start` or later. */
  private readonly latest = new Int32Array(256).fill(-1);
  private isPlain = true;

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
    this.end = start + ((bytes[start] << 8) | bytes[start + 1]);
    if (this.end > bytes.length || this.end < start + 4) throw this.badLength();
    this.latest[bytes[start + 2]] = start;
    return bytes[start + 2];
  }

  /** Takes in the rest of an element. Tools write its records in any order, so they are only noted here. */
  finishElement(): void {
    const { bytes, latest, start } = this;
    const { length } = bytes;
    let isPlain = true;
    let at = this.end;
    for (let type = 0; type !== ENDEL;) {
      const end = at + ((bytes[at] << 8) | bytes[at + 1]);
      type = bytes[at + 2];
      if (end > length || end < at + 4 || IS_OUTER[type] === 1) this.failAt(at);
      if (latest[type] > start) isPlain = false;
      latest[type] = at;
      at = end;
    }
    this.end = at;
    this.isPlain = isPlain;
  }

  has(type: number): boolean {
    return this.latest[type] >= this.start;
  }

  /** As with the next two, a record that is left out stands for 0. */
  unsigned16(type: number, index = 0): number {
    if (this.latest[type] < this.start) return 0;
    const at = this.dataAt(this.latest[type], 2 * index, 2);
    return (this.bytes[at] << 8) | this.bytes[at + 1];
  }

  signed32(type: number): number {
    return this.latest[type] < this.start ? 0 : this.view.getInt32(this.dataAt(this.latest[type], 0, 4));
  }

  /** A sign, a power of 16 in excess-64 notation, and a 56-bit fraction. */
  real(type: number, index = 0): number {
    if (this.latest[type] < this.start) return 0;
    const at = this.dataAt(this.latest[type], 8 * index, 8);
    const fraction = (this.view.getUint32(at) & 0xffffff) / 2 ** 24 + this.view.getUint32(at + 4) / 2 ** 56;
    return (this.bytes[at] & 0x80 ? -1 : 1) * fraction * 16 ** ((this.bytes[at] & 0x7f) - 64);
  }

  text(type: number): string {
    return this.has(type) ? this.textAt(this.latest[type]) : '';
  }

  /** The value of the element's first property whose number `isWanted`. */
  property(isWanted: (attribute: number) => boolean): string | undefined {
    if (this.latest[PROPVALUE] < this.start) return undefined;
    if (this.isPlain) return isWanted(this.unsigned16(PROPATTR)) ? this.text(PROPVALUE) : undefined;
    const index = this.every(PROPATTR).findIndex((at) => isWanted(this.view.getUint16(this.dataAt(at, 0, 2))));
    return this.every(PROPVALUE).map((at) => this.textAt(at))[index];
  }

  /** Writes the element's coordinates into `points`, and returns how many there are. A long list takes several records. */
  coordinates(points: number[]): number {
    if (!this.isPlain) return this.every(XY).reduce((count, at) => this.copyCoordinates(at, points, count), 0);
    return this.latest[XY] < this.start ? 0 : this.copyCoordinates(this.latest[XY], points, 0);
  }

  position(): SourcePosition {
    return { file: this.file, offset: this.start };
  }

  damaged(cause: string): InputError {
    return new InputError(`The GDSII file is damaged: ${cause}. Write it out again.`, this.position());
  }

  private endOf(record: number): number {
    return record + ((this.bytes[record] << 8) | this.bytes[record + 1]);
  }

  private every(type: number): number[] {
    const starts: number[] = [];
    for (let at = this.start; at < this.end; at = this.endOf(at)) if (this.bytes[at + 2] === type) starts.push(at);
    return starts;
  }

  private copyCoordinates(record: number, points: number[], count: number): number {
    const { view } = this;
    let filled = count;
    for (let at = record + 4, last = this.endOf(record) - 8; at <= last; at += 8) {
      points[filled++] = view.getInt32(at);
      points[filled++] = view.getInt32(at + 4);
    }
    return filled;
  }

  private textAt(record: number): string {
    let end = this.endOf(record);
    while (end > record + 4 && this.bytes[end - 1] === 0) end--;
    return this.bytes.toString(undefined, record + 4, end);
  }

  private dataAt(record: number, offset: number, size: number): number {
    const { bytes } = this;
    if (4 + offset + size > ((bytes[record] << 8) | bytes[record + 1]))
      throw this.damaged('a record is too short for its type');
    return record + 4 + offset;
  }

  private failAt(record: number): never {
    this.end = record;
    this.next();
    throw this.damaged('an element has no end');
  }

  private badLength(): InputError {
    const isCutShort = this.end > this.bytes.length || this.start + 4 > this.bytes.length;
    return isCutShort
      ? new InputError(CUT_SHORT, this.position())
      : this.damaged('a record is shorter than its own header');
  }
}
