import type { SourcePosition } from '../base/errors';
import { IntList } from '../base/int-list';
import { checkLimit, LIMITS } from '../base/limits';
import type { CellType } from '../cells/cell-type';
import { type Bit, X } from '../cells/logic';
import { connect } from './connectivity';
import {
  bitName,
  type CellId,
  CONSTANT_NET_COUNT,
  type Conventions,
  type NetId,
  type Netlist,
  NO_NET,
  type Port,
  type Problem,
  type Signal,
} from './netlist';
import { findProblems } from './problems';

/**
 * Collects what a reader finds. Net ids given out here are provisional: `finish` merges joined nets, drops
 * those that no cell or port touches, and numbers the rest. Cell ids stay as they are.
 */
export class NetlistBuilder {
  readonly conventions: Conventions = {};
  private readonly fileIndices = new Map<string, number>();
  private readonly netNames: string[] = [];
  private readonly netPositions = new IntList();
  private readonly joinedTo = new IntList();
  private readonly ports: Port[] = [];
  private readonly signals: Signal[] = [];
  private readonly typeIndices = new Map<CellType, number>();
  private readonly cellNames: string[] = [];
  private readonly cellTypeIndex = new IntList();
  private readonly cellInitial = new IntList();
  private readonly cellPositions = new IntList();
  private readonly pinStart = new IntList();
  private readonly pinNets = new IntList();
  private readonly problems: Problem[] = [];
  private physicalCellCount = 0;
  private finalIds = new Int32Array();

  constructor(private readonly name: string) {
    for (const constant of ["1'b0", "1'b1", "1'bx"]) this.addNet(constant);
    this.pinStart.push(0);
  }

  /** A net that is in no signal, such as one inside an expression. */
  addNet(name: string, position?: SourcePosition): NetId {
    if (this.netNames.length > LIMITS.nets.most) checkLimit('nets', this.netNames.length, position);
    this.record(this.netPositions, position);
    this.joinedTo.push(this.netNames.length);
    return this.netNames.push(name) - 1;
  }

  /** A named wire or bus of new nets. */
  addSignal(name: string, range?: Signal['range'], position?: SourcePosition): Signal {
    const width = range ? Math.abs(range.left - range.right) + 1 : 1;
    checkLimit('busWidth', width, position);
    const signal: Signal = { name, nets: new Array<NetId>(width), range };
    for (let place = 0; place < width; place++) signal.nets[place] = this.addNet(bitName(signal, place), position);
    this.signals.push(signal);
    return signal;
  }

  /** `wanted`, lengthened until no signal has it. */
  unusedName(wanted: string): string {
    const taken = new Set(this.signals.map(({ name }) => name).filter((name) => name.startsWith(wanted)));
    let name = wanted;
    while (taken.has(name)) name += '_';
    return name;
  }

  /** One more name for nets that exist already. */
  addAlias(signal: Signal): void {
    this.signals.push(signal);
  }

  /** Makes a port of a signal that was added before. */
  addPort(signal: Signal, direction: Port['direction']): void {
    this.ports.push({ ...signal, direction });
  }

  /** Makes two nets one. It keeps the name of a port, or else of the net that was added first. */
  join(a: NetId, b: NetId): void {
    const first = this.representative(a);
    const second = this.representative(b);
    if (first === second) return;
    if (Math.max(first, second) >= CONSTANT_NET_COUNT) {
      this.joinedTo.items[Math.max(first, second)] = Math.min(first, second);
      return;
    }
    // Constants stay apart, or every 1 in the design would turn into a 0.
    const net = Math.max(a, b);
    const [file, line, column] = this.netPositions.items.subarray(3 * net, 3 * net + 3);
    this.addProblem({
      kind: 'several-drivers',
      message: `Net ${this.netNames[net]} is tied to both ${this.netNames[first]} and ${this.netNames[second]}. Keep one of them.`,
      position: line > 0 ? { file: [...this.fileIndices.keys()][file], line, column } : undefined,
      nets: [net],
      cells: [],
    });
  }

  /** `nets` is in the type's pin order, with NO_NET for open pins. A physical cell is only counted, and has id -1. */
  addCell(name: string, type: CellType, nets: ArrayLike<NetId>, position?: SourcePosition, initial: Bit = X): CellId {
    if (type.isPhysical) {
      this.physicalCellCount++;
      return -1;
    }
    if (this.cellNames.length >= LIMITS.cells.most) checkLimit('cells', this.cellNames.length + 1, position);
    for (let pin = 0; pin < nets.length; pin++) {
      const isOpenInput = nets[pin] === NO_NET && pin < type.inputs.length;
      this.pinNets.push(isOpenInput ? this.addNet(`${name}.${type.inputs[pin]}`, position) : nets[pin]);
    }
    this.pinStart.push(this.pinNets.length);
    let typeIndex = this.typeIndices.get(type);
    if (typeIndex === undefined) this.typeIndices.set(type, (typeIndex = this.typeIndices.size));
    this.cellTypeIndex.push(typeIndex);
    this.cellInitial.push(initial === X ? (type.initial ?? X) : initial);
    this.record(this.cellPositions, position);
    return this.cellNames.push(name) - 1;
  }

  /** For what only the reader can see. Loops, several drivers and undriven nets are found by `finish`. */
  addProblem(problem: Problem): void {
    this.problems.push(problem);
  }

  get netCount(): number {
    return this.netNames.length;
  }

  netName(net: NetId): string {
    return this.netNames[net];
  }

