// One phase of a cycle, on graph literals. It settles in rounds: all storage reacts at once to the settled logic,
// until no literal changes. A cell reacts only if a net that it reads was disturbed, and reads its data only if its
// clock may let it in, so a flop on the main clock gets exactly its data function as its next state.
import type { Storage } from '../cells/cell-type';
import { X } from '../cells/logic';
import type { CellId, NetId, Netlist } from '../netlist/netlist';
import { storageOf } from '../netlist/storage';
import { type Aig, FALSE, type Literal, TRUE } from './aig';
import { NetEncoder } from './net-encoder';
import { Prover, type RunFinder } from './prover';

/** Rounds allowed beyond two for each cell that takes part. */
const SPARE_ROUNDS = 32;
/** The gates that feedback may add to the graph within one phase. */
const MOST_FEEDBACK_GATES = 1_000_000;
/** The reactions allowed within one phase: so many for each cell, and so many besides. */
const REACTIONS_EACH = 16;
const SPARE_REACTIONS = 2_000_000;
const NONE = -1;

/** A flop or latch, with the literals that it last reacted to. */
interface Element {
  cell: CellId;
  storage: Storage;
  state: Literal;
  clock: Literal;
  clear: Literal;
  preset: Literal;
  /** What a latch held before its controls last changed. */
  held: Literal;
  next: Literal;
  isWaiting: boolean;
  /** Counted over all phases. */
  lastChangeRound: number;
}

export interface Surroundings {
  outside(net: NetId): Literal;
  noise(place: number): Literal;
}

export class Settler {
  readonly nets: NetEncoder;
  /** Set if the changes round this cell were too many to follow. Its state and others are then noise. */
  abandonedAt?: CellId;
  /** Roughly how many gates went on rounds that only feedback calls for. */
  feedbackGates = 0;
  private readonly prover: Prover;
  private readonly elements: Element[];
  private readonly elementIndex: Int32Array;
  private waiting: Element[] = [];
  private round = 0;

  /** Each of `cells` starts in the state at its place in `states`. */
  constructor(
    netlist: Netlist,
    private readonly graph: Aig,
    private readonly surroundings: Surroundings,
    cells: CellId[],
    states: Literal[],
    findRun?: RunFinder,
  ) {
    const storageByType = netlist.types.map(storageOf);
    this.elementIndex = new Int32Array(netlist.cellNames.length).fill(NONE);
    this.elements = cells.map((cell, index) => {
      this.elementIndex[cell] = index;
      const storage = storageByType[netlist.cellTypeIndex[cell]] as Storage;
      const state = states[index];
      const unseen = { clock: NONE, clear: NONE, preset: NONE };
      return { cell, storage, state, ...unseen, held: state, next: state, isWaiting: false, lastChangeRound: 0 };
    });
    this.prover = new Prover(graph, findRun);
    this.nets = new NetEncoder(netlist, graph, this.prover, {
      ...surroundings,
      state: (cell) => this.stateOf(cell),
      disturb: (cell) => {
        if (this.elementIndex[cell] !== NONE) this.wake(this.elements[this.elementIndex[cell]]);
      },
    });
  }

  stateOf(cell: CellId): Literal {
    return this.elements[this.elementIndex[cell]].state;
  }

  /** Whether its set or clear was active when it last reacted. */
  overrideOf(cell: CellId): Literal {
    const { clear, preset } = this.elements[this.elementIndex[cell]];
    return this.graph.or(clear, preset);
  }

  /** Notes the level of every flop's clock, against which edges are told. The surroundings may then change. */
  start(): void {
    for (const element of this.elements) {
      if (element.storage.kind === 'flop') element.clock = this.nets.valueOf(element.cell, element.storage.clock);
      this.wake(element);
    }
    this.nets.forgetAll();
  }

