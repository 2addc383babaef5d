// Draws a cell's function as the gates that it is made of, each child just left of its parent, so that an a21oi reads
// as an and feeding a nor. Inputs are stacked top to bottom. Selects and enables come last, and enter from below.
import type { GateTree } from '../../src-main/cells/gate-tree';
import type { Shape } from '../../src-main/workbench/schematic/drawing';
import { circlePath } from '../diagram/geometry';
import { BUBBLE, type Glyph, PITCH } from './glyph';

type Leaf = Exclude<GateTree, { inputs: GateTree[] }>;

interface Gate {
  op: 'and' | 'or' | 'xor' | 'mux' | 'buffer';
  inputs: Node[];
  selects?: Node[];
  isInverted: boolean;
}

type Node = Leaf | Gate;

/** Heights are measured from the top of the block, which holds a gate and all that feeds it. */
interface Block {
  node: Node;
  children: { block: Block; top: number }[];
  width: number;
  height: number;
  outputY: number;
  bodyWidth: number;
  bodyHeight: number;
}

/** The gap between a gate and the gates that feed it. */
const LINK = 4;
const XOR_GAP = 4;
const MUX_SLOPE = 6;

const isGate = (node: Node): node is Gate => 'inputs' in node;
const bubbleWidth = ({ isInverted }: Node): number => (isInverted ? 2 * BUBBLE : 0);

function bodyWidthOf({ op, selects = [] }: Gate, bodyHeight: number): number {
  if (op === 'buffer') return 16;
  if (op === 'mux') return 12 + 6 * selects.length;
  return Math.min(24 + Math.round((bodyHeight - 24) / 4), 44) + { and: 0, or: 4, xor: 4 + XOR_GAP }[op];
}

function measure(node: Node): Block {
  if (!isGate(node)) {
    const width = node.op === 'zero' ? 8 : bubbleWidth(node);
    return { node, children: [], width, height: PITCH, outputY: PITCH / 2, bodyWidth: 0, bodyHeight: 0 };
  }
  const overhang = { mux: 4, buffer: 3, and: 0, or: 0, xor: 0 }[node.op];
  const children: Block['children'] = [];
  let height = overhang;
  const stack = (child: Node): void => {
    const block = measure(child);
    if (isGate(child) && children.length > 0) height += 2;
    children.push({ block, top: height });
    height += block.height;
  };
  node.inputs.forEach(stack);
  const [first, last] = [children[0], children[children.length - 1]].map(({ block, top }) => top + block.outputY);
  height += overhang;
  node.selects?.forEach(stack);
  const bodyHeight = last - first + PITCH + 2 * overhang;
  const bodyWidth = bodyWidthOf(node, bodyHeight);
  const reach = Math.max(...children.map(({ block }) => block.width + (isGate(block.node) ? LINK : 0)));
  const width = reach + bodyWidth + bubbleWidth(node);
  return { node, children, width, height, outputY: Math.round((first + last) / 2), bodyWidth, bodyHeight };
}

/** How far the back of an or curves in, at its middle. */
const curveDepth = ({ bodyHeight }: Block): number => Math.min(bodyHeight / 5, 7);

function outline(block: Block, left: number, top: number): string {
  const { node, bodyWidth, bodyHeight } = block;
  const [right, middle, bottom] = [left + bodyWidth, top + bodyHeight / 2, top + bodyHeight];
  if (node.op === 'buffer') return `M${left} ${top}L${right} ${middle}L${left} ${bottom}Z`;
  if (node.op === 'mux') return `M${left} ${top}L${right} ${top + MUX_SLOPE}V${bottom - MUX_SLOPE}L${left} ${bottom}Z`;
  if (node.op === 'and') {
    const radius = Math.min(bodyHeight / 2, bodyWidth * 0.65);
    return `M${left} ${top}H${right - radius}A${radius} ${bodyHeight / 2} 0 0 1 ${right - radius} ${bottom}H${left}Z`;
  }
  const back = (x: number): string => `Q${x + 2 * curveDepth(block)} ${middle} ${x} ${top}`;
  const x = node.op === 'xor' ? left + XOR_GAP : left;
  const [shoulder, bend] = [x + (right - x) * 0.2, x + (right - x) * 0.72];
  const shield = `M${x} ${top}H${shoulder}Q${bend} ${top} ${right} ${middle}Q${bend} ${bottom} ${shoulder} ${bottom}H${x}`;
  // The second curve of an xor is traced there and back, so that it encloses nothing to fill.
  const secondCurve = `M${left} ${bottom}${back(left)}Q${left + 2 * curveDepth(block)} ${middle} ${left} ${bottom}`;
  return `${shield}${back(x)}Z${node.op === 'xor' ? secondCurve : ''}`;
}

/** Joins a child to the point where it meets its parent's outline: level with it, or `rise` above it. */
function connect(glyph: Glyph, block: Block, top: number, parentLeft: number, x: number, rise = 0): void {
  const { node } = block;
  const y = top + block.outputY;
  const turn = rise ? `v${-rise}` : '';
  if (node.op === 'name') {
    glyph.inputs.set(node.name, { y, lead: `h${x}${turn}` });
    if (node.isInverted)
      glyph.marks += rise ? circlePath(x, y - rise + BUBBLE, BUBBLE) : circlePath(x - BUBBLE, y, BUBBLE);
    return;
  }
  glyph.links += `M${parentLeft - LINK} ${y}H${x}${turn}`;
  if (isGate(node)) draw(glyph, block, parentLeft - LINK, top);
  else glyph.texts.push({ x: parentLeft - LINK, y, text: node.isInverted ? '1' : '0', anchor: 'end' });
}

function draw(glyph: Glyph, block: Block, right: number, top: number): void {
  const { bodyWidth, bodyHeight, children } = block;
  const { op, inputs, selects = [], isInverted } = block.node as Gate;
  const middle = top + block.outputY;
  const left = right - bubbleWidth(block.node) - bodyWidth;
  glyph.body += outline(block, left, middle - bodyHeight / 2);
  if (isInverted) glyph.marks += circlePath(right - BUBBLE, middle, BUBBLE);
  children.forEach((child, index) => {
    const y = top + child.top + child.block.outputY;
    if (index < inputs.length) {
      const inset = op === 'or' || op === 'xor' ? curveDepth(block) * (1 - ((2 * (y - middle)) / bodyHeight) ** 2) : 0;
      connect(glyph, child.block, top + child.top, left, left + inset);
      if (op === 'mux') glyph.texts.push({ x: left + 3, y, text: String(index), anchor: 'start' });
      return;
    }
    const along = (index - inputs.length + 1) / (selects.length + 1);
    const edge = middle + bodyHeight / 2 - along * (op === 'mux' ? MUX_SLOPE : bodyHeight / 2);
    connect(glyph, child.block, top + child.top, left, left + along * bodyWidth, y - edge);
  });
}

export function gateGlyph({ tree, enable }: Extract<Shape, { kind: 'gates' }>): Glyph {
  const buffered: Gate = {
    op: 'buffer',
    inputs: [{ ...tree, isInverted: false }],
    selects: enable && [enable],
    isInverted: tree.isInverted,
  };
  const block = measure(isGate(tree) && !enable ? tree : buffered);
  const { width, height, outputY, children } = block;
  const isCompound = children.some((child) => isGate(child.block.node));
  const blank = { body: '', links: '', marks: '', texts: [], inputs: new Map() };
  const glyph: Glyph = { ...blank, width, height, outputs: [outputY], isCompound };
  draw(glyph, block, width, 0);
  return glyph;
}
