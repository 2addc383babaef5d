// The data types of OASIS (SEMI P39), read from the file or from a compressed block inside it.
import { inflateRawSync } from 'node:zlib';
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import type { Repetition } from '../../layout/drawing';

const MAGIC = '%SEMI-OASIS\r\n';
const CUT_SHORT = 'The OASIS file is cut short. Copy or download it again.';
/** East, north, west, south, then the diagonals from north-east on. */
const STEP_X = [1, 0, -1, 0, 1, -1, -1, 1];
const STEP_Y = [0, 1, 0, -1, 1, 1, -1, -1];

export class OasisStream {
  /** The last displacement read. */
  private dx = 0;
  private dy = 0;
  private bytes: Buffer;
  private at = MAGIC.length;
  /** Inside a compressed block: where the file goes on. */
  private resumeAt = 0;
  private recordStart = 0;
  private unpackedBytes = 0;

  constructor(
    private readonly fileBytes: Buffer,
    private readonly file: string,
  ) {
    this.bytes = fileBytes;
    if (fileBytes.toString('latin1', 0, MAGIC.length) !== MAGIC) {
      throw new InputError('This is not an OASIS file, or it was copied as text and so damaged.', this.position());
    }
  }

  /** The start of the current record, or of the compressed block that holds it. */
  position(): SourcePosition {
    return { file: this.file, offset: this.recordStart };
  }

  damaged(cause: string): InputError {
    return new InputError(`The OASIS file is damaged: ${cause}. Write it out again.`, this.position());
  }

  nextRecord(): number {
    if (this.resumeAt > 0 && this.at === this.bytes.length)
      [this.bytes, this.at, this.resumeAt] = [this.fileBytes, this.resumeAt, 0];
    if (this.resumeAt === 0) this.recordStart = this.at;
    return this.unsigned();
  }

  enterCompressedBlock(): void {
    if (this.resumeAt > 0) throw this.damaged('a compressed block lies inside another');
    if (this.unsigned() !== 0) throw this.damaged('a block is compressed by an unknown method');
    const size = this.unsigned();
    const packed = this.block(this.unsigned());
    checkLimit('unpackedBytes', (this.unpackedBytes += size), this.position());
    try {
      this.bytes = inflateRawSync(packed, { maxOutputLength: Math.max(size, 1), chunkSize: Math.max(size + 1, 64) });
    } catch {
      throw this.damaged('a compressed block cannot be unpacked');
    }
    if (this.bytes.length !== size) throw this.damaged('a compressed block is not of its stated size');
    [this.resumeAt, this.at] = [this.at, 0];
  }

  byte(): number {
    if (this.at >= this.bytes.length) throw this.ranOut();
    return this.bytes[this.at++];
  }

  unsigned(): number {
    let byte = this.byte();
    if (byte < 0x80) return byte;
    let value = byte & 0x7f;
    for (let scale = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.byte();
      if (byte & 0x7f) value += (byte & 0x7f) * scale;
    }
    if (value > 2 ** 64) throw this.damaged('a number is too large');
    return value;
  }

  signed(): number {
    const value = this.unsigned();
    return value & 1 ? (1 - value) / 2 : value / 2;
  }

  real(type = this.unsigned()): number {
    const sign = type & 1 ? -1 : 1;
    if (type <= 1) return sign * this.unsigned();
    if (type <= 3) return sign / this.unsigned();
    if (type <= 5) return (sign * this.unsigned()) / this.unsigned();
    if (type === 6) return this.block(4).readFloatLE();
    if (type === 7) return this.block(8).readDoubleLE();
    throw this.damaged(`there is no real number of type ${type}`);
  }

  text(): string {
    return this.block(this.unsigned()).toString('utf8');
  }

  skipInterval(): void {
    const type = this.unsigned();
    if (type > 4) throw this.damaged(`there is no interval of type ${type}`);
    if (type > 0) this.unsigned();
    if (type === 4) this.unsigned();
  }

  /** Nothing stands for the repetition before. */
  repetition(): Repetition | undefined {
    const type = this.unsigned();
    if (type === 0) return undefined;
    if (type > 11) throw this.damaged(`there is no repetition of type ${type}`);
    const columns = this.unsigned() + 2;
    const rows = type === 1 || type === 8 ? this.unsigned() + 2 : 1;
    checkLimit('arrayElements', columns * rows, this.position());
    if ((type >= 4 && type <= 7) || type >= 10) return { offsets: this.offsets(type, columns) };
    const lattice = { columns, rows, columnX: 0, columnY: 0, rowX: 0, rowY: 0 };
    if (type <= 2) lattice.columnX = this.unsigned();
    if (type === 1) lattice.rowY = this.unsigned();
    if (type === 3) lattice.columnY = this.unsigned();
    if (type >= 8) [lattice.columnX, lattice.columnY] = this.anyDelta();
    if (type === 8) [lattice.rowX, lattice.rowY] = this.anyDelta();
    return lattice;
  }

  /** Points from (0, 0) on, that one included. */
  pointList(isClosed: boolean): number[] {
    const type = this.unsigned();
    const count = this.unsigned();
    if (type > 5) throw this.damaged(`there is no point list of type ${type}`);
    checkLimit('polygonCorners', count, this.position());
    const points = [0, 0];
    let [x, y, speedX, speedY] = [0, 0, 0, 0];
    for (let index = 0; index < count; index++) {
      if (type <= 1) this.step((index + type) % 2, this.signed());
      else if (type <= 3) this.directedStep(this.unsigned(), type === 2 ? 4 : 8);
      else this.readDelta();
      // Type 5 gives the change of each step from the one before.
      speedX = type === 5 ? speedX + this.dx : this.dx;
      speedY = type === 5 ? speedY + this.dy : this.dy;
      points.push((x += speedX), (y += speedY));
    }
    if (isClosed && type <= 1) points.push(...((count + type) % 2 === 0 ? [0, y] : [x, 0]));
    return points;
  }

  private offsets(type: number, count: number): number[] {
    const grid = type % 2 === 1 ? this.unsigned() : 1;
    const offsets = [0, 0];
    for (let index = 1, x = 0, y = 0; index < count; index++) {
      if (type >= 10) this.readDelta();
      else this.step(type <= 5 ? 0 : 1, this.unsigned());
      offsets.push((x += grid * this.dx), (y += grid * this.dy));
    }
    return offsets;
  }

  private anyDelta(): [number, number] {
    this.readDelta();
    return [this.dx, this.dy];
  }

  private readDelta(): void {
    const value = this.unsigned();
    if ((value & 1) === 0) return this.directedStep(value / 2, 8);
    this.dx = value & 2 ? 0 - Math.floor(value / 4) : Math.floor(value / 4);
    this.dy = this.signed();
  }

  private directedStep(value: number, directions: number): void {
    this.step(value % directions, Math.floor(value / directions));
  }

  private step(direction: number, length: number): void {
    this.dx = (STEP_X[direction] * length) | 0;
    this.dy = (STEP_Y[direction] * length) | 0;
  }

  private block(size: number): Buffer {
    if (this.at + size > this.bytes.length) throw this.ranOut();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  private ranOut(): InputError {
    return this.resumeAt > 0
      ? this.damaged('a record runs past the end of its block')
      : new InputError(CUT_SHORT, this.position());
  }
}
