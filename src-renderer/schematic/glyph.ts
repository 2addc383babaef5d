// The symbols that are not gates, and what all symbols have in common.
import type { BoxPin, Shape } from '../../src-main/workbench/schematic/drawing';
import { circlePath, shortened, textWidth } from '../diagram/geometry';

export const PITCH = 12;
export const BUBBLE = 2.5;
export const NAME_SIZE = 10;
export const SMALL_SIZE = 8;

export interface Text {
  x: number;
  /** The middle of the line. */
  y: number;
  text: string;
  anchor: 'start' | 'middle' | 'end';
}

/** A symbol, with its top left corner at the origin. Wires meet it on its left and right edges. */
export interface Glyph {
  width: number;
  height: number;
  /** SVG paths: the filled outlines, the lines behind them, and the bubbles and marks in front. */
  body: string;
  links: string;
  marks: string;
  texts: Text[];
  /** By pin name: its height, and the relative path from the left edge to the outline. */
  inputs: Map<string, { y: number; lead: string }>;
  /** The heights of the outputs, in order. */
  outputs: number[];
  isCompound?: boolean;
}

const LONGEST_FORMULA = 44;

export function boxGlyph({ inputs, outputs, formulas, isStorage }: Extract<Shape, { kind: 'box' }>): Glyph {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((text) => textWidth(text, SMALL_SIZE)));
  const margin = (pins: BoxPin[]): number => (pins.some((pin) => pin.isInverted) ? 2 * BUBBLE : 0);
  const [inputsWidth, outputsWidth] = [inputs, outputs].map((pins) => widest(pins.map(({ text }) => text)));
  const lines = formulas.map((line) => (line.length > LONGEST_FORMULA ? `${line.slice(0, LONGEST_FORMULA)}…` : line));
  const left = margin(inputs);
  const right = left + Math.max(isStorage ? 36 : 16, inputsWidth + outputsWidth + 16, widest(lines) + 8);
  const rowY = (row: number): number => 9 + row * PITCH;
  // An output takes two rows, for the name above its wire and the value below.
  const outputY = (place: number): number => rowY(2 * place);
  const rowCount = Math.max(inputs.length, 2 * outputs.length - 1, 1);
  const height = rowY(rowCount + lines.length - 1) + (lines.length > 0 ? 11 : 9);
  const glyph: Glyph = {
    width: right + margin(outputs),
    height,
    body: `M${left} 0H${right}V${height}H${left}Z`,
    links: '',
    marks: lines.length > 0 ? `M${left} ${rowY(rowCount) - 4}H${right}` : '',
    texts: lines.map((text, line) => ({ x: left + 4, y: rowY(rowCount + line) + 3, text, anchor: 'start' })),
    inputs: new Map(inputs.map(({ name }, row) => [name, { y: rowY(row), lead: `h${left}` }])),
    outputs: outputs.map((_, place) => outputY(place)),
  };
  inputs.forEach(({ text, isInverted, isEdgeTriggered }, row) => {
    glyph.texts.push({ x: left + 4, y: rowY(row), text, anchor: 'start' });
    if (isInverted) glyph.marks += circlePath(left - BUBBLE, rowY(row), BUBBLE);
    if (isEdgeTriggered) glyph.marks += `M${left} ${rowY(row) - 4}l7 4l-7 4Z`;
  });
  outputs.forEach(({ text, isInverted }, place) => {
    glyph.texts.push({ x: right - 4, y: outputY(place), text, anchor: 'end' });
    glyph.links += `M${right} ${outputY(place)}H${glyph.width}`;
    if (isInverted) glyph.marks += circlePath(right + BUBBLE, outputY(place), BUBBLE);
  });
  return glyph;
}

/** `spareCharacters` leaves room for what is added to the name later, such as a frame's number. */
export function flagGlyph(name: string, spareCharacters: number): Glyph {
  const text = shortened(name, 28);
  const width = textWidth(text + ' '.repeat(spareCharacters), NAME_SIZE) + 16;
  return {
    width,
    height: 16,
    body: `M0 0H${width - 7}L${width} 8L${width - 7} 16H0Z`,
    links: '',
    marks: '',
    texts: [{ x: (width - 5) / 2, y: 8, text, anchor: 'middle' }],
    inputs: new Map([['', { y: 8, lead: '' }]]),
    outputs: [8],
  };
}

/** Where a wire leaves a frame for the next. */
export const TERMINAL: Glyph = {
  width: 5,
  height: 12,
  body: circlePath(2.5, 6, 2.5),
  links: '',
  marks: '',
  texts: [],
  inputs: new Map([['', { y: 6, lead: '' }]]),
  outputs: [],
};
