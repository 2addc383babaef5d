// The page only ever copies finished pictures, so a frame costs the same on any die. There are two of the wires, and
// two of what is lit: a sharp one of what is in sight and round it, and one of the whole die to fill in meanwhile.
import type { Die } from '../../src-main/layout/die';
import type { Box } from '../../src-main/layout/geometry/pieces';
import { type Camera, holds, inSight, onScreen } from './die-geometry';
import type { LitStyle, PaintRequest, WiresStyle } from './painter.worker';
import Painter from './painter.worker?worker';

type Style = WiresStyle | LitStyle;

interface Picture {
  bitmap: ImageBitmap;
  camera: Camera;
  style: Style;
}

type Slot = `${Style['kind']} ${'near' | 'whole'}`;

/** How far past each side of the pane a sharp picture reaches, as a share of the pane. */
const MARGIN = 0.25;
const WHOLE_PIXELS = 1400;
/** Room for outlines on the die's edge. */
const BORDER_PIXELS = 2;

export class Pictures {
  private readonly painter = new Painter();
  private readonly pictures = new Map<Slot, Picture>();
  private wanted?: { camera: Camera; styles: Style[] };
  private painting?: Omit<Picture, 'bitmap'> & { slot: Slot };

  constructor(
    private readonly die: Die,
    onPicture: () => void,
  ) {
    this.send({ die });
    this.painter.onmessage = ({ data: bitmap }: MessageEvent<ImageBitmap>) => {
      if (!this.painting) return;
      this.pictures.get(this.painting.slot)?.bitmap.close();
      this.pictures.set(this.painting.slot, { ...this.painting, bitmap });
      this.painting = undefined;
      this.paintNext();
      onPicture();
    };
  }

  /** Whether all that is in sight is sharp and up to date. */
  get isSettled(): boolean {
    return this.wanted?.styles.every((style) => this.isSharp(style)) ?? false;
  }

  /** `camera` is in the canvas's own pixels. The first of `styles` is painted first. */
  want(camera: Camera, styles: Style[]): void {
    this.wanted = { camera, styles };
    if (!this.painting) this.paintNext();
  }

  /** Old wires are better than none while new ones are painted, but an old selection would mislead. */
  draw(context: CanvasRenderingContext2D, camera: Camera, style: Style): void {
    const [near, whole] = (['near', 'whole'] as const)
      .map((reach) => this.pictures.get(`${style.kind} ${reach}`))
      .map((picture) => (style.kind === 'wires' || picture?.style === style ? picture : undefined));
    const isNearSharper = near && (!whole || near.camera.scale >= Math.min(camera.scale, whole.camera.scale));
    const placeOf = (picture: Picture): Box => onScreen(camera, inSight(picture.camera)).map(Math.round) as Box;
    if (whole && !(isNearSharper && this.covers(near, camera))) {
      context.save();
      const outside = new Path2D();
      outside.rect(0, 0, camera.width, camera.height);
      if (isNearSharper) outside.rect(...placeOf(near));
      context.clip(outside, 'evenodd');
      context.drawImage(whole.bitmap, ...placeOf(whole));
      context.restore();
    }
    if (isNearSharper) context.drawImage(near.bitmap, ...placeOf(near));
  }

  close(): void {
    this.painter.terminate();
    for (const { bitmap } of this.pictures.values()) bitmap.close();
    this.pictures.clear();
  }

  private send(request: PaintRequest): void {
    this.painter.postMessage(request);
  }

  private paintNext(): void {
    if (!this.wanted) return;
    const { camera, styles } = this.wanted;
    const blurred = styles.find((style) => !this.isSharp(style));
    const style = blurred ?? styles.find((each) => this.pictures.get(`${each.kind} whole`)?.style !== each);
    if (!style) return;
    this.painting = {
      style,
      slot: `${style.kind} ${blurred ? 'near' : 'whole'}`,
      camera: blurred ? this.around(camera) : this.whole(),
    };
    this.send({ camera: this.painting.camera, style });
  }

  private isSharp(style: Style): boolean {
    const picture = this.pictures.get(`${style.kind} near`);
    const camera = this.wanted?.camera;
    return picture?.style === style && picture.camera.scale === camera?.scale && this.covers(picture, camera);
  }

  private covers(picture: Picture, camera: Camera): boolean {
    const seen = inSight(camera).map((side, index) =>
      (index < 2 ? Math.max : Math.min)(side, this.die.bounds[index]),
    ) as Box;
    return seen[0] >= seen[2] || seen[1] >= seen[3] || holds(inSight(picture.camera), seen);
  }

  /** The pane with its margins, less what is off the die. */
  private around(camera: Camera): Camera {
    const [x, y, width, height] = onScreen(camera, this.die.bounds);
    const span = (from: number, extent: number, pane: number): [number, number] => {
      const start = Math.floor(Math.max(from - BORDER_PIXELS, -MARGIN * pane));
      return [start, Math.max(1, Math.ceil(Math.min(from + extent + BORDER_PIXELS, (1 + MARGIN) * pane)) - start)];
    };
    const [[left, across], [top, down]] = [span(x, width, camera.width), span(y, height, camera.height)];
    return { scale: camera.scale, left: camera.left - left, top: camera.top - top, width: across, height: down };
  }

  private whole(): Camera {
    const [left, bottom, right, top] = this.die.bounds;
    const scale = WHOLE_PIXELS / Math.max(right - left, top - bottom, 1);
    return this.around({ scale, left: -left * scale, top: top * scale, width: WHOLE_PIXELS, height: WHOLE_PIXELS });
  }
}
