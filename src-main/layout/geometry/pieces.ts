// Every shape is cut into pieces. Nearly all are upright boxes; a shape with a slanted edge stays one piece, whose
// box is its extent and whose outline is kept beside it.
import { IDENTITY, type Transform, transformPoints } from './transform';

export type Box = [left: number, bottom: number, right: number, top: number];

/** A piece is five numbers: its box, then the electrical node that it is part of. */
export const STRIDE = 5;
export const NODE = 4;

const NOTHING = new Int32Array(0);

const SLAB_NUMBERS = 1 << 15;
let slab = NOTHING;
let slabUsed = 0;

/** A library's cells need thousands of short lists, and a buffer for each would cost more than filling it. */
export function allocate(length: number): Int32Array<ArrayBuffer> {
  if (length > SLAB_NUMBERS / 8) return new Int32Array(length);
  if (slabUsed + length > slab.length) [slab, slabUsed] = [new Int32Array(SLAB_NUMBERS), 0];
  return slab.subarray(slabUsed, (slabUsed += length));
}

export function boxAround(points: readonly number[]): Box {
  const box: Box = [points[0], points[1], points[0], points[1]];
  for (let at = 2; at < points.length; at += 2) {
    box[0] = Math.min(box[0], points[at]);
    box[1] = Math.min(box[1], points[at + 1]);
    box[2] = Math.max(box[2], points[at]);
    box[3] = Math.max(box[3], points[at + 1]);
  }
  return box;
}

export const cornersOf = ([left, bottom, right, top]: Box): number[] => [
  left,
  bottom,
  right,
  bottom,
  right,
  top,
  left,
  top,
];

export const centreOf = ([left, bottom, right, top]: Box): number[] => [(left + right) / 2, (bottom + top) / 2];

export class Pieces {
  data = NOTHING;
  count = 0;
  outlines?: Map<number, number[]>;

  /** Any two opposite corners will do. */
  add(x0: number, y0: number, x1: number, y1: number, node = 0): void {
    const at = this.count * STRIDE;
    if (at === this.data.length) this.reserve(1);
    const { data } = this;
    const isRightwards = (x0 | 0) < (x1 | 0);
    const isUpwards = (y0 | 0) < (y1 | 0);
    data[at] = isRightwards ? x0 : x1;
    data[at + 1] = isUpwards ? y0 : y1;
    data[at + 2] = isRightwards ? x1 : x0;
    data[at + 3] = isUpwards ? y1 : y0;
    data[at + NODE] = node;
    this.count++;
  }

  addSlanted(outline: number[], node = 0): void {
    (this.outlines ??= new Map()).set(this.count, outline);
    this.add(...boxAround(outline), node);
  }

  /** Copies one piece of `source`, as part of `node`. */
  addFrom(source: Pieces, piece: number, node: number): void {
    const outline = source.outlines?.get(piece);
    const { data } = source;
    const at = piece * STRIDE;
    if (outline) this.addSlanted(outline, node);
    else this.add(data[at], data[at + 1], data[at + 2], data[at + 3], node);
  }

  append(source: Pieces): void {
    if (source.count === 0) return;
    this.reserve(source.count);
    this.data.set(source.data.subarray(0, source.count * STRIDE), this.count * STRIDE);
    source.outlines?.forEach((outline, piece) => (this.outlines ??= new Map()).set(this.count + piece, outline));
    this.count += source.count;
  }

  /** Copies all of `source` to where `transform` puts it, with its nodes counted from `firstNode`. */
  place(source: Pieces, transform: Transform, firstNode: number): void {
    if (transform === IDENTITY && firstNode === 0) return this.append(source);
    const { xx, yy, x, y } = transform;
    const isPlain = xx * xx === 1 && yy * yy === 1 && transform.xy === 0 && (x | 0) === x && (y | 0) === y;
    if (!isPlain || source.outlines) return this.placeAnyhow(source, transform, firstNode);
    // Nearly every cell and via is only moved and flipped, which needs no rounding or sorting of corners.
    const from = source.data;
    const end = source.count * STRIDE;
    let to = this.count * STRIDE;
    if (to + end > this.data.length) this.reserve(source.count);
    const { data } = this;
    const left = 1 - xx;
    const bottom = 2 - yy;
    for (let at = 0; at < end; at += STRIDE) {
      data[to++] = x + xx * from[at + left];
      data[to++] = y + yy * from[at + bottom];
      data[to++] = x + xx * from[at + 2 - left];
      data[to++] = y + yy * from[at + 4 - bottom];
      data[to++] = firstNode + from[at + NODE];
    }
    this.count += source.count;
  }

  /** Moves a piece's top from `from` to `to`, if it is there and the piece ends at `right`. */
  raiseTop(piece: number, right: number, from: number, to: number): boolean {
    const at = piece * STRIDE;
    if (piece < 0 || this.data[at + 2] !== right || this.data[at + 3] !== from) return false;
    this.data[at + 3] = to;
    return true;
  }

  clear(): void {
    this.count = 0;
    this.outlines = undefined;
  }

  reserve(more: number): void {
    const needed = (this.count + more) * STRIDE;
    if (needed <= this.data.length) return;
    const grown = allocate(Math.max(needed, 2 * this.data.length, 16 * STRIDE));
    grown.set(this.data);
    this.data = grown;
  }

  /** Roughly how many boxes would take the same memory. */
  weight(): number {
    let weight = this.count;
    this.outlines?.forEach(({ length }) => (weight += length));
    return weight;
  }

  boxOf(piece: number): Box {
    const at = piece * STRIDE;
    return [this.data[at], this.data[at + 1], this.data[at + 2], this.data[at + 3]];
  }

  nodeOf(piece: number): number {
    return this.data[piece * STRIDE + NODE];
  }

  outlineOf(piece: number): number[] {
    return this.outlines?.get(piece) ?? cornersOf(this.boxOf(piece));
  }

  private placeAnyhow(source: Pieces, transform: Transform, firstNode: number): void {
    const isTurned = transform.xx !== 0 && transform.xy !== 0;
    for (let piece = 0; piece < source.count; piece++) {
      const outline = transformPoints(transform, source.outlineOf(piece));
      const node = firstNode + source.nodeOf(piece);
      if (isTurned || source.outlines?.has(piece)) this.addSlanted(outline, node);
      else this.add(outline[0], outline[1], outline[4], outline[5], node);
    }
  }
}

/** The extent of all the pieces, or nothing if there are none. */
export function extentOf(layers: readonly Pieces[]): Box | undefined {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { data, count } of layers) {
    for (let at = 0; at < count * STRIDE; at += STRIDE) {
      if (data[at] < box[0]) box[0] = data[at];
      if (data[at + 1] < box[1]) box[1] = data[at + 1];
      if (data[at + 2] > box[2]) box[2] = data[at + 2];
      if (data[at + 3] > box[3]) box[3] = data[at + 3];
    }
  }
  return box[0] === Infinity ? undefined : box;
}
