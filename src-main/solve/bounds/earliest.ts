import type { Session } from '../session';
import type { System } from '../system/system';
import { controlTiers } from './control';
import { Exploration } from './explore';

/** While no counter has been found, a tier may branch this much, counted in graph nodes evaluated. */
const SPARE_NODE_VISITS = 6_000_000;
const FEW_SPARE_STATES = 32;
/** A bound this low saves the search little, so it is worth looking hard for a better one. */
const SHALLOW_CYCLES = 64;

/** The walk that rules out most cycles. It looks no further than `lastCycle`. A long one tells how far it has come. */
export function exploreControl(
  system: System,
  lastCycle: number,
  session: Session,
  onRuledOut?: (cycles: number) => void,
): Exploration {
  const walks: Exploration[] = [];
  let best = 0;
  let spareVisits = SPARE_NODE_VISITS;
  for (const control of controlTiers(system)) {
    const walk = new Exploration(system, control);
    const spareStates = FEW_SPARE_STATES + (best < SHALLOW_CYCLES ? spareVisits / system.graph.nodeCount : 0);
    const isEnough = (): boolean => {
      onRuledOut?.(Math.min(walk.earliest, lastCycle + 1));
      return walk.hits.length > 0 || walk.completeCycles > lastCycle;
    };
    walk.advance(isEnough, spareStates, session);
    spareVisits = Math.max(0, spareVisits - walk.states.length * system.graph.nodeCount);
    walks.push(walk);
    best = Math.max(best, walk.earliest);
    if (best > lastCycle) break;
  }
  return walks.find((walk) => walk.earliest === best) as Exploration;
}
