// What can be read off the abstract state graph that a walk has drawn.
import { type Adjacency, itemsOf, strongComponents, toAdjacency } from '../../base/graph';
import { type Logic, X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import type { Exploration, Step } from './explore';

function predecessorsOf(stateCount: number, steps: Step[]): Adjacency {
  const sources = Array.from({ length: stateCount }, (): number[] => []);
  for (const { from, to } of steps) sources[to].push(from);
  return toAdjacency(sources);
}

/** By state: the fewest steps to one in which the target may hold. */
export function distancesToHit({ states, steps, hits }: Exploration): Float64Array {
  const predecessors = predecessorsOf(states.length, steps);
  const distances = new Float64Array(states.length).fill(Infinity);
  const queue = [...hits];
  for (const hit of hits) distances[hit] = 0;
  for (const state of queue) {
    for (const source of itemsOf(predecessors, state)) {
      if (distances[source] !== Infinity) continue;
      distances[source] = distances[state] + 1;
      queue.push(source);
    }
  }
  return distances;
}

/** Whether the registers, with these values, fit one of the abstract states. */
export function isAmong<Value>(states: Uint8Array[], logic: Logic<Value>, registers: Value[]): Value {
  const fits = (state: Uint8Array): Value =>
    registers.reduce(
      (all, value, index) => (state[index] === X ? all : logic.and(all, state[index] === 1 ? value : logic.not(value))),
      logic.constant(true),
    );
  return states.reduce((any, state) => logic.or(any, fits(state)), logic.constant(false));
}

/** A word for each register, whose lanes are random states that fit the walk's. */
export function sampleStates({ states, system }: Exploration, random: () => number): number[] {
  const lanes = Array.from({ length: 32 }, () => states[(random() >>> 0) % states.length]);
  return system.registers.map((_, index) =>
    lanes.reduce((word, state, lane) => word | ((state[index] === X ? random() & 1 : state[index]) << lane), 0),
  );
}

export interface Deadline {
  /** The target holds in no cycle from this one on. */
  from: number;
  /** Builds the states that every run is in by then, none of which leads to the target. */
  invariant(): Literal;
}

/** For a finished walk in which no loop leads to the target, as when a chip prints its verdict once and then rests. */
export function findDeadline(walk: Exploration): Deadline | undefined {
  const { states, steps, system } = walk;
  const distances = distancesToHit(walk);
  const predecessors = predecessorsOf(
    states.length,
    steps.filter(({ to }) => distances[to] !== Infinity),
  );
  const { order, cycles } = strongComponents(predecessors);
  if (cycles.length > 0) return undefined;
  const latest = new Int32Array(states.length);
  for (const state of order)
    for (const source of itemsOf(predecessors, state)) latest[state] = Math.max(latest[state], latest[source] + 1);
  const hopeless = states.filter((_, state) => distances[state] === Infinity);
  return {
    from: walk.hits.reduce((from, hit) => Math.max(from, latest[hit] + 1), 0),
    invariant: () =>
      isAmong(
        hopeless,
        system.graph,
        system.registers.map(({ current }) => current),
      ),
  };
}
