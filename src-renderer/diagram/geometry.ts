export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function boundsOf(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export const circlePath = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Diagrams are set in a monospaced font, so that text is measured without the page. */
export const textWidth = (text: string, fontSize: number): number => Math.ceil(text.length * fontSize * 0.602);

/** Keeps more of the end, where a name has its bit index and its own part of a hierarchical path. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const head = Math.floor(most / 4);
  return `${text.slice(0, head)}…${text.slice(head + 1 - most)}`;
}

/** What a viewport shows of a diagram, with some to spare. */
export interface Sight {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Too small for text to be read. */
  isFar: boolean;
}
