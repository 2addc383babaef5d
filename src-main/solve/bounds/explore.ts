// Walks an abstract state graph breadth first. A state gives every register 0, 1 or unknown, and stands for all the
// real states that fit it, so the target cannot hold sooner than it may hold here. The control registers stay exact
// because each step is split into cases on the few signals that steer them. Everything else goes unknown as soon as it
// can, which keeps the walk near the size of the counter and not of the data.
import { X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import { INPUT_TABLES } from '../encode/truth-table';
import type { Session } from '../session';
import { ALL_LANES, Evaluator, initialState } from '../system/evaluator';
import type { System } from '../system/system';
import { steeringSignals } from './control';

/** Past this many states with the same control values, a new one is widened to cover the last. */
const STATES_PER_CONTROL_VALUE = 4;
/** A walk that branches no more than this for each cycle is always allowed to go on. */
const STATES_PER_CYCLE = 8;
const MOST_STORED_BITS = 60_000_000;
const KEY_MODULUS = 2 ** 51 - 129;
const MOST_STATES = 500_000;
const MOST_STEPS = 1_000_000;
const MOST_INVARIANT_BITS = 400_000;
const MOST_FINISHING_VISITS = 10_000_000;

export interface Step {
  from: number;
  to: number;
  /** The `Bit` that each steering signal has on this step. */
  steering: number[];
}

function covers(wide: Uint8Array, narrow: Uint8Array): boolean {
  for (let index = 0; index < wide.length; index++)
    if (wide[index] !== X && wide[index] !== narrow[index]) return false;
  return true;
}

export class Exploration {
  readonly states: Uint8Array[] = [];
  /** By state: the first cycle in which it is met. */
  readonly depths: number[] = [];
  readonly steps: Step[] = [];
  /** The visited states in which the target may hold, in order of depth. */
  readonly hits: number[] = [];
  readonly steering: Literal[];
  private visited = 0;
  private readonly byControlValue = new Map<number, number[]>();
  private readonly evaluator: Evaluator;
  private readonly controlNexts: Literal[];
  /** For each steering signal, how many gates come up to and including it. */
  private readonly pauses: number[];

  constructor(
    readonly system: System,
    /** Indices into the system's registers. */
    readonly control: number[],
  ) {
    this.evaluator = new Evaluator(system);
    this.controlNexts = control.map((index) => system.registers[index].next);
    this.steering = steeringSignals(system, control, INPUT_TABLES.length);
    this.pauses = this.steering.map((signal) => this.evaluator.gates.indexOf(signal >> 1) + 1);
    this.admit(initialState(system), 0);
  }

  /** Every state of every cycle before this one has been visited. Infinity once there are no more. */
  get completeCycles(): number {
    return this.depths[this.visited] ?? Infinity;
  }

  /** The target holds in no cycle before this. */
  get earliest(): number {
    return this.hits.length > 0 ? this.depths[this.hits[0]] : this.completeCycles;
  }

  /** Goes on until `isEnough`, or until it has branched into more than `spareStates` beyond its allowance. */
  advance(isEnough: () => boolean, spareStates: number, session: Session): void {
    const mostStates = Math.min(MOST_STATES, MOST_STORED_BITS / (this.system.registers.length + 1));
    while (this.visited < this.states.length && !isEnough()) {
      if (this.visited > Math.min(mostStates, spareStates + STATES_PER_CYCLE * this.completeCycles)) return;
      if (this.steps.length > MOST_STEPS) return;
      if (this.visited % 64 === 63) session.throwIfStopped();
      this.visit(this.visited++);
    }
  }

  /** Visits all the states, unless there are too many for a solver to take as an invariant. Says which. */
  finish(session: Session): boolean {
    const { registers, graph } = this.system;
    const mostStates = Math.min(MOST_INVARIANT_BITS / (registers.length + 1), MOST_FINISHING_VISITS / graph.nodeCount);
    this.advance(() => this.states.length > mostStates, Infinity, session);
    return this.completeCycles === Infinity && this.states.length <= mostStates;
  }

  private visit(from: number): void {
    const { evaluator, system } = this;
    const { sure } = evaluator;
    this.evaluateCases(this.states[from]);
    let lanesLeft = ~sure[system.constraint ^ 1];
    if (lanesLeft & ~sure[system.target ^ 1]) this.hits.push(from);
    while (lanesLeft !== 0) {
      // The lanes that lead to the same control values as the lowest one left make one step.
      const lane = lanesLeft & -lanesLeft;
      let lanes = lanesLeft;
      for (const next of this.controlNexts) {
        lanes &=
          (sure[next] & lane ? sure[next] : ~sure[next]) & (sure[next ^ 1] & lane ? sure[next ^ 1] : ~sure[next ^ 1]);
      }
      lanesLeft &= ~lanes;
      const to = this.admit(evaluator.stateAfter(lanes), this.depths[from] + 1);
      this.steps.push({ from, to, steering: this.steering.map((signal) => evaluator.bit(signal, lanes)) });
    }
  }

  /** Where a steering signal is unknown, half the lanes take it as 0 and half as 1. */
  private evaluateCases(state: Uint8Array): void {
    const { evaluator, steering, pauses } = this;
    const { sure } = evaluator;
    const split = (signal: Literal, index: number): void => {
      const unknown = ALL_LANES & ~(sure[signal] | sure[signal ^ 1]);
      sure[signal] |= unknown & INPUT_TABLES[index];
      sure[signal ^ 1] |= unknown & ~INPUT_TABLES[index];
    };
    evaluator.setState(state);
    steering.forEach((signal, index) => pauses[index] === 0 && split(signal, index));
    let done = 0;
    steering.forEach((signal, index) => {
      if (pauses[index] === 0) return;
      evaluator.run(done, (done = pauses[index]));
      split(signal, index);
    });
    evaluator.run(done);
  }

  /** The state that stands for this one from now on. */
  private admit(state: Uint8Array, depth: number): number {
    // Exact up to 32 control registers. Beyond that a clash could only make a state wider than it need be.
    let key = 0;
    for (const index of this.control) key = (3 * key + state[index]) % KEY_MODULUS;
    const peers = this.byControlValue.get(key) ?? [];
    const known = peers.find((peer) => covers(this.states[peer], state));
    if (known !== undefined) return known;
    if (peers.length >= STATES_PER_CONTROL_VALUE) {
      const last = this.states[peers.pop() as number];
      for (let index = 0; index < state.length; index++) if (state[index] !== last[index]) state[index] = X;
    }
    this.byControlValue.set(key, [...peers, this.states.length]);
    this.depths.push(depth);
    return this.states.push(state) - 1;
  }
}