  settle(): void {
    const firstRound = this.round + 1;
    /** The cells that changed in answer to other storage. Without feedback there are no more rounds than these. */
    const followers = new Set<Element>();
    const feedbackGatesBefore = this.feedbackGates;
    let reactionsLeft = REACTIONS_EACH * this.elements.length + SPARE_REACTIONS;
    while (this.waiting.length > 0) {
      this.round++;
      const gatesBefore = this.graph.nodeCount;
      const reacting = this.waiting;
      this.waiting = [];
      reactionsLeft -= reacting.length;
      for (const element of reacting) this.react(element, this.round === firstRound);
      const changed = reacting.filter((element) => this.isChanging(element, firstRound));
      if (this.round > firstRound) for (const element of changed) followers.add(element);
      const extraRounds = this.round - firstRound - followers.size;
      if (changed.length === 0) return;
      if (extraRounds > 0) this.feedbackGates += this.graph.nodeCount - gatesBefore;
      if (reactionsLeft < 0 || this.feedbackGates - feedbackGatesBefore > MOST_FEEDBACK_GATES) {
        this.abandonedAt ??= changed[0].cell;
        return this.giveUp(changed, this.elements);
      }
      if (extraRounds > followers.size + SPARE_ROUNDS) {
        const restless = [...followers].filter((element) => this.round - element.lastChangeRound < extraRounds);
        return this.giveUp(changed, restless);
      }
      for (const element of changed) this.store(element, element.next);
    }
  }

  private wake(element: Element): void {
    if (!element.isWaiting) this.waiting.push(element);
    element.isWaiting = true;
  }

  private react(element: Element, isFirstRound: boolean): void {
    const { graph, nets } = this;
    const { cell, storage } = element;
    const clock = nets.valueOf(cell, storage.clock);
    const clear = storage.clear ? nets.valueOf(cell, storage.clear) : FALSE;
    const preset = storage.preset ? nets.valueOf(cell, storage.preset) : FALSE;
    const hasSameOverrides = clear === element.clear && preset === element.preset;
    const isLatch = storage.kind === 'latch';
    // While a latch's controls stay the same, new data replaces the old and need not be stacked on it.
    if (!isLatch || !hasSameOverrides || clock !== element.clock) element.held = element.state;
    const loads = clear === TRUE || preset === TRUE ? FALSE : isLatch ? clock : this.edge(element, clock, isFirstRound);
    element.clock = clock;
    element.clear = clear;
    element.preset = preset;
    element.isWaiting = false;
    element.next = element.state;
    if (loads === FALSE && hasSameOverrides) return;
    const loaded = loads === FALSE ? element.held : graph.mux(loads, nets.valueOf(cell, storage.data), element.held);
    element.next = this.overridden(element, loaded);
  }

  /** A set or clear that storage ends still masks an edge in that round, as a counter that clears itself needs. */
  private edge({ clock: before, clear, preset }: Element, clock: Literal, isFirstRound: boolean): Literal {
    const { graph } = this;
    const rises = graph.and(clock, before ^ 1);
    return isFirstRound || rises === FALSE ? rises : graph.and(rises, graph.or(clear, preset) ^ 1);
  }

  private overridden(element: Element, value: Literal): Literal {
    const { graph } = this;
    const { clear, preset, storage } = element;
    const clearFirst = graph.and(clear ^ 1, graph.or(preset, value));
    const both = graph.and(clear, preset);
    if (storage.whenBoth === 0 || this.prover.isFalse(both)) return clearFirst;
    const whenBoth = (storage.whenBoth ?? X) === X ? this.noiseOf(element) : TRUE;
    return graph.or(clearFirst, graph.and(both, whenBoth));
  }

  /** Feedback makes ever new literals for the same function, so a second change must be a real one. */
  private isChanging({ next, state, lastChangeRound }: Element, firstRound: number): boolean {
    return next !== state && (lastChangeRound < firstRound || !this.prover.areEqual(next, state));
  }

  private store(element: Element, state: Literal): void {
    element.state = state;
    element.lastChangeRound = this.round;
    this.nets.forgetOutputsOf(element.cell);
    // A latch's data may read its own state.
    if (element.storage.kind === 'latch') this.wake(element);
  }

  /** In the runs in which something is still changing, the restless cells become unknown. */
  private giveUp(changed: Element[], restless: Element[]): void {
    const { graph } = this;
    const isUnsettled = changed.reduce((any, { next, state }) => graph.or(any, graph.xor(next, state)), FALSE);
    for (const element of new Set([...changed, ...restless])) {
      if (this.overrideOf(element.cell) === TRUE) continue;
      this.store(element, graph.mux(isUnsettled, this.noiseOf(element), element.state));
    }
  }

  private noiseOf({ cell }: Element): Literal {
    return this.surroundings.noise(-1 - cell);
  }
}
