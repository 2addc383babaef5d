// Draws one row. A pin is a line with its high stretches filled, and a bus a chain of cells with their values. Where
// changes are too close to tell apart, a pin shows the share of the time that it is high, and a bus a solid band.
import type { Row } from '../../../src-main/trace/row';
import { kindOfRun, labelOfRun } from '../runs';
import { CHARACTER_WIDTH, type Palette } from './palette';
import { type Stage, sweep, type Sweeper } from './sweep';

export const ROW_HEIGHT = 22;
const TOP = 4.5;
const BOTTOM = ROW_HEIGHT - 4.5;
const MIDDLE = ROW_HEIGHT / 2;
const BIN_WIDTH = 2;
const BUS_BIN_WIDTH = 5;
const SLANT = 2.5;
const LABEL_PADDING = 1.5;

const crisp = (x: number): number => Math.round(x) + 0.5;

/** Stretches of a row that are filled alike. Those that touch are drawn as one. */
class Band {
  private readonly edges: number[] = [];

  add(left: number, right: number): void {
    const { edges } = this;
    const [from, to] = [Math.round(left), Math.max(Math.round(left) + 1, Math.round(right))];
    if (from <= edges[edges.length - 1]) edges[edges.length - 1] = to;
    else edges.push(from, to);
  }

  fill(
    context: CanvasRenderingContext2D,
    style: string | CanvasPattern,
    alpha: number,
    top = TOP - 0.5,
    bottom = BOTTOM + 0.5,
  ): void {
    const { edges } = this;
    if (edges.length === 0) return;
    context.fillStyle = style;
    context.globalAlpha = alpha;
    for (let at = 0; at < edges.length; at += 2)
      context.fillRect(edges[at], top, edges[at + 1] - edges[at], bottom - top);
  }

  /** A line along the top and one along the bottom. */
  frame(context: CanvasRenderingContext2D, color: string): void {
    for (const y of [TOP, BOTTOM]) this.fill(context, color, 1, y - 0.5, y + 0.5);
  }
}

/** What pins and buses draw alike. */
abstract class Painter implements Sweeper {
  protected readonly bands = { known: new Band(), unknown: new Band(), free: new Band(), floating: new Band() };

  constructor(
    protected readonly context: CanvasRenderingContext2D,
    protected readonly row: Row,
    protected readonly palette: Palette,
    protected readonly color: string,
  ) {}

  abstract run(run: number, left: number, right: number): void;

  bin(kind: 'known' | 'unknown' | 'free', _high: number, left: number, right: number): void {
    this.bands[kind].add(left, right);
  }

  protected fillBands(busyAlpha: number): void {
    const { context, palette, bands } = this;
    bands.known.fill(context, this.color, busyAlpha);
    bands.free.fill(context, palette.hatch, 0.8);
    bands.unknown.fill(context, palette.unknown, 0.22);
    bands.unknown.frame(context, palette.unknown);
    bands.floating.fill(context, palette.floating, 1, MIDDLE, MIDDLE + 1);
  }

  protected outline(path: Path2D, color: string, fillAlpha: number): void {
    const { context } = this;
    context.fillStyle = context.strokeStyle = color;
    context.globalAlpha = fillAlpha;
    if (fillAlpha > 0) context.fill(path);
    context.globalAlpha = 1;
    context.stroke(path);
  }
}

class PinPainter extends Painter {
  private readonly line = new Path2D();
  private readonly highs = new Band();
  private readonly freeLevels = [new Band(), new Band()];
  private lineEnd = NaN;

  run(run: number, left: number, right: number): void {
    const kind = kindOfRun(this.row, run);
    if (kind === 'high' || kind === 'low') {
      const y = kind === 'high' ? TOP : BOTTOM;
      if (left === this.lineEnd) this.line.lineTo(crisp(left), y);
      else this.line.moveTo(crisp(left) - 0.5, y);
      this.line.lineTo(crisp(right), y);
      this.lineEnd = right;
      if (kind === 'high') this.highs.add(left, right);
    } else if (kind === 'unknown' || kind === 'floating') this.bands[kind].add(left, right);
    else {
      this.bands.free.add(left, right);
      this.freeLevels[Number(kind === 'free-high')].add(left, right);
    }
  }

