// The records that draw shapes. Each starts with a byte that says which fields follow; its low five bits are always
// x, y, repetition, data type and layer.
import { checkLimit } from '../../base/limits';
import { copyCount, type LayerKey, layerKey, type Shapes, type Structure } from '../../layout/drawing';
import { addCircle, addPath } from '../../layout/geometry/paths';
import { Pieces } from '../../layout/geometry/pieces';
import { addPolygon } from '../../layout/geometry/polygons';
import { IDENTITY, transformPoints } from '../../layout/geometry/transform';
import type { Modes } from './modes';
import type { OasisStream } from './stream';
import { compactSize, compactTrapezoid, LAST_COMPACT_TYPE, trapezoid } from './trapezoids';

export const RECTANGLE = 20;
const POLYGON = 21;
const PATH = 22;
const TRAPEZOID_START_ONLY = 24;
const TRAPEZOID_END_ONLY = 25;
const COMPACT_TRAPEZOID = 26;
export const CIRCLE = 27;
export const EXTENSION_GEOMETRY = 33;

const LARGE_ARRAY = 100;

export class FigureReader {
  /** Where the last figure went. It has no piece if it was put off. */
  lastLayer: LayerKey = 0;
  lastPiece = 0;
  private weight = 0;
  /** The figure at the origin, from where it is copied. */
  private figure = new Pieces();

  constructor(private readonly stream: OasisStream) {}

  read(record: number, modes: Modes, structure: Structure): void {
    const { stream, figure } = this;
    const info = stream.byte();
    if (record === EXTENSION_GEOMETRY) stream.unsigned();
    if (info & 1) modes.layer = stream.unsigned();
    if (info & 2) modes.dataType = stream.unsigned();
    this.lastLayer = layerKey(modes.need(modes.layer, 'layer'), modes.need(modes.dataType, 'data type'));
    const shapes = structure.shapesOn(this.lastLayer);
    const firstPiece = shapes.pieces.count;
    figure.clear();

    let polygon: number[] | undefined;
    if (record === RECTANGLE) this.rectangle(info, modes);
    else if (record === POLYGON) polygon = this.polygon(info, modes);
    else if (record === PATH) this.path(info, modes);
    else if (record === COMPACT_TRAPEZOID) polygon = this.compactTrapezoid(info, modes);
    else if (record === CIRCLE) this.circle(info, modes);
    else if (record === EXTENSION_GEOMETRY) stream.text();
    else polygon = this.trapezoid(record, info, modes);
    this.place(shapes, polygon, info, modes);
    this.lastPiece = shapes.pieces.count > firstPiece ? firstPiece : -1;
  }

  private place(shapes: Shapes, polygon: number[] | undefined, info: number, modes: Modes): void {
    const { figure } = this;
    const repetition = modes.readPlace(modes.geometry, info >> 2);
    const { x, y } = modes.geometry;
    if (polygon && repetition) addPolygon(figure, polygon);
    const copies = copyCount(repetition);
    const isPutOff = copies >= LARGE_ARRAY;
    this.weight += (isPutOff ? LARGE_ARRAY : copies) * Math.max(1, figure.weight()) + (polygon?.length ?? 0);
    checkLimit('shapes', this.weight, this.stream.position());
    if (polygon && !repetition) shapes.polygons.push(transformPoints({ ...IDENTITY, x, y }, polygon));
    else if (!isPutOff) shapes.layOut({ figure, x, y, repetition });
    else {
      shapes.arrays.push({ figure, x, y, repetition });
      this.figure = new Pieces();
    }
  }

  private readSize(info: number, modes: Modes): void {
    if (info & 0x40) modes.width = this.stream.unsigned();
    if (info & 0x20) modes.height = this.stream.unsigned();
  }

  private rectangle(info: number, modes: Modes): void {
    this.readSize(info, modes);
    if (info & 0x80) modes.height = modes.width;
    if (modes.need(modes.width * modes.height, 'size') > 0) this.figure.add(0, 0, modes.width, modes.height);
  }

  private polygon(info: number, modes: Modes): number[] {
    if (info & 0x20) modes.polygonPoints = this.stream.pointList(true);
    return modes.need(modes.polygonPoints, 'points');
  }

  private path(info: number, modes: Modes): void {
    const { stream } = this;
    if (info & 0x40) modes.halfWidth = stream.unsigned();
    const halfWidth = modes.need(modes.halfWidth, 'width');
    const schemes = info & 0x80 ? stream.unsigned() : 0;
    const extension = (scheme: number, before: number): number =>
      scheme === 3 ? stream.signed() : modes.need([before, 0, halfWidth][scheme], 'path ends');
    modes.startExtension = extension((schemes >> 2) & 3, modes.startExtension);
    modes.endExtension = extension(schemes & 3, modes.endExtension);
    if (info & 0x20) modes.pathPoints = stream.pointList(false);
    addPath(this.figure, modes.need(modes.pathPoints, 'points'), halfWidth, modes.startExtension, modes.endExtension);
  }

  private trapezoid(record: number, info: number, modes: Modes): number[] {
    this.readSize(info, modes);
    modes.need(modes.width * modes.height, 'size');
    const start = record === TRAPEZOID_END_ONLY ? 0 : this.stream.signed();
    const end = record === TRAPEZOID_START_ONLY ? 0 : this.stream.signed();
    return trapezoid(modes.width, modes.height, (info & 0x80) !== 0, start, end);
  }

  private compactTrapezoid(info: number, modes: Modes): number[] {
    if (info & 0x80) modes.compactType = this.stream.unsigned();
    const type = modes.need(modes.compactType, 'trapezoid type');
    if (type > LAST_COMPACT_TYPE) throw this.stream.damaged(`there is no trapezoid of type ${type}`);
    this.readSize(info, modes);
    [modes.width, modes.height] = compactSize(type, modes.width, modes.height);
    modes.need(modes.width * modes.height, 'size');
    return compactTrapezoid(type, modes.width, modes.height);
  }

  private circle(info: number, modes: Modes): void {
    if (info & 0x20) modes.radius = this.stream.unsigned();
    addCircle(this.figure, 0, 0, modes.need(modes.radius, 'radius'));
  }
}
