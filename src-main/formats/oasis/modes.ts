import type { Repetition } from '../../layout/drawing';
import type { OasisStream } from './stream';

/** A name as written: the text, or its number in a table that may come later in the file. */
export type Name = string | number;

const FARTHEST = 2 ** 31 - 1;

/** The values that a record may leave out, to mean the same as before. Each cell starts afresh; NaN is unset. */
export class Modes {
  isRelative = false;
  readonly placement = { x: 0, y: 0 };
  readonly text = { x: 0, y: 0 };
  readonly geometry = { x: 0, y: 0 };
  layer = NaN;
  dataType = NaN;
  textLayer = NaN;
  textType = NaN;
  width = NaN;
  height = NaN;
  halfWidth = NaN;
  startExtension = NaN;
  endExtension = NaN;
  compactType = NaN;
  radius = NaN;
  cell?: Name;
  textString?: Name;
  polygonPoints?: number[];
  pathPoints?: number[];
  propertyName?: Name;
  propertyValues?: (Name | undefined)[];
  private repetition?: Repetition;

  constructor(private readonly stream: OasisStream) {}

  /** `value`, which an earlier record must have set. */
  need<Value>(value: Value | undefined, what: string): Value {
    if (value === undefined || Number.isNaN(value)) throw this.stream.damaged(`a record has no ${what}`);
    return value;
  }

  /** Reads the end of an element: `flags` has x in bit 2, y in bit 1 and a repetition in bit 0. */
  readPlace(point: { x: number; y: number }, flags: number): Repetition | undefined {
    const { stream } = this;
    if (flags & 4) point.x = stream.signed() + (this.isRelative ? point.x : 0);
    if (flags & 2) point.y = stream.signed() + (this.isRelative ? point.y : 0);
    if (Math.abs(point.x) > FARTHEST || Math.abs(point.y) > FARTHEST)
      throw stream.damaged('a coordinate is past 32 bits');
    if ((flags & 1) === 0) return undefined;
    return (this.repetition = this.need(stream.repetition() ?? this.repetition, 'repetition'));
  }
}
