// One frame of the waveform: the ruler, what is marked behind the rows, the rows, and the cursor over them.
import type { Span } from '../../../src-main/trace/compare';
import type { Row } from '../../../src-main/trace/row';
import type { Caption } from '../../../src-main/workbench/waves/rows';
import { tickStep, timeAt, xOf } from '../viewport';
import { CHARACTER_WIDTH, type Palette } from './palette';
import { paintRow, paintStretches, ROW_HEIGHT } from './row';
import type { Stage } from './sweep';

export const RULER_HEIGHT = 22;
const FLAG_HEIGHT = 16;
const LEAST_TICK_GAP = 48;

export interface SceneLine {
  row?: Row;
  color?: string;
  isPicked: boolean;
  isHeading: boolean;
  /** High where the row differs from what it is compared with. */
  differs?: Row;
  captions: Caption[];
  /** The reset's level before cycle 0. */
  activeLevel?: 0 | 1;
  pins: Span[];
  forces: Span[];
}

export interface Scene extends Stage {
  height: number;
  /** The first line's top, below the ruler. */
  offset: number;
  lines: SceneLine[];
  /** 1 where time is in cycles, whose marks are bands. */
  cursorSize: 0 | 1;
  cursor: number;
  markers: number[];
  goal?: number;
  hasReset: boolean;
  resets: Span[];
  /** A stretch that the user is dragging out. */
  dragged?: { from: number; to: number };
  describe(time: number): string;
}

interface Flag {
  text: string;
  x: number;
  color: string;
  textColor: string;
}

