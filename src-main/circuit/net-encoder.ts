// Combinational logic as graph literals, worked out only when asked for and remembered until a source changes.
// That laziness is what lets a cycle of many phases and rounds cost no more than the logic that each one reads.
import { STATE } from '../cells/cell-type';
import { evaluate, type Expression } from '../cells/expression';
import { combinationalPins } from '../netlist/connectivity';
import { type CellId, NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId, type Netlist, NO_NET } from '../netlist/netlist';
import { keepersByNet } from '../netlist/storage';
import { type Aig, FALSE, type Literal, TRUE } from './aig';
import type { Prover } from './prover';

/** Where the logic starts from, and who hears that it has changed. */
export interface Sources {
  /** The present value of a net that no cell drives. */
  outside(net: NetId): Literal;
  state(cell: CellId): Literal;
  /** An unknown value. The same place gives the same one. */
  noise(place: number): Literal;
  /** A net that this cell reads may have a new value. */
  disturb(cell: CellId): void;
}

const UNKNOWN = -1;

export class NetEncoder {
  private readonly literals: Int32Array;
  private readonly isOffLoops: Uint8Array;
  private readonly pinsByName: Map<string, number>[];
  private readonly followedPins: number[][];
  private readonly keepers: Map<NetId, CellId>;
  private readonly pending: NetId[] = [];
  /** The cell whose pins `pinLiteral` reads. */
  private cell = 0;

  constructor(
    private readonly netlist: Netlist,
    private readonly graph: Aig,
    private readonly prover: Prover,
    private readonly sources: Sources,
  ) {
    const { order, types } = netlist;
    this.literals = new Int32Array(netlist.netNames.length);
    this.isOffLoops = new Uint8Array(netlist.cellNames.length);
    for (let index = 0; index < order.length; index++) this.isOffLoops[order[index]] = 1;
    this.pinsByName = types.map((type) => new Map(type.inputs.map((name, pin) => [name, pin])));
    this.followedPins = types.map(combinationalPins);
    this.keepers = keepersByNet(netlist);
    this.forgetAll();
  }

  literalOf(root: NetId): Literal {
    const { literals, pending } = this;
    if (literals[root] !== UNKNOWN) return literals[root];
    if (root === NET_UNKNOWN) return this.sources.noise(root);
    pending.push(root);
    while (pending.length > 0) {
      const net = pending[pending.length - 1];
      if (literals[net] === UNKNOWN) {
        if (this.askForInputs(net)) continue;
        literals[net] = this.encode(net);
      }
      pending.pop();
    }
    return literals[root];
  }

  /** One of a cell's trees, on the present values of its pins. */
  valueOf(cell: CellId, tree: Expression): Literal {
    this.cell = cell;
    return evaluate(tree, this.graph, this.pinLiteral);
  }

  forgetAll(): void {
    this.literals.fill(UNKNOWN);
    this.literals[NET_ZERO] = FALSE;
    this.literals[NET_ONE] = TRUE;
  }

  /** Forgets a net and all that was worked out from it. */
  forget(root: NetId): void {
    const { literals, pending, followedPins } = this;
    const { cellTypeIndex, loads, pins, types } = this.netlist;
    pending.push(root);
    while (pending.length > 0) {
      const net = pending.pop() as NetId;
      if (net <= NET_UNKNOWN || literals[net] === UNKNOWN) continue;
      literals[net] = UNKNOWN;
      for (let at = loads.start[net]; at < loads.start[net + 1]; at++) {
        const cell = loads.items[at];
        const type = cellTypeIndex[cell];
        this.sources.disturb(cell);
        if (followedPins[type].length === 0) continue;
        const firstOutput = pins.start[cell] + types[type].inputs.length;
        for (let pin = firstOutput; pin < pins.start[cell + 1]; pin++) pending.push(pins.items[pin]);
      }
    }
  }

  forgetOutputsOf(cell: CellId): void {
    const { cellTypeIndex, pins, types } = this.netlist;
    const type = types[cellTypeIndex[cell]];
    const firstOutput = pins.start[cell] + (type.isKeeper ? 0 : type.inputs.length);
    for (let pin = firstOutput; pin < pins.start[cell + 1]; pin++) {
      if (pins.items[pin] !== NO_NET) this.forget(pins.items[pin]);
    }
  }

  private readonly pinLiteral = (name: string): Literal => {
    const { cell } = this;
    if (name === STATE) return this.sources.state(cell);
    const { cellTypeIndex, pins } = this.netlist;
    const pin = pins.start[cell] + (this.pinsByName[cellTypeIndex[cell]].get(name) as number);
    // Each use of x is unknown by itself: x ^ x is not 0.
    if (pins.items[pin] === NET_UNKNOWN) return this.sources.noise(this.literals.length + pin);
    const literal = this.literalOf(pins.items[pin]);
    this.cell = cell;
    return literal;
  };

  /** Stacks the nets that must be known before this one, and says whether there were any. */
  private askForInputs(net: NetId): boolean {
    const { literals, pending } = this;
    const { cellTypeIndex, drivers, pins } = this.netlist;
    const depth = pending.length;
    for (let at = drivers.start[net]; at < drivers.start[net + 1]; at++) {
      const cell = drivers.items[at];
      if (!this.isOffLoops[cell]) continue;
      const followed = this.followedPins[cellTypeIndex[cell]];
      for (let index = followed.length - 1; index >= 0; index--) {
        const input = pins.items[pins.start[cell] + followed[index]];
        if (literals[input] === UNKNOWN && input !== NET_UNKNOWN) pending.push(input);
      }
    }
    return pending.length > depth;
  }

  private encode(net: NetId): Literal {
    const { graph, prover, sources } = this;
    const { cellTypeIndex, drivers, pins, types } = this.netlist;
    const driverCount = drivers.start[net + 1] - drivers.start[net];
    if (driverCount === 0) return sources.outside(net);
    let pulledHigh = FALSE;
    let pulledLow = FALSE;
    for (let at = drivers.start[net]; at < drivers.start[net + 1]; at++) {
      const cell = drivers.items[at];
      if (!this.isOffLoops[cell]) return sources.noise(net);
      const { inputs, outputs } = types[cellTypeIndex[cell]];
      for (let index = 0; index < outputs.length; index++) {
        if (pins.items[pins.start[cell] + inputs.length + index] !== net) continue;
        const output = outputs[index];
        const value = this.valueOf(cell, output.function);
        if (driverCount === 1 && !output.enable) return value;
        const isOn = output.enable ? this.valueOf(cell, output.enable) : TRUE;
        pulledHigh = graph.or(pulledHigh, graph.and(isOn, value));
        pulledLow = graph.or(pulledLow, graph.and(isOn, value ^ 1));
      }
    }
    const keeper = this.keepers.get(net);
    const floating = keeper === undefined ? sources.noise(net) : sources.state(keeper);
    const isContended = graph.and(pulledHigh, pulledLow);
    const isFloating = graph.and(pulledHigh ^ 1, pulledLow ^ 1);
    const driven = prover.isFalse(isContended) ? pulledHigh : graph.mux(isContended, sources.noise(net), pulledHigh);
    return prover.isFalse(isFloating) ? driven : graph.mux(isFloating, floating, driven);
  }
}