  /** Visits the cells added so far, each with its provisional nets. */
  forEachCell(visit: (type: CellType, nets: Int32Array) => void): void {
    const types = [...this.typeIndices.keys()];
    const starts = this.pinStart.items;
    this.cellTypeIndex
      .toArray()
      .forEach((type, cell) => visit(types[type], this.pinNets.items.subarray(starts[cell], starts[cell + 1])));
  }

  /** After `finish`: the id that a provisional net has in the netlist, or NO_NET if it was dropped. */
  finalNet(net: NetId): NetId {
    return net === NO_NET ? NO_NET : this.finalIds[net];
  }

  finish(): Netlist {
    const keptNets = this.numberNets();
    const finalNet = (net: NetId): NetId => this.finalNet(net);
    const renumbered = <Item extends { nets: NetId[] }>(item: Item): Item => ({
      ...item,
      nets: item.nets.map(finalNet),
    });
    const ports = this.ports.map(renumbered);
    const { netNames, netPositions } = this.describeNets(keptNets);
    nameAfterPorts(netNames, ports);
    const { clock } = this.conventions;
    const cells = {
      types: [...this.typeIndices.keys()],
      cellTypeIndex: this.cellTypeIndex.toArray(),
      pins: { start: this.pinStart.toArray(), items: this.finalPinNets() },
    };
    const netlist: Netlist = {
      name: this.name,
      ports,
      signals: this.finalSignals(),
      netNames,
      ...cells,
      cellNames: this.cellNames,
      cellInitial: new Uint8Array(this.cellInitial.toArray()),
      ...connect(cells, netNames.length),
      problems: this.problems.map(renumbered),
      physicalCellCount: this.physicalCellCount,
      conventions: { ...this.conventions, clock: clock === undefined ? undefined : finalNet(clock) },
      files: [...this.fileIndices.keys()],
      cellPositions: this.cellPositions.toArray(),
      netPositions,
    };
    netlist.problems = netlist.problems.concat(findProblems(netlist));
    return netlist;
  }

  private describeNets(keptNets: Int32Array): Pick<Netlist, 'netNames' | 'netPositions'> {
    const netNames = new Array<string>(keptNets.length);
    const netPositions = new Int32Array(3 * keptNets.length);
    const positions = this.netPositions.items;
    for (let net = 0; net < keptNets.length; net++) {
      netNames[net] = this.netNames[keptNets[net]];
      for (let part = 0; part < 3; part++) netPositions[3 * net + part] = positions[3 * keptNets[net] + part];
    }
    return { netNames, netPositions };
  }

  private finalSignals(): Signal[] {
    const signals: Signal[] = [];
    const finalNet = (net: NetId): NetId => this.finalNet(net);
    for (let index = 0; index < this.signals.length; index++) {
      const { name, nets, range } = this.signals[index];
      if (finalNet(nets[0]) !== NO_NET) signals.push({ name, nets: nets.map(finalNet), range });
    }
    return signals;
  }

  private finalPinNets(): Int32Array {
    const nets = this.pinNets.toArray();
    for (let pin = 0; pin < nets.length; pin++) if (nets[pin] !== NO_NET) nets[pin] = this.finalIds[nets[pin]];
    return nets;
  }

  /** Fills `finalIds` and returns the provisional net behind each final one. */
  private numberNets(): Int32Array {
    const isKept = new Uint8Array(this.netNames.length).fill(1, 0, CONSTANT_NET_COUNT);
    const keep = (net: NetId): void => {
      if (net !== NO_NET) isKept[this.representative(net)] = 1;
    };
    for (let pin = 0; pin < this.pinNets.length; pin++) keep(this.pinNets.items[pin]);
    for (const { nets } of [...this.ports, ...this.problems]) nets.forEach(keep);
    // A bus is kept whole, so that its bits keep their places.
    for (const { nets } of this.signals) if (nets.length > 1) nets.forEach(keep);

    const keptNets = new Int32Array(isKept.length);
    let keptCount = 0;
    this.finalIds = new Int32Array(isKept.length);
    for (let net = 0; net < isKept.length; net++) {
      const representative = this.representative(net);
      if (representative !== net) this.finalIds[net] = this.finalIds[representative];
      else if (isKept[net]) keptNets[(this.finalIds[net] = keptCount++)] = net;
      else this.finalIds[net] = NO_NET;
    }
    return keptNets.subarray(0, keptCount);
  }

  /** The one provisional net that stands for all that are joined to this one. */
  representative(start: NetId): NetId {
    const joinedTo = this.joinedTo.items;
    let net = start;
    while (joinedTo[net] !== net) net = joinedTo[net] = joinedTo[joinedTo[net]];
    return net;
  }

  private record(positions: IntList, position?: SourcePosition): void {
    let file = position?.line ? this.fileIndices.get(position.file) : 0;
    if (position && file === undefined) this.fileIndices.set(position.file, (file = this.fileIndices.size));
    positions.push(file ?? 0);
    positions.push(position?.line ?? 0);
    positions.push(position?.column ?? 1);
  }
}

/** Inputs go last, so that a net that is both an input and an output has the input's name. */
function nameAfterPorts(netNames: string[], ports: Port[]): void {
  for (const direction of ['output', 'input']) {
    for (const port of ports.filter((candidate) => candidate.direction === direction).reverse()) {
      port.nets.forEach((net, place) => {
        if (net >= CONSTANT_NET_COUNT) netNames[net] = bitName(port, place);
      });
    }
  }
}
