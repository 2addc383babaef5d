// A run that hits the target in one given cycle has little room to wander: in each frame it must be in an abstract
// state that can be reached by then and from which the target is near enough. Whatever all those states and steps
// agree on is fixed for every such run. Unlike holding an input, this loses no solution.
import { X } from '../../cells/logic';
import type { Literal } from '../../circuit/aig';
import type { Session } from '../session';
import type { Exploration } from './explore';
import { distancesToHit } from './state-graph';

const MOST_MARKS = 20_000_000;
const SPARE_STATES = 4000;

/** For some inputs and registers, the `Bit` that each must have in each frame. */
export type Corridor = Map<Literal, Uint8Array>;

export function findCorridor(walk: Exploration, cycle: number, session: Session): Corridor {
  walk.advance(() => walk.completeCycles > cycle, walk.states.length + SPARE_STATES, session);
  const corridor: Corridor = new Map();
  if (walk.completeCycles <= cycle) return corridor;

  const { system, control, steering, states, depths } = walk;
  const distances = distancesToHit(walk);
  const signals = [...control.map((index) => system.registers[index].current), ...steering];
  const unset = X + 1;
  const bits = signals.map(() => new Uint8Array(cycle).fill(unset));
  let marks = 0;
  for (const step of walk.steps) {
    const lastFrame = cycle - 1 - distances[step.to];
    if (lastFrame < depths[step.from]) continue;
    marks += (lastFrame - depths[step.from] + 1) * signals.length;
    if (marks > MOST_MARKS) return corridor;
    [...control.map((index) => states[step.from][index]), ...step.steering].forEach((bit, signal) => {
      const row = bits[signal];
      for (let frame = depths[step.from]; frame <= lastFrame; frame++) {
        row[frame] = row[frame] === unset || row[frame] === bit ? bit : X;
      }
    });
  }
  signals.forEach((signal, index) =>
    corridor.set(
      signal,
      bits[index].map((bit) => Math.min(bit, X)),
    ),
  );
  return corridor;
}
