// The gate-level simulator, on 0, 1 and X. It evaluates the netlist's own cells and shares no stepping logic with
// the encoder, so that a replay can catch the encoder's mistakes. A phase settles in rounds: logic settles, then all
// storage reacts at once, until nothing changes. A value is 0 or 1 only if it is so whatever the unknowns are.
import { type Bit, ternaryLogic, X } from '../cells/logic';
import type { Clocking } from '../circuit/circuit';
import { resetState } from '../circuit/reset-state';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId, type Netlist } from '../netlist/netlist';
import { Gates } from './gates';
import { Glitches } from './glitches';
import { type Domain, type Program, programOf, type StorageSlots } from './program';
import type { Race } from './races';
import type { Stimulus } from './stimulus';

/** Rounds allowed in a phase beyond two for each storage cell. After them, whatever changes becomes X. */
const SPARE_ROUNDS = 64;

const { and, mux, not, or } = ternaryLogic;

/** What a run takes for the unknowns. Those left out are X. */
export type Unknowns = Pick<Stimulus, 'powerUp' | 'undriven' | 'noise'>;

/** What a stimulus is fed to. */
export type Stepper = Pick<Simulator, 'clocking' | 'values' | 'apply' | 'tick' | 'force' | 'release'>;

/** It starts just after reset. Each cycle is `apply`, then any reading of values, then `tick`. */
export class Simulator {
  cycle = 0;
  /** By net: its present `Bit`. Read only. */
  readonly values: Uint8Array;
  private readonly program: Program;
  private readonly gates: Gates;
  private readonly glitches: Glitches;
  /** By domain: its clock's level in the last round. */
  private readonly clockLevels: Uint8Array;
  /** An unknown clock may have an edge at any time, so these domains react in every round. */
  private readonly unknownClocks = new Set<number>();
  /** The states that storage takes at the end of the round: a slot, its value, the next slot, and so on. */
  private readonly changes: Int32Array;
  private changeCount = 0;
  /** By storage cell: whether its set or clear is active, and whether it was before they last changed. */
  private readonly overrides: Uint8Array;
  private readonly earlierOverrides: Uint8Array;
  private isFirstRound = true;
  private isOscillating = false;
  private readonly firstRaces = new Map<string, Race>();
  /** What each forced net held before, which it gets back unless something drives it. */
  private readonly unforced = new Map<NetId, Bit>();

  constructor(
    netlist: Netlist,
    readonly clocking: Clocking,
    { powerUp, undriven, noise = X }: Unknowns = {},
  ) {
    const program = programOf(netlist);
    const gates = new Gates(program);
    this.program = program;
    this.gates = gates;
    this.glitches = new Glitches(program);
    this.values = gates.values;
    this.changes = new Int32Array(4 * program.storage.length);
    this.overrides = new Uint8Array(program.storage.length);
    this.earlierOverrides = new Uint8Array(program.storage.length);
    gates.set(NET_ZERO, 0);
    gates.set(NET_ONE, 1);
    gates.set(NET_UNKNOWN, noise);
    for (const [net, value] of undriven ?? []) gates.set(net, value);
    const afterReset = resetState(netlist, clocking).values;
    for (const { cell, state } of program.storage) {
      gates.set(state, afterReset[cell] === X ? (powerUp?.get(cell) ?? X) : (afterReset[cell] as Bit));
    }
    const { clock, reset, freeInputs } = clocking;
    for (const net of freeInputs) gates.set(net, 0);
    if (clock !== undefined) gates.set(clock, 0);
    if (reset) gates.set(reset.net, reset.activeLevel);
    gates.settle();
    this.clockLevels = Uint8Array.from(program.domains, (domain) => gates.values[domain.clock]);
    gates.disturbAll(program.firstReactor, program.firstReactor + program.storage.length + program.domains.length);
    gates.round++;
    if (reset) gates.set(reset.net, not(reset.activeLevel));
  }

  /** The first race of each kind at each cell so far, in order of time. */
  get races(): Race[] {
    return [...this.firstRaces.values()];
  }

  /** The share of gates that have changed in a cycle, on average. */
  get activity(): number {
    return this.gates.changeCount / (this.cycle * this.program.gateOutputs.length);
  }

  /** Applies a `Bit` to each free input, from `inputs[offset]` on, and settles. The values are then the sampled ones. */
  apply(inputs: ArrayLike<number>, offset = 0): void {
    const { freeInputs } = this.clocking;
    for (let index = 0; index < freeInputs.length; index++)
      this.gates.set(freeInputs[index], inputs[offset + index] as Bit);
    this.settle();
  }

  /** The clock rises and falls, which ends the cycle. */
  tick(whileHigh?: () => void): void {
    const { clock } = this.clocking;
    if (clock !== undefined) {
      this.gates.set(clock, 1);
      this.settle();
      whileHigh?.();
      this.gates.set(clock, 0);
      this.settle();
    }
    this.cycle++;
  }

  /** Holds a net at a value against its driver, from the next `apply` until `release`. */
  force(net: NetId, value: Bit): void {
    if (!this.unforced.has(net)) this.unforced.set(net, this.values[net] as Bit);
    this.gates.isForced[net] = 0;
    this.gates.set(net, value);
    this.gates.isForced[net] = 1;
  }

