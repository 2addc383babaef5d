// Time as an index: one copy of the logic per frame, in which each register is the term that its next-state
// function had in the frame before.
import { X } from '../../cells/logic';
import { type Literal, TRUE } from '../../circuit/aig';
import { rootsOf, type System, type Witness } from '../system/system';
import type { Formula, Term } from './formula';
import { mapToCuts, STEP_SIZE } from './mapping';

export interface Frame {
  inputs: Term[];
  constraint: Term;
  /** The constraint has held in this frame and all before it. */
  constraintSoFar: Term;
  target: Term;
  observed: Term[];
}

export interface UnrollingOptions {
  /** Start from any state, as a proof by induction does. */
  fromAnyState?: boolean;
  /** Puts another term in place of an input's or register's own. */
  replace?: (variable: Literal, frame: number, own: Term) => Term;
}

const covers = new WeakMap<System, Int32Array>();

export class Unrolling {
  /** The registers in frame 0. */
  readonly start: Term[];
  /** The registers after the last frame made. */
  state: Term[];
  private readonly frames: Frame[] = [];
  private inputPlaces?: Map<Literal, number>;
  private readonly steps: Int32Array;
  private readonly terms: Int32Array;
  private readonly replace: NonNullable<UnrollingOptions['replace']>;

  constructor(
    private readonly system: System,
    readonly formula: Formula,
    { fromAnyState, replace = (_variable, _frame, own) => own }: UnrollingOptions = {},
  ) {
    this.steps = covers.get(system) ?? mapToCuts(system.graph, rootsOf(system));
    covers.set(system, this.steps);
    this.terms = new Int32Array(system.graph.nodeCount);
    this.replace = replace;
    this.start = system.registers.map(({ current, initial }) =>
      replace(current, 0, fromAnyState || initial === X ? formula.addVariable() : initial),
    );
    this.state = this.start;
  }

  get frameCount(): number {
    return this.frames.length;
  }

  frame(index: number): Frame {
    while (this.frames.length <= index) this.addFrame();
    return this.frames[index];
  }

  /** The target holds in this frame, on a run that keeps the constraint for as long as it must. */
  hit(index: number): Term {
    const { constraintSoFar } = this.frame(Math.max(index, this.system.horizon));
    return this.formula.and(this.frame(index).target, constraintSoFar);
  }

  /** The term that is true where the input has this value in this frame; undefined if it is not in the system. */
  inputIs(input: Literal, frame: number, value: 0 | 1): Term | undefined {
    this.inputPlaces ??= new Map(this.system.inputs.map((variable, place) => [variable, place]));
    const place = this.inputPlaces.get(input);
    return place === undefined ? undefined : this.frame(frame).inputs[place] ^ 1 ^ value;
  }

  witness(cycle: number, valueOf: (term: Term) => 0 | 1): Witness {
    const frames = this.frames.slice(0, Math.max(cycle, this.system.horizon) + 1);
    const values = new Map<Literal, Uint8Array>();
    this.system.inputs.forEach((input, index) => {
      values.set(input, new Uint8Array(frames.map((frame) => valueOf(frame.inputs[index]))));
    });
    this.system.registers.forEach(({ current, initial }, index) => {
      if (initial === X) values.set(current, Uint8Array.of(valueOf(this.start[index])));
    });
    return { cycle, frameCount: frames.length, values };
  }

  private addFrame(): void {
    const { system, formula, terms, replace } = this;
    const index = this.frames.length;
    const termOf = (literal: Literal): Term => terms[literal >> 1] ^ (literal & 1);
    system.registers.forEach(({ current }, register) => (terms[current >> 1] = this.state[register]));
    const inputs = system.inputs.map((input) => (terms[input >> 1] = replace(input, index, formula.addVariable())));
    this.copyLogic();
    const constraint = termOf(system.constraint);
    this.frames.push({
      inputs,
      constraint,
      constraintSoFar: formula.and(index > 0 ? this.frames[index - 1].constraintSoFar : TRUE, constraint),
      target: termOf(system.target),
      observed: system.observed.map(termOf),
    });
    this.state = system.registers.map(({ current, next }) => replace(current, index + 1, termOf(next)));
  }

  private copyLogic(): void {
    const { steps, terms, formula } = this;
    const { operands } = formula;
    for (let at = 0; at < steps.length; at += STEP_SIZE) {
      const size = steps[at + 1];
      for (let leaf = 0; leaf < size; leaf++) operands[leaf] = terms[steps[at + 3 + leaf]];
      terms[steps[at]] = formula.apply(steps[at + 2], size);
    }
  }
}
