// IC3, in the form that Eén, Mishchenko and Brayton call property directed reachability. Level k over-approximates the
// states reachable within k steps by clauses over the registers. States that lead to the target are blocked level by
// level, each by as short a clause as can be found, until two levels are alike: their clauses are an invariant.
// It never unrolls, so its reach does not depend on the depth of the circuit.
import { X } from '../../cells/logic';
import { type Literal, TRUE } from '../../circuit/aig';
import { Formula, type Term } from '../encode/formula';
import { Solver } from '../encode/solver';
import { type Frame, Unrolling } from '../encode/unrolling';
import type { Session } from '../session';
import { Evaluator } from '../system/evaluator';
import type { System } from '../system/system';

/** A set of states. Each entry is twice a register's index, plus one if that register is 0, in rising order. */
type Cube = number[];

interface Level {
  solver: Solver;
  /** Blocked up to this level and not known to be at the next. */
  cubes: Cube[];
}

/** Shortening a cube is given up after this many entries in a row turn out to be needed. */
const MOST_FAILED_DROPS = 12;

function isSubset(small: Cube, large: Cube): boolean {
  if (small.length > large.length) return false;
  let matched = 0;
  for (let index = 0; index < large.length && matched < small.length; index++) {
    if (large[index] === small[matched]) matched++;
    else if (large[index] > small[matched]) return false;
  }
  return matched === small.length;
}

export class Ic3 {
  private readonly levels: Level[] = [];
  private readonly unrolling: Unrolling;
  private readonly frame: Frame;
  private readonly evaluator: Evaluator;
  private readonly isNeeded: Uint8Array;
  /** By register: how often it has been in a clause. Those that seldom are get dropped first. */
  private readonly activity: Float64Array;

  constructor(
    private readonly system: System,
    private readonly session: Session,
  ) {
    this.unrolling = new Unrolling(system, new Formula(), { fromAnyState: true });
    this.frame = this.unrolling.frame(0);
    this.evaluator = new Evaluator(system);
    this.isNeeded = new Uint8Array(system.graph.nodeCount);
    this.activity = new Float64Array(system.registers.length);
    const { solver } = this.addLevel();
    system.registers.forEach(
      ({ initial }, index) => initial !== X && solver.require([this.now(2 * index + 1 - initial)]),
    );
  }

  /** Clears one more level of the target. Returns an invariant once there is one. */
  deepen(): Literal | 'reachable' | undefined {
    const top = this.levels.length - 1;
    const { solver } = this.levels[top];
    while (solver.solve([this.frame.target]) === 'sat') {
      if (!this.block(this.liftModel(solver, [this.system.target]), top)) return 'reachable';
    }
    this.addLevel();
    return this.propagate();
  }

  private addLevel(): Level {
    const level = { solver: new Solver(this.unrolling.formula, this.session, 'brisk'), cubes: [] };
    level.solver.require([this.frame.constraint]);
    this.levels.push(level);
    return level;
  }

  private now(entry: number): Term {
    return this.unrolling.start[entry >> 1] ^ (entry & 1);
  }

  private next(entry: number): Term {
    return this.unrolling.state[entry >> 1] ^ (entry & 1);
  }

  private excludesStart(entry: number): boolean {
    return this.system.registers[entry >> 1].initial === (entry & 1);
  }

  private touchesStart(cube: Cube): boolean {
    return !cube.some((entry) => this.excludesStart(entry));
  }

  /** The states that, like the solver's and with its inputs, keep the constraint and make these literals true. */
  private liftModel(solver: Solver, literals: Literal[]): Cube {
    const { evaluator, isNeeded } = this;
    const { inputs, registers, constraint } = this.system;
    inputs.forEach((input, index) => evaluator.setBit(input, solver.value(this.frame.inputs[index])));
    const state = this.unrolling.start.map((term) => solver.value(term));
    evaluator.setState(state);
    evaluator.run();
    evaluator.justify([constraint, ...literals], isNeeded);
    const cube: Cube = [];
    registers.forEach(({ current }, index) => isNeeded[current >> 1] && cube.push(2 * index + 1 - state[index]));
    return cube;
  }