class Frame {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scene: Scene,
    private readonly palette: Palette,
  ) {}

  private box(color: string, alpha: number, left: number, top: number, width: number, height: number): void {
    const { context } = this;
    context.globalAlpha = alpha;
    context.fillStyle = color;
    context.fillRect(left, top, width, height);
    context.globalAlpha = 1;
  }

  /** From time `from` until `to`, and at least `least` pixels wide. */
  private band(color: string, alpha: number, from: number, to: number, top: number, height: number, least = 1): void {
    const { scene } = this;
    const [left, right] = [from, to].map((time) =>
      Math.round(Math.max(-9, Math.min(scene.width + 9, xOf(scene, time)))),
    );
    this.box(color, alpha, left, top, Math.max(least, right - left), height);
  }

  private column(color: string, alpha: number, from: number, to: number): void {
    this.band(color, alpha, from, to, RULER_HEIGHT, this.scene.height);
  }

  private ticks(): number[] {
    const { scene, context } = this;
    const stop = Math.min(scene.end - scene.cursorSize, timeAt(scene, scene.width));
    const roughStep = tickStep(scene, LEAST_TICK_GAP);
    const widest = context.measureText(scene.describe(Math.floor(stop / roughStep) * roughStep + roughStep / 2)).width;
    const step = tickStep(scene, Math.max(LEAST_TICK_GAP, widest + 20));
    const first = Math.max(0, Math.floor(scene.start / step));
    return Array.from({ length: Math.floor(stop / step) - first + 1 }, (_, index) => (first + index) * step);
  }

  private backdrop(ticks: number[]): void {
    const { scene, palette } = this;
    const { goal, cursor, cursorSize } = scene;
    this.box(palette.canvas, 1, 0, 0, scene.width, scene.height);
    if (cursorSize && scene.scale >= 14) {
      const stop = Math.min(scene.end, timeAt(scene, scene.width));
      for (let cycle = Math.max(0, Math.ceil(scene.start)); cycle <= stop; cycle++)
        this.column(palette.grid, 0.7, cycle, cycle);
    }
    for (const tick of ticks) this.column(palette.border, 0.7, tick, tick);
    if (scene.hasReset && scene.start < 0) this.column(palette.reset, 0.08, scene.start, 0);
    for (const { from, to } of scene.resets) this.column(palette.reset, 0.14, from, to + 1);
    if (goal !== undefined) this.column(palette.goal, 0.2, goal, goal + 1);
    if (cursorSize && cursor !== goal) this.column(palette.accent, 0.12, cursor, cursor + 1);
  }

  private line({ row, color, isPicked, isHeading, differs, captions, activeLevel, pins, forces }: SceneLine): void {
    const { context, scene, palette } = this;
    if (isHeading) this.box(palette.surface, 0.8, 0, 0, scene.width, ROW_HEIGHT);
    if (isPicked) this.box(palette.selected, 0.55, 0, 0, scene.width, ROW_HEIGHT);
    if (differs) paintStretches(context, differs, scene, palette.unknown);
    for (const { from, to } of forces)
      this.band(palette.floating, 0.25, from, Math.min(to + 1, scene.end), 1, ROW_HEIGHT - 2, 2);
    if (row) paintRow(context, row, scene, palette, color);
    if (activeLevel !== undefined && scene.start < 0) {
      this.band(palette.reset, 1, scene.start, 0, activeLevel ? 4 : ROW_HEIGHT - 5, 1);
      this.band(palette.reset, 1, 0, 0, 4, ROW_HEIGHT - 8);
    }
    for (const { from, to } of pins) this.band(palette.edited, 1, from, to + 1, ROW_HEIGHT - 3, 3, 3);
    if (scene.scale * this.shortestCharacter(captions) < CHARACTER_WIDTH + 3) this.captions(captions);
  }

  private shortestCharacter(captions: Caption[]): number {
    return Math.min(...captions.map(({ text, from, to }) => (to - from) / text.length));
  }

  /** Each goes in the quiet stretch before its characters, or else in the one after them. */
  private captions(captions: Caption[]): void {
    const { context, scene, palette } = this;
    let taken = Math.max(0, xOf(scene, 0));
    captions.forEach(({ text, from, to }, index) => {
      const [left, right] = [xOf(scene, from), xOf(scene, to)];
      const width = text.length * CHARACTER_WIDTH + 10;
      const next = Math.min(scene.width, xOf(scene, captions[index + 1]?.from ?? scene.end));
      const x = left - width >= taken ? left - width : right + width <= next ? right : undefined;
      taken = Math.max(taken, right, (x ?? 0) + width);
      if (x === undefined || right < 0 || left > scene.width) return;
      this.box(palette.canvas, 0.75, x + 2, 4, width - 4, ROW_HEIGHT - 9);
      context.fillStyle = palette.word;
      context.fillText(text, Math.round(x + 5), ROW_HEIGHT / 2 + 3);
    });
  }

  private flags(): Flag[] {
    const { scene, palette } = this;
    const { cursor, goal, cursorSize } = scene;
    const flag = (text: string, time: number, color: string, textColor = palette.canvas): Flag => ({
      text,
      x: xOf(scene, time + cursorSize / 2),
      color,
      textColor,
    });
    const marks = scene.markers
      .filter((time) => time !== cursor)
      .map((time) => flag(scene.describe(time), time, palette.marker));
    if (goal !== undefined && goal !== cursor) marks.push(flag('goal', goal, palette.goal));
    const at =
      goal === cursor
        ? flag(`goal · ${cursor}`, cursor, palette.goal)
        : flag(scene.describe(cursor), cursor, palette.accentFill, palette.onAccent);
    return [...marks, at].filter(({ x }) => x > -4 && x < scene.width + 4);
  }

  private ruler(ticks: number[]): void {
    const { context, scene, palette } = this;
    this.box(palette.canvas, 1, 0, 0, scene.width, RULER_HEIGHT);
    this.box(palette.border, 1, 0, RULER_HEIGHT - 1, scene.width, 1);
    const flags = this.flags().map((flag) => {
      const width = Math.ceil(context.measureText(flag.text).width) + 10;
      return { ...flag, width, left: Math.round(Math.max(0, Math.min(scene.width - width, flag.x - width / 2))) };
    });
    const label = (text: string, x: number, color: string): void => {
      const right = x + context.measureText(text).width;
      if (right > scene.width || flags.some(({ left, width }) => x < left + width + 3 && right > left - 3)) return;
      context.fillStyle = color;
      context.fillText(text, x, 14);
    };
    for (const tick of ticks) {
      this.band(palette.tick, 1, tick, tick, RULER_HEIGHT - 7, 7);
      label(scene.describe(tick), Math.round(xOf(scene, tick)) + 3, palette.muted);
    }
    if (scene.hasReset) label('reset', xOf(scene, 0) - 32, palette.reset);
    for (const { text, left, width, color, textColor } of flags) {
      context.fillStyle = color;
      context.beginPath();
      context.roundRect(left, 3, width, FLAG_HEIGHT, 4);
      context.fill();
      context.fillStyle = textColor;
      context.fillText(text, left + 5, 14.5);
    }
  }

  /** A band that is too narrow to see gets a line as well. */
  private overlay(): void {
    const { scene, palette } = this;
    const { cursor, cursorSize, goal, dragged } = scene;
    const rule = (color: string, time: number): void => this.column(color, 0.9, time, time);
    const isNarrow = scene.scale * cursorSize < 8;
    for (const time of scene.markers) rule(palette.marker, time + cursorSize / 2);
    if (goal !== undefined && isNarrow) rule(palette.goal, goal + 0.5);
    if (isNarrow && cursor !== goal) rule(palette.accent, cursor + cursorSize / 2);
    if (dragged)
      this.column(palette.accent, 0.15, Math.min(dragged.from, dragged.to), Math.max(dragged.from, dragged.to));
  }

  paint(): void {
    const { context, scene, palette } = this;
    context.font = palette.font;
    const ticks = this.ticks();
    this.backdrop(ticks);
    context.font = palette.monoFont;
    scene.lines.forEach((line, index) => {
      const top = RULER_HEIGHT + Math.round(scene.offset) + index * ROW_HEIGHT;
      context.translate(0, top);
      this.line(line);
      context.translate(0, -top);
    });
    this.overlay();
    context.font = palette.font;
    this.ruler(ticks);
  }
}

export function paintScene(canvas: HTMLCanvasElement, scene: Scene, palette: Palette): void {
  const context = canvas.getContext('2d', { alpha: false });
  const [width, height] = [scene.width, scene.height].map((size) => Math.round(size * devicePixelRatio));
  if (!context || width * height === 0) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  new Frame(context, scene, palette).paint();
}
