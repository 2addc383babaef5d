import { type CellType } from '../../cells/cell-type';
import type { Clocking } from '../../circuit/circuit';
import {
  type CellId,
  CONSTANT_NET_COUNT,
  inputNets,
  type NetId,
  NO_NET,
  outputNets,
  typeOf,
} from '../../netlist/netlist';
import type { Drawing, Part, Pin, PinPlace, Shape, Sheet, Wire } from './drawing';
import { inFlowOrder } from './flow';
import { describeFunction, shapeOf, shortTypeName } from './shape';
import type { Direction, Wiring } from './wiring';

/** A net that more pins than this read is named at each, and not wired. */
const MOST_WIRED_LOADS = 8;

export interface DrawingContext {
  wiring: Wiring;
  clocking: Clocking;
  /** The user's names, by net. */
  userNames: Map<NetId, string>;
}

type FlagRole = Extract<Shape, { kind: 'flag' }>['role'];

/** Collects parts, and then decides for each net between wires and labels. */
export class Drafter {
  private readonly shapes: Shape[] = [];
  private readonly shapeIndices = new Map<CellType | FlagRole, number>();
  private readonly parts: Part[] = [];
  private readonly shown: Set<CellId>;
  private readonly wiring: Wiring;
  private readonly userNames = new Map<NetId, string>();

  constructor(
    private readonly context: DrawingContext,
    cells: CellId[],
  ) {
    this.shown = new Set(cells);
    this.wiring = context.wiring;
    for (const [net, name] of context.userNames) this.userNames.set(this.wiring.sources[net], name);
  }

  nameOf(net: NetId): string {
    return this.userNames.get(net) ?? this.wiring.netlist.netNames[net];
  }

  /** A type and nets other than the cell's own draw only a part of it. */
  addCell(
    cell: CellId,
    type = typeOf(this.wiring.netlist, cell),
    inputs: ArrayLike<NetId> = inputNets(this.wiring.netlist, cell),
    outputs: ArrayLike<NetId> = outputNets(this.wiring.netlist, cell),
  ): void {
    this.parts.push({
      key: `cell ${cell} ${outputs[0]}`,
      cell,
      name: this.wiring.netlist.cellNames[cell],
      userName: type.storage && this.userNames.get(outputs[0]),
      typeName: shortTypeName(type),
      summary: describeFunction(type).join('\n'),
      shape: this.shapeIndex(type),
      inputs: type.inputs.map((name, pin) => this.pin(name, inputs[pin], 'fanin')),
      outputs: type.outputs.map(({ name }, pin) => this.pin(name, outputs[pin], 'fanout')),
    });
  }

  /** A flag that gives a net to the sheet (`fanout`) or takes it away (`fanin`). */
  addFlag(role: FlagRole, name: string, net: NetId, direction: Direction, cell?: CellId): void {
    const pins = [this.pin('', net, direction)];
    this.parts.push({
      key: `${role} ${direction} ${cell} ${net}`,
      cell,
      name,
      typeName: '',
      summary: '',
      shape: this.shapeIndex(role),
      inputs: direction === 'fanin' ? pins : [],
      outputs: direction === 'fanout' ? pins : [],
    });
  }

  /** Flags for the ports that the parts touch, and for the nets that the sheet is about. */
  addPorts(anchors: NetId[]): void {
    const { netlist, sources } = this.wiring;
    const [read, driven] = [this.places('inputs'), this.places('outputs')];
    const portNets = (direction: string): NetId[] =>
      netlist.ports.flatMap((port) => (port.direction === direction ? port.nets : []));
    const [inputs, outputs] = [new Set(portNets('input')), new Set(portNets('output'))];
    const anchorSources = new Set(anchors.map((net) => sources[net]));
    for (const net of inputs) {
      const isWired = read.has(net) && !this.labelOf(net, read.get(net)?.length ?? 0, true);
      if (isWired || anchorSources.has(net)) this.addFlag('input', this.nameOf(net), net, 'fanout');
    }
    for (const net of new Set([...anchors, ...outputs])) {
      const isAnchor = anchors.includes(net);
      const name = netlist.netNames[net];
      if (outputs.has(net) && (isAnchor || driven.has(sources[net]))) this.addFlag('output', name, net, 'fanin');
      else if (isAnchor && !inputs.has(sources[net]) && !read.has(sources[net]))
        this.addFlag('net', this.nameOf(net), net, 'fanin');
    }
  }

  finish(): Drawing {
    const driven = this.places('outputs');
    const wires: Wire[] = [];
    for (const [net, loads] of this.places('inputs')) {
      const drivers = driven.get(net) ?? [];
      const label = this.labelOf(net, loads.length, drivers.length > 0);
      for (const { part, pin } of loads) this.parts[part].inputs[pin].label = label;
      for (const { part, pin } of drivers) this.parts[part].outputs[pin].label = label;
      if (label) continue;
      for (const from of drivers) for (const to of loads) wires.push({ net, from, to, isFeedback: false });
    }
    return inFlowOrder({ shapes: this.shapes, parts: this.parts, wires });
  }

  private labelOf(net: NetId, loadCount: number, isDriverShown: boolean): Pin['label'] {
    const { clock, reset } = this.context.clocking;
    if (net < CONSTANT_NET_COUNT) return 'constant';
    if (net === clock) return 'clock';
    if (net === reset?.net) return 'reset';
    if (isDriverShown) return loadCount > MOST_WIRED_LOADS ? 'wide' : undefined;
    if (this.wiring.drivers(net).length > 0) return 'frontier';
    const isInput = this.wiring.netlist.ports.some((port) => port.direction === 'input' && port.nets.includes(net));
    return isInput ? 'wide' : 'undriven';
  }

  private places(side: 'inputs' | 'outputs'): Map<NetId, PinPlace[]> {
    const byNet = new Map<NetId, PinPlace[]>();
    this.parts.forEach((entry, part) =>
      entry[side].forEach(({ net }, pin) => byNet.set(net, [...(byNet.get(net) ?? []), { part, pin }])),
    );
    return byNet;
  }

  private pin(name: string, ownNet: NetId, direction: Direction): Pin {
    const net = this.wiring.sources.at(ownNet);
    if (ownNet === NO_NET || net === undefined)
      return { name, net: ownNet, netName: '', hiddenCount: 0, shownCount: 0 };
    const beyond = this.wiring.cellsOn(net, direction);
    const shownCount = beyond.filter((cell) => this.shown.has(cell)).length;
    return { name, net, netName: this.nameOf(net), hiddenCount: beyond.length - shownCount, shownCount };
  }

  private shapeIndex(source: CellType | FlagRole): number {
    if (!this.shapeIndices.has(source)) {
      this.shapeIndices.set(source, this.shapes.length);
      this.shapes.push(typeof source === 'string' ? { kind: 'flag', role: source } : shapeOf(source));
    }
    return this.shapeIndices.get(source) as number;
  }
}

export function drawSheet(context: DrawingContext, { cells, nets }: Sheet): Drawing {
  const drafter = new Drafter(context, cells);
  for (const cell of cells) drafter.addCell(cell);
  drafter.addPorts(nets);
  return drafter.finish();
}
