// One whole cycle as a function of the state: inputs are applied with the clock low, the roots are sampled, the
// clock rises, and it falls.
import type { Bit } from '../cells/logic';
import type { CellId, NetId, Netlist } from '../netlist/netlist';
import { Aig, FALSE, type Literal, TRUE } from './aig';
import type { Circuit, Clocking, Register } from './circuit';
import type { FinderMaker } from './prover';
import { Settler } from './settle';

export interface CycleRequest {
  /** Flops, latches and keepers: all that the roots and these themselves depend on. */
  cells: CellId[];
  /** By cell. */
  initial: Uint8Array;
  roots: Iterable<NetId>;
  isInReset?: boolean;
  finderFor?: FinderMaker;
}

export interface EncodedCycle {
  /** Its first registers are those of the request's cells, in their order. */
  circuit: Circuit;
  /** For each of those cells: whether its set or clear is active as the cycle ends. */
  overrides: Literal[];
  /** A cell whose feedback could not be followed, which makes the circuit vaguer than the design. */
  abandonedAt?: CellId;
  feedbackGates: number;
}

export function encodeCycle(
  netlist: Netlist,
  clocking: Clocking,
  { cells, initial, roots, isInReset = false, finderFor }: CycleRequest,
): EncodedCycle {
  const graph = new Aig();
  const circuit: Circuit = { graph, inputs: [], registers: [], undriven: [], noise: [], roots: new Map() };
  const outside = new Outside(circuit, clocking, isInReset);
  const states = cells.map(() => graph.addVariable());
  const surroundings = {
    outside: (net: NetId): Literal => outside.literalOf(net),
    noise: (place: number): Literal => outside.noiseAt(place),
  };
  const settler = new Settler(netlist, graph, surroundings, cells, states, finderFor?.(graph));
  settler.start();
  outside.beginCycle();
  settler.settle();
  for (const net of roots) circuit.roots.set(net, settler.nets.literalOf(net));
  if (clocking.clock !== undefined) {
    for (const level of [TRUE, FALSE]) {
      outside.clockLevel = level;
      settler.nets.forget(clocking.clock);
      settler.settle();
    }
  }
  const stored = cells.map((cell, index): Register => ({
    current: states[index],
    next: settler.stateOf(cell),
    initial: initial[cell] as Bit,
    cell,
  }));
  circuit.registers = stored.concat(outside.bookkeeping());
  circuit.inputs = outside.usedInputs();
  const { abandonedAt, feedbackGates } = settler;
  return { circuit, overrides: cells.map((cell) => settler.overrideOf(cell)), abandonedAt, feedbackGates };
}

/** The values that no cell drives. Before `beginCycle` they are those with which the last cycle ended. */
class Outside {
  clockLevel = FALSE;
  private readonly isFree: Set<NetId>;
  private readonly present = new Map<NetId, Literal>();
  /** Only of inputs that reach the clock pin of a flop, which must tell an edge from a level. */
  private readonly previous = new Map<NetId, Literal>();
  private readonly noise = new Map<number, Literal>();
  private hasBegun = false;

  constructor(
    private readonly circuit: Circuit,
    private readonly clocking: Clocking,
    private readonly isInReset: boolean,
  ) {
    const { freeInputs, reset } = clocking;
    this.isFree = new Set(freeInputs);
    if (reset) this.present.set(reset.net, reset.activeLevel === Number(isInReset) ? TRUE : FALSE);
  }

  beginCycle(): void {
    this.hasBegun = true;
    this.noise.clear();
  }

  literalOf(net: NetId): Literal {
    if (net === this.clocking.clock) return this.clockLevel;
    const isInput = this.isFree.has(net) || net === this.clocking.reset?.net;
    if (!this.hasBegun && isInput) {
      if (!this.isInReset) return this.variableIn(this.previous, net);
      // A second clock rests during reset.
      if (!this.present.has(net)) this.present.set(net, FALSE);
    }
    if (!isInput && !this.present.has(net)) {
      this.circuit.undriven.push({ net, literal: this.variableIn(this.present, net) });
    }
    return this.variableIn(this.present, net);
  }

  noiseAt(place: number): Literal {
    if (!this.noise.has(place)) this.circuit.noise.push(this.variableIn(this.noise, place));
    return this.noise.get(place) as Literal;
  }

  bookkeeping(): Register[] {
    const { reset } = this.clocking;
    return [...this.previous].map(([net, current]) => ({
      current,
      next: this.literalOf(net),
      initial: net === reset?.net ? reset.activeLevel : 0,
    }));
  }

  usedInputs(): Circuit['inputs'] {
    const inputs = this.clocking.freeInputs.map((net) => ({ net, literal: this.present.get(net) ?? FALSE }));
    return inputs.filter(({ literal }) => literal !== FALSE);
  }

  private variableIn(variables: Map<number, Literal>, key: number): Literal {
    if (!variables.has(key)) variables.set(key, this.circuit.graph.addVariable());
    return variables.get(key) as Literal;
  }
}