  override bin(kind: 'known' | 'unknown' | 'free', high: number, left: number, right: number): void {
    super.bin(kind, high, left, right);
    // A clock's share is always a half, and drawing it would show only how its edges beat against the pixels.
    if (kind !== 'known' || this.color === this.palette.clock) return;
    const height = Math.max(1, Math.round(high * (BOTTOM - TOP + 1)));
    const from = Math.round(left);
    this.context.fillRect(from, BOTTOM + 0.5 - height, Math.max(1, Math.round(right) - from), height);
  }

  paint(stage: Stage): void {
    const { context, palette, color } = this;
    context.fillStyle = color;
    context.globalAlpha = 0.6;
    sweep(this.row, stage, BIN_WIDTH, this);
    this.fillBands(0.3);
    this.highs.fill(context, color, 0.17);
    this.freeLevels[0].fill(context, palette.free, 1, BOTTOM - 0.5, BOTTOM + 0.5);
    this.freeLevels[1].fill(context, palette.free, 1, TOP - 0.5, TOP + 0.5);
    this.outline(this.line, color, 0);
  }
}

class BusPainter extends Painter {
  private readonly cells = new Path2D();
  private readonly zeros = new Band();
  private readonly labels: { text: string; x: number; color: string }[] = [];
  private width = 0;

  run(run: number, left: number, right: number): void {
    const { palette, bands } = this;
    const kind = kindOfRun(this.row, run);
    if (kind === 'low') this.zeros.add(left, right);
    else if (kind === 'unknown' || kind === 'floating') bands[kind].add(left, right);
    else if (kind !== 'word') bands.free.add(left, right);
    if (kind === 'word' || kind === 'partly-free') this.addCell(crisp(left), crisp(right));
    if (kind === 'free' || kind === 'floating') return;
    const color = kind === 'unknown' ? palette.unknown : kind === 'low' ? palette.muted : palette.text;
    this.addLabel(labelOfRun(this.row, run), Math.max(0, left), Math.min(this.width, right), color);
  }

  private addCell(left: number, right: number): void {
    const { cells } = this;
    const slant = right - left < 3 * SLANT ? 0 : SLANT;
    cells.moveTo(left, MIDDLE);
    cells.lineTo(left + slant, TOP);
    cells.lineTo(right - slant, TOP);
    cells.lineTo(right, MIDDLE);
    cells.lineTo(right - slant, BOTTOM);
    cells.lineTo(left + slant, BOTTOM);
    cells.lineTo(left, MIDDLE);
  }

  private addLabel(label: string, left: number, right: number, color: string): void {
    const room = Math.floor((right - left - 2 * LABEL_PADDING) / CHARACTER_WIDTH);
    if (label === '' || room < Math.min(label.length, 3)) return;
    const text = label.length > room ? `${label.slice(0, room - 1)}…` : label;
    this.labels.push({ text, x: Math.round((left + right + 1 - text.length * CHARACTER_WIDTH) / 2), color });
  }

  paint(stage: Stage): void {
    const { context, color } = this;
    this.width = stage.width;
    sweep(this.row, stage, BUS_BIN_WIDTH, this);
    this.fillBands(0.35);
    this.bands.known.frame(context, color);
    this.zeros.fill(context, color, 1, BOTTOM - 0.5, BOTTOM + 0.5);
    this.outline(this.cells, color, 0.13);
    for (const { text, x, color } of this.labels) {
      context.fillStyle = color;
      context.fillText(text, x, MIDDLE + 4);
    }
  }
}

/** At the context's origin, in the mono font. */
export function paintRow(
  context: CanvasRenderingContext2D,
  row: Row,
  stage: Stage,
  palette: Palette,
  color?: string,
): void {
  if (row.width === 1) new PinPainter(context, row, palette, color ?? palette.high).paint(stage);
  else new BusPainter(context, row, palette, color ?? palette.word).paint(stage);
  context.globalAlpha = 1;
}

/** Tints the row wherever `flags` is high, however briefly. */
export function paintStretches(context: CanvasRenderingContext2D, flags: Row, stage: Stage, color: string): void {
  const band = new Band();
  sweep(flags, stage, BIN_WIDTH, {
    run: (run, left, right) => kindOfRun(flags, run) === 'high' && band.add(left, right),
    bin: (_, high, left, right) => high > 0 && band.add(left, Math.max(right, left + BIN_WIDTH)),
  });
  band.fill(context, color, 0.28, 0, ROW_HEIGHT);
  context.globalAlpha = 1;
}