  release(net: NetId): void {
    const value = this.unforced.get(net);
    if (value === undefined) return;
    this.unforced.delete(net);
    this.gates.isForced[net] = 0;
    this.gates.set(net, value);
    const driver = this.program.gateOutputs.indexOf(net);
    if (driver >= 0) this.gates.disturbAll(driver, driver + 1);
  }

  private settle(): void {
    const { gates, changes } = this;
    const lastOrderlyRound = 2 * this.program.storage.length + SPARE_ROUNDS;
    for (let round = 0; ; round++) {
      this.isFirstRound = round === 0;
      this.isOscillating = round > lastOrderlyRound;
      gates.settle();
      if (this.glitches.arePossible) for (const slots of this.glitches.victims(gates)) this.noteRace(slots, 'glitch');
      this.react();
      gates.round = (gates.round + 1) | 0;
      if (this.changeCount === 0) return;
      for (let at = 0; at < this.changeCount; at += 2) gates.set(changes[at], changes[at + 1] as Bit);
      this.changeCount = 0;
    }
  }

  /** Domains come last, so a clock edge has the last word on a flop. It heeds set and clear too. */
  private react(): void {
    const { disturbed } = this.gates;
    const { firstReactor, storage, domains } = this.program;
    if (this.unknownClocks.size > 0) for (const node of this.unknownClocks) this.gates.disturbAll(node, node + 1);
    for (let word = firstReactor >> 5; word < disturbed.length; word++) {
      for (let bits = disturbed[word]; bits !== 0; bits &= bits - 1) {
        const index = ((word << 5) | (31 - Math.clz32(bits & -bits))) - firstReactor;
        if (index < storage.length) this.reactToLevels(storage[index]);
        else this.reactToClock(domains[index - storage.length], index - storage.length);
      }
      disturbed[word] = 0;
    }
  }

  private reactToLevels(slots: StorageSlots): void {
    const { values, changeRounds, round } = this.gates;
    const { index, isLatch, clock, data, state, clear, preset } = slots;
    this.earlierOverrides[index] = this.overrides[index];
    this.overrides[index] = or(values[clear] as Bit, values[preset] as Bit);
    const isClosing = isLatch && values[clock] === 0 && changeRounds[clock] === round;
    if (
      isClosing &&
      values[data] !== values[state] &&
      [data, clear, preset].some((slot) => changeRounds[slot] === round)
    ) {
      this.noteRace(slots, 'latch');
    }
    this.load(slots, isLatch ? (values[clock] as Bit) : 0);
  }

  private reactToClock({ clock, flops, pairs }: Domain, index: number): void {
    const { values, changeRounds, round } = this.gates;
    const before = this.clockLevels[index] as Bit;
    const level = values[clock] as Bit;
    this.clockLevels[index] = level;
    if (level === X || before === X) {
      const node = this.program.firstReactor + this.program.storage.length + index;
      if (level === X) this.unknownClocks.add(node);
      else this.unknownClocks.delete(node);
    }
    if (level === 0 || before === 1) return;
    const isEdge = and(level, not(before));
    for (let at = 0; at < pairs.length; at += 2) {
      const data = pairs[at + 1];
      if (changeRounds[data] === round && isEdge === 1) this.noteRace(flops[at >> 1], 'data');
      if (values[data] !== values[pairs[at]]) this.loadAtEdge(flops[at >> 1], isEdge);
    }
  }

  /** A set or clear that storage ends still masks an edge in that round, as a counter that clears itself needs. */
  private loadAtEdge(slots: StorageSlots, isEdge: Bit): void {
    const { changeRounds, round } = this.gates;
    const isReleased = changeRounds[slots.clear] === round || changeRounds[slots.preset] === round;
    if (isReleased && isEdge === 1) this.noteRace(slots, this.isFirstRound ? 'release' : 'recovery');
    const isMasked = isReleased && !this.isFirstRound ? (this.earlierOverrides[slots.index] as Bit) : 0;
    this.load(slots, and(isEdge, not(isMasked)));
  }

  private load(slots: StorageSlots, takesData: Bit): void {
    const { values } = this;
    const held = values[slots.state] as Bit;
    const clear = values[slots.clear] as Bit;
    const preset = values[slots.preset] as Bit;
    let next = mux(takesData, values[slots.data] as Bit, held);
    if (clear !== 0 || preset !== 0)
      next = mux(clear, and(preset, values[slots.whenBoth] as Bit), mux(preset, 1, next));
    if (next === held || (this.isOscillating && held === X)) return;
    if (this.isOscillating) this.noteRace(slots, 'oscillation');
    this.changes[this.changeCount++] = slots.state;
    this.changes[this.changeCount++] = this.isOscillating ? X : next;
  }

  /** A cell that is set or cleared is in no race. */
  private noteRace({ cell, clear, preset }: StorageSlots, kind: Race['kind']): void {
    const isOverridden = kind !== 'oscillation' && (this.values[clear] === 1 || this.values[preset] === 1);
    const key = `${cell} ${kind}`;
    if (!isOverridden && !this.firstRaces.has(key)) this.firstRaces.set(key, { cell, cycle: this.cycle, kind });
  }
}
