// Definitions, in the notation of define.ts, that follow from a cell's name.

export const invertedIf = (isInverted: boolean, text: string): string => (isInverted ? `!(${text})` : text);

export const letter = (index: number): string => String.fromCharCode(65 + index);

export const majority = (a: string, b: string, c: string): string => `(${a} & ${b}) | (${c} & (${a} | ${b}))`;

/** Two levels of logic. Each digit is the size of one group, and `pin` names a member of a group. */
export function twoLevels(
  groupSizes: string,
  isAndFirst: boolean,
  pin: (group: number, member: number, size: number) => string,
): string {
  const groups = [...groupSizes].map(Number).map((size, group) => {
    const members = Array.from({ length: size }, (_, member) => pin(group, member, size));
    return `(${members.join(isAndFirst ? ' & ' : ' | ')})`;
  });
  return groups.join(isAndFirst ? ' | ' : ' & ');
}

/** SkyWater's and IHP's a21oi, o211a, a21bo: a `b` inverts the last group's pin, and an `i` the output. */
export function andOrCell(name: string): string {
  const [, first, sizes, bubble, inverted] = /^([ao])(\d+)(b?)[ao](i?)$/.exec(name) as string[];
  const tree = twoLevels(sizes, first === 'a', (group, member) => {
    const pin = `${letter(group)}${member + 1}`;
    return bubble && group === sizes.length - 1 ? `!${pin}_N` : pin;
  });
  return inverted ? `Y = !(${tree})` : `X = ${tree}`;
}

/** SkyWater's and IHP's nand3, and4bb, or2b: each `b` inverts one pin, from the front of an AND or the back of an OR. */
export function plainGate(name: string): string {
  const [, inverted, kind, width, bubbles] = /^(n?)(and|or)(\d)(b*)$/.exec(name) as string[];
  const pins = Array.from({ length: Number(width) }, (_, index) => {
    const hasBubble = kind === 'and' ? index < bubbles.length : index >= Number(width) - bubbles.length;
    return hasBubble ? `!${letter(index)}_N` : letter(index);
  });
  const tree = pins.join(kind === 'and' ? ' & ' : ' | ');
  return inverted ? `Y = !(${tree})` : `X = ${tree}`;
}

/** The gated clock follows the clock while a latch, open in the clock's low phase, holds `enable`. */
export const clockGate = (output: string, enable: string): string =>
  `${output} = CLK & state; open = !CLK; data = ${enable}`;
