// Gives a drawing its geometry. Each part becomes one ELK node that holds the symbol with its labels and captions,
// so that no wire can run through text, and ELK's routes are joined to the pins by straight leads.
import type { ElkExtendedEdge, ElkNode, ElkPort } from 'elkjs/lib/elk-api';
import type { NetId } from '../../src-main/netlist/netlist';
import type { Drawing, Part, Pin, Shape } from '../../src-main/workbench/schematic/drawing';
import { layOut, routeOf } from '../diagram/elk';
import { type Box, circlePath, type Point, shortened, textWidth } from '../diagram/geometry';
import { gateGlyph } from './gate-glyph';
import { boxGlyph, flagGlyph, type Glyph, NAME_SIZE, SMALL_SIZE, TERMINAL } from './glyph';
import { traceRoutes } from './trace-routes';

/** From a symbol's edge to the handle that grows or folds a pin, and to a pin's label. */
export const HANDLE_OFFSET = 11;
const LEAD = 8;
const LABEL_SIZE = NAME_SIZE - 1;
const CAPTION_HEIGHT = 12;
const FRAME_EDGES: Record<string, string | undefined> = { state: 'FIRST', next: 'LAST' };

export interface PlacedPin extends Pin {
  /** The height, as on the glyph. */
  y: number;
  /** The net's name as it is written at the pin. Empty if it is not. */
  text: string;
  /** How far the lead reaches out from the glyph. */
  reach: number;
}

/** The box is the glyph's. */
export interface PlacedPart extends Box, Omit<Part, 'inputs' | 'outputs' | 'shape'> {
  shape: Shape;
  glyph: Glyph;
  caption: { name: string; typeName: string };
  inputs: PlacedPin[];
  outputs: PlacedPin[];
  /** The room around the glyph. */
  margin: { left: number; right: number; top: number; bottom: number };
}

export interface PlacedNet {
  net: NetId;
  name: string;
  /** SVG paths. */
  forward: string;
  feedback: string;
  junctions: string;
}

export interface Scene {
  width: number;
  height: number;
  parts: PlacedPart[];
  nets: PlacedNet[];
}

export interface SceneOptions {
  /** Room left after the name in each flag, for a frame's number. */
  spareCharacters?: number;
  signal?: AbortSignal;
}

/** `flagged` holds the names that flags show, which need not be written on their wires too. */
function dress(part: Part, shape: Shape, glyph: Glyph, flagged: Set<string>): PlacedPart {
  const isFlag = shape.kind === 'flag';
  const room = (text: string): number => textWidth(text, LABEL_SIZE);
  const inputs = part.inputs.map((pin): PlacedPin => {
    const text = pin.label ? shortened(pin.label === 'constant' ? pin.netName.slice(-1) : pin.netName, 20) : '';
    const reach = pin.hiddenCount > 0 ? HANDLE_OFFSET + 5 : LEAD;
    return { ...pin, y: glyph.inputs.get(pin.name)?.y ?? 0, text, reach };
  });
  const outputs = part.outputs.map((pin, index): PlacedPin => {
    const text = isFlag || (flagged.has(pin.netName) && !pin.label) ? '' : shortened(pin.netName, 16);
    return { ...pin, y: glyph.outputs[index], text, reach: Math.max(room(text) + LEAD, pin.hiddenCount > 0 ? 40 : 16) };
  });
  const caption = {
    name: isFlag ? '' : shortened(part.userName ?? part.name, 18),
    typeName: shortened(part.typeName, 14),
  };
  const overhang = (textWidth(`${caption.name} ${caption.typeName}`, SMALL_SIZE) - glyph.width) / 2;
  const margin = {
    left: Math.max(overhang, 0, ...inputs.map(({ text, reach }) => reach + (text ? room(text) + 4 : 0))),
    right: Math.max(overhang, 0, ...outputs.map(({ reach }) => reach)),
    top: isFlag ? 0 : 3,
    bottom: isFlag ? 2 : CAPTION_HEIGHT + (glyph.isCompound ? 2 : 0),
  };
  return {
    ...part,
    shape,
    glyph,
    caption,
    inputs,
    outputs,
    margin,
    x: 0,
    y: 0,
    width: glyph.width,
    height: glyph.height,
  };
}

function toNode({ shape, margin, inputs, outputs, ...size }: PlacedPart, index: number): ElkNode {
  const width = margin.left + size.width + margin.right;
  const port = (side: 'WEST' | 'EAST', pin: PlacedPin, place: number): ElkPort => ({
    id: `${index} ${side} ${place}`,
    x: side === 'WEST' ? 0 : width,
    y: margin.top + pin.y,
    layoutOptions: { 'elk.port.side': side },
  });
  const layer = shape.kind === 'flag' ? FRAME_EDGES[shape.role] : undefined;
  return {
    id: String(index),
    width,
    height: margin.top + size.height + margin.bottom,
    ports: [
      ...inputs.map((pin, place) => port('WEST', pin, place)),
      ...outputs.map((pin, place) => port('EAST', pin, place)),
    ],
    layoutOptions: {
      'elk.portConstraints': 'FIXED_POS',
      ...(layer && { 'elk.layered.layering.layerConstraint': layer, 'elk.alignment': 'RIGHT' }),
    },
  };
}

