import type { Clocking } from '../../circuit/circuit';
import { Cones } from '../../circuit/words';
import type { Netlist } from '../../netlist/netlist';
import { type Activity, findActivity } from './activity';
import { type FlopGraph, flopGraph } from './flop-graph';

/** What is known about a design's flops before they are grouped. It holds no name. */
export interface Survey extends FlopGraph {
  activity: Activity;
  cones: Cones;
  /** A word for each node, free for anyone's use. */
  scratch: Int32Array;
}

const latest = new WeakMap<Netlist, { key: string; survey: Survey }>();

export function surveyOf(netlist: Netlist, clocking: Clocking): Survey {
  const key = JSON.stringify([clocking.clock, clocking.reset]);
  const known = latest.get(netlist);
  if (known?.key === key) return known.survey;
  const found = flopGraph(netlist, clocking);
  const { graph } = found.circuit;
  const survey = {
    ...found,
    activity: findActivity(found),
    cones: new Cones(graph),
    scratch: new Int32Array(graph.nodeCount),
  };
  latest.set(netlist, { key, survey });
  return survey;
}