  /** If no state of the level below steps into the cube from outside it, returns the part of the cube that shows so. */
  private unreachablePart(cube: Cube, level: number): Cube | undefined {
    const { solver } = this.levels[level - 1];
    const ordered = [...cube].sort((a, b) => this.activity[b >> 1] - this.activity[a >> 1]);
    const outside = cube.map((entry) => this.now(entry) ^ 1);
    const stepsIn = ordered.map((entry) => this.next(entry));
    if (solver.solve(stepsIn, outside) === 'sat') return undefined;
    const core = cube.filter((entry) => solver.isInCore(this.next(entry)));
    if (!this.touchesStart(core)) return core;
    return [...core, ordered.find((entry) => this.excludesStart(entry)) as number].sort((a, b) => a - b);
  }

  /** Blocks the cube at the top level, and whatever leads to it below. False if the start leads to it. */
  private block(bad: Cube, top: number): boolean {
    const pending: Cube[][] = this.levels.map(() => []);
    pending[top].push(bad);
    for (let level = top; level <= top;) {
      const cube = pending[level].at(-1);
      if (!cube) {
        level++;
        continue;
      }
      if (this.touchesStart(cube)) return false;
      let blockedAt = this.highestBlocking(cube);
      if (blockedAt < level) {
        const part = this.unreachablePart(cube, level);
        if (!part) {
          const literals = cube.map((entry) => this.system.registers[entry >> 1].next ^ (entry & 1));
          level--;
          pending[level].push(this.liftModel(this.levels[level].solver, literals));
          continue;
        }
        blockedAt = this.learn(this.shorten(part, level), level);
      }
      pending[level].pop();
      if (blockedAt < top) pending[blockedAt + 1].push(cube);
    }
    return true;
  }

  private highestBlocking(cube: Cube): number {
    let level = this.levels.length - 1;
    while (level > 0 && !this.levels[level].cubes.some((blocked) => isSubset(blocked, cube))) level--;
    return level;
  }

  private shorten(start: Cube, level: number): Cube {
    let cube = start;
    let failures = 0;
    for (const entry of [...start].sort((a, b) => this.activity[a >> 1] - this.activity[b >> 1])) {
      const shorter = cube.filter((other) => other !== entry);
      if (shorter.length === cube.length || this.touchesStart(shorter)) continue;
      const part = this.unreachablePart(shorter, level);
      failures = part ? 0 : failures + 1;
      if (failures > MOST_FAILED_DROPS) break;
      cube = part ?? cube;
    }
    return cube;
  }

  /** Blocks the cube at the highest level where it holds, and returns that level. */
  private learn(start: Cube, lowest: number): number {
    let cube = start;
    let level = lowest;
    for (; level + 1 < this.levels.length; level++) {
      const part = this.unreachablePart(cube, level + 1);
      if (!part) break;
      cube = part;
    }
    for (const entry of cube) this.activity[entry >> 1]++;
    this.addCube(cube, 1, level);
    return level;
  }

  private addCube(cube: Cube, lowest: number, highest: number): void {
    const clause = cube.map((entry) => this.now(entry) ^ 1);
    for (const level of this.levels.slice(lowest, highest + 1)) {
      level.cubes = level.cubes.filter((other) => !isSubset(cube, other));
      level.solver.require(clause);
    }
    this.levels[highest].cubes.push(cube);
  }

  private propagate(): Literal | undefined {
    for (let level = 1; level + 1 < this.levels.length; level++) {
      for (const cube of this.levels[level].cubes) {
        const part = this.unreachablePart(cube, level + 1);
        if (part) this.addCube(part, part.length < cube.length ? 1 : level, level + 1);
      }
      if (this.levels[level].cubes.length === 0) return this.invariantAbove(level);
    }
    return undefined;
  }

  private invariantAbove(level: number): Literal {
    const { graph, registers } = this.system;
    const literalOf = (cube: Cube): Literal =>
      cube.reduce((all, entry) => graph.and(all, registers[entry >> 1].current ^ (entry & 1)), TRUE);
    const cubes = this.levels.slice(level + 1).flatMap((above) => above.cubes);
    return cubes.reduce((all, cube) => graph.and(all, literalOf(cube) ^ 1), TRUE);
  }
}
