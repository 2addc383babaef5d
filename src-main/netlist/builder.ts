import type { SourcePosition } from '../base/errors';
import { checkLimit } from '../base/limits';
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
  private readonly files: string[] = [];
  private readonly netNames: string[] = ["1'b0", "1'b1", "1'bx"];
  private readonly netPositions: number[] = new Array<number>(3 * CONSTANT_NET_COUNT).fill(0);
  private readonly joinedTo: NetId[] = [0, 1, 2];
  private readonly ports: Port[] = [];
  private readonly signals: Signal[] = [];
  private readonly typeIndices = new Map<CellType, number>();
  private readonly cellNames: string[] = [];
  private readonly cellTypeIndex: number[] = [];
  private readonly cellInitial: number[] = [];
  private readonly cellPositions: number[] = [];
  private readonly pinStart: number[] = [0];
  private readonly pinNets: NetId[] = [];
  private readonly problems: Problem[] = [];
  private physicalCellCount = 0;
  private finalIds = new Int32Array();

  constructor(private readonly name: string) {}

  /** A net that is in no signal, such as one inside an expression. */
  addNet(name: string, position?: SourcePosition): NetId {
    checkLimit('nets', this.netNames.length, position);
    this.record(this.netPositions, position);
    this.joinedTo.push(this.netNames.length);
    return this.netNames.push(name) - 1;
  }

  /** A named wire or bus of new nets. */
  addSignal(name: string, range?: Signal['range'], position?: SourcePosition): Signal {
    const width = range ? Math.abs(range.left - range.right) + 1 : 1;
    checkLimit('busWidth', width, position);
    const signal: Signal = { name, nets: [], range };
    for (let place = 0; place < width; place++) signal.nets.push(this.addNet(bitName(signal, place), position));
    this.signals.push(signal);
    return signal;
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
    this.joinedTo[Math.max(first, second)] = Math.min(first, second);
  }

  /** `nets` is in the type's pin order, with NO_NET for open pins. A physical cell is only counted, and has id -1. */
  addCell(name: string, type: CellType, nets: ArrayLike<NetId>, position?: SourcePosition, initial: Bit = X): CellId {
    if (type.isPhysical) {
      this.physicalCellCount++;
      return -1;
    }
    checkLimit('cells', this.cellNames.length + 1, position);
    for (let pin = 0; pin < nets.length; pin++) {
      const isOpenInput = nets[pin] === NO_NET && pin < type.inputs.length;
      this.pinNets.push(isOpenInput ? this.addNet(`${name}.${type.inputs[pin]}`, position) : nets[pin]);
    }
    this.pinStart.push(this.pinNets.length);
    if (!this.typeIndices.has(type)) this.typeIndices.set(type, this.typeIndices.size);
    this.cellTypeIndex.push(this.typeIndices.get(type) as number);
    this.cellInitial.push(initial);
    this.record(this.cellPositions, position);
    return this.cellNames.push(name) - 1;
  }

  /** For what only the reader can see. Loops, several drivers and undriven nets are found by `finish`. */
  addProblem(problem: Problem): void {
    this.problems.push(problem);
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
    const netNames = keptNets.map((net) => this.netNames[net]);
    nameAfterPorts(netNames, ports);
    const netPositions = new Int32Array(3 * keptNets.length);
    for (let index = 0; index < netPositions.length; index++) {
      netPositions[index] = this.netPositions[3 * keptNets[Math.floor(index / 3)] + (index % 3)];
    }
    const { clock } = this.conventions;
    const cells = {
      types: [...this.typeIndices.keys()],
      cellTypeIndex: new Int32Array(this.cellTypeIndex),
      pins: { start: new Int32Array(this.pinStart), items: new Int32Array(this.pinNets).map(finalNet) },
    };
    const netlist: Netlist = {
      name: this.name,
      ports,
      signals: this.signals.filter(({ nets }) => finalNet(nets[0]) !== NO_NET).map(renumbered),
      netNames,
      ...cells,
      cellNames: this.cellNames,
      cellInitial: new Uint8Array(this.cellInitial),
      ...connect(cells, netNames.length),
      problems: this.problems.map(renumbered),
      physicalCellCount: this.physicalCellCount,
      conventions: { ...this.conventions, clock: clock === undefined ? undefined : finalNet(clock) },
      files: this.files,
      cellPositions: new Int32Array(this.cellPositions),
      netPositions,
    };
    netlist.problems = netlist.problems.concat(findProblems(netlist));
    return netlist;
  }

  /** Fills `finalIds` and returns the provisional net behind each final one. */
  private numberNets(): NetId[] {
    const isKept = new Uint8Array(this.netNames.length).fill(1, 0, CONSTANT_NET_COUNT);
    const keep = (net: NetId): void => {
      if (net !== NO_NET) isKept[this.representative(net)] = 1;
    };
    this.pinNets.forEach(keep);
    for (const { nets } of [...this.ports, ...this.problems]) nets.forEach(keep);
    // A bus is kept whole, so that its bits keep their places.
    for (const { nets } of this.signals) if (nets.length > 1) nets.forEach(keep);

    const keptNets: NetId[] = [];
    this.finalIds = new Int32Array(isKept.length);
    for (let net = 0; net < isKept.length; net++) {
      const representative = this.representative(net);
      if (representative !== net) this.finalIds[net] = this.finalIds[representative];
      else this.finalIds[net] = isKept[net] ? keptNets.push(net) - 1 : NO_NET;
    }
    return keptNets;
  }

  private representative(start: NetId): NetId {
    let net = start;
    while (this.joinedTo[net] !== net) net = this.joinedTo[net] = this.joinedTo[this.joinedTo[net]];
    return net;
  }

  private record(positions: number[], position?: SourcePosition): void {
    if (!position?.line) {
      positions.push(0, 0, 0);
      return;
    }
    if (!this.files.includes(position.file)) this.files.push(position.file);
    positions.push(this.files.indexOf(position.file), position.line, position.column ?? 1);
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