function layoutOptions({ parts, shapes }: Drawing): Record<string, string> {
  const isFrame = shapes.some((shape) => shape.kind === 'flag' && shape.role === 'state');
  const isSmall = parts.length <= 80;
  return {
    // The parts come in the order of the flow, which says where loops are cut.
    'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
    'elk.layered.nodePlacement.strategy': isSmall ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
    'elk.layered.thoroughness': isSmall ? '7' : '1',
    'elk.separateConnectedComponents': String(!isFrame),
    'elk.spacing.nodeNode': '8',
    'elk.spacing.edgeNode': '7',
    'elk.spacing.edgeEdge': '7',
    'elk.layered.spacing.nodeNodeBetweenLayers': '12',
    'elk.layered.spacing.edgeNodeBetweenLayers': '8',
    'elk.layered.spacing.edgeEdgeBetweenLayers': '7',
  };
}

class Tracing {
  leads = '';
  junctions = '';
  readonly forward: Point[][] = [];
  readonly feedback: Point[][] = [];

  constructor(readonly name: string) {}
}

function placeNets({ wires }: Drawing, parts: PlacedPart[], edges: ElkExtendedEdge[]): PlacedNet[] {
  const nets = new Map<NetId, Tracing>();
  const netOf = ({ net, netName }: Pin): Tracing =>
    nets.set(net, nets.get(net) ?? new Tracing(netName)).get(net) as Tracing;
  for (const { x, y, width, glyph, inputs, outputs } of parts) {
    for (const pin of inputs) {
      netOf(pin).forward.push([pin.reach, 0].map((out) => ({ x: x - out, y: y + pin.y })));
      netOf(pin).leads += `M${x} ${y + pin.y}${glyph.inputs.get(pin.name)?.lead ?? ''}`;
    }
    for (const pin of outputs)
      netOf(pin).forward.push([0, pin.reach].map((out) => ({ x: x + width + out, y: y + pin.y })));
  }
  wires.forEach(({ from, to, isFeedback }, index) => {
    const [driver, load] = [parts[from.part], parts[to.part]];
    const [output, input] = [driver.outputs[from.pin], load.inputs[to.pin]];
    const start = { x: driver.x + driver.width + output.reach, y: driver.y + output.y };
    const end = { x: load.x - input.reach, y: load.y + input.y };
    const net = netOf(output);
    net[isFeedback ? 'feedback' : 'forward'].push([start, ...routeOf(edges[index]), end]);
    for (const { x, y } of edges[index].junctionPoints ?? []) net.junctions += circlePath(x, y, 2.2);
  });
  return Array.from(nets, ([net, { name, leads, junctions, forward, feedback }]) => {
    return { net, name, junctions, forward: leads + traceRoutes(forward), feedback: traceRoutes(feedback, forward) };
  });
}

function glyphOf(shape: Shape): Glyph | undefined {
  if (shape.kind === 'flag') return shape.role === 'next' ? TERMINAL : undefined;
  return shape.kind === 'gates' ? gateGlyph(shape) : boxGlyph(shape);
}

export async function arrange(drawing: Drawing, { spareCharacters = 0, signal }: SceneOptions = {}): Promise<Scene> {
  const glyphs = drawing.shapes.map(glyphOf);
  const flagged = new Set(drawing.parts.flatMap(({ cell, name }) => (cell === undefined ? name : [])));
  const dressed = drawing.parts.map((part) =>
    dress(part, drawing.shapes[part.shape], glyphs[part.shape] ?? flagGlyph(part.name, spareCharacters), flagged),
  );
  const edges = drawing.wires.map(({ from, to, isFeedback }, index) => ({
    layoutOptions: { 'elk.layered.priority.straightness': isFeedback ? '0' : '4' },
    id: `wire ${index}`,
    sources: [`${from.part} EAST ${from.pin}`],
    targets: [`${to.part} WEST ${to.pin}`],
  }));
  const graph = await layOut({ children: dressed.map(toNode), edges, layoutOptions: layoutOptions(drawing) }, signal);
  const parts = dressed.map((part, index) => {
    const { x = 0, y = 0 } = graph.children?.[index] ?? {};
    return { ...part, x: x + part.margin.left, y: y + part.margin.top };
  });
  return {
    width: graph.width ?? 0,
    height: graph.height ?? 0,
    parts,
    nets: placeNets(drawing, parts, graph.edges ?? []),
  };
}
