// A trace is a stimulus. Any net's values follow from it by simulation, and are worked out when they are first wanted.
import { InputError } from '../base/errors';
import type { NetId } from '../netlist/netlist';
import type { NetValues, Stimulus } from '../sim/stimulus';
import type { JobRunner } from './jobs/runner';
import { simulateJob } from './jobs/simulate';
import type { ReplayFindings } from './jobs/waves';
import { cached, type OpenDesign } from './open-design';
import { bindStimulus, nameStimulus } from './project/named-stimulus';

const MOST_TRACES = 64;
/** Up to this many net values, every net is simulated at once and kept. */
const MOST_VALUES_AT_ONCE = 64_000_000;
/** Past this many cell evaluations, simulation would hold up the window, and goes to a job. */
const MOST_EVALUATIONS_IN_PLACE = 2_000_000;

export interface NewTrace {
  stimulus: Stimulus;
  label: string;
  goalCycle?: number;
  /** Where it is a solver's answer, unchanged. */
  origin?: { run: number; solution: number };
  /** Where it is the replay of a waveform, unchanged. */
  replay?: ReplayFindings;
  /** Of the design that it was made for. Left out, the open one. */
  fingerprint?: string;
}

/** Never changed: an edited stimulus is a new trace. */
export interface Trace extends NewTrace {
  id: number;
  fingerprint: string;
  /** The design whose ids `stimulus` uses. */
  design: OpenDesign;
}

export interface TraceInfo extends Pick<Trace, 'id' | 'label' | 'goalCycle' | 'origin'> {
  cycleCount: number;
  /** The design has changed since. The values are those of the old stimulus on the new design. */
  isStale: boolean;
  hasForces: boolean;
}

export function describeTrace({ id, label, goalCycle, origin, stimulus, design, fingerprint }: Trace): TraceInfo {
  const isStale = fingerprint !== design.fingerprint;
  return {
    id,
    label,
    goalCycle,
    origin,
    cycleCount: stimulus.cycleCount,
    isStale,
    hasForces: !!stimulus.forces?.length,
  };
}

let traceCount = 0;

export class Traces {
  private readonly byId = new Map<number, Trace>();
  private shownId?: number;

  constructor(
    private readonly openDesign: () => OpenDesign,
    private readonly onShown: () => void,
  ) {}

  get shown(): Trace | undefined {
    return this.shownId === undefined ? undefined : this.get(this.shownId);
  }

  add(trace: NewTrace): Trace {
    const design = this.openDesign();
    const added = { ...trace, id: ++traceCount, design, fingerprint: trace.fingerprint ?? design.fingerprint };
    this.byId.set(added.id, added);
    const [leastRecent] = this.byId.keys();
    if (this.byId.size > MOST_TRACES && leastRecent !== this.shownId) this.byId.delete(leastRecent);
    return added;
  }

  /** Makes it the trace of every view. */
  show(trace: Trace | undefined): void {
    this.shownId = trace?.id;
    this.onShown();
  }

  /** The trace, fitted to the design as it is now. */
  get(id: number): Trace {
    let trace = this.byId.get(id);
    if (!trace) throw new InputError('This trace is no longer held. Open its result again.');
    const design = this.openDesign();
    if (trace.design !== design)
      trace = { ...trace, design, stimulus: bindStimulus(design, nameStimulus(trace.design, trace.stimulus)) };
    this.byId.delete(id);
    this.byId.set(id, trace);
    return trace;
  }
}

/** Values are kept for two traces only: the one on show and the one that it is compared with. */
let recentValues: { trace: Trace; byNet: Map<NetId, Promise<NetValues>> }[] = [];

function simulationsOf(trace: Trace): Map<NetId, Promise<NetValues>> {
  const entry = recentValues.find((recent) => recent.trace === trace) ?? { trace, byNet: new Map() };
  recentValues = [entry, ...recentValues.filter((recent) => recent !== entry)].slice(0, 2);
  return entry.byNet;
}

export const allNets = cached(({ netlist }: OpenDesign): NetId[] => Array.from(netlist.netNames.keys()));

export const fitsAtOnce = ({ design, stimulus }: Trace): boolean =>
  design.netlist.netNames.length * stimulus.cycleCount <= MOST_VALUES_AT_ONCE;

export async function valuesOf(trace: Trace, nets: readonly NetId[], jobs: JobRunner): Promise<NetValues> {
  const { design, stimulus } = trace;
  const { netlist, clocking } = design;
  const simulations = simulationsOf(trace);
  const missing = nets.filter((net) => !simulations.has(net));
  if (missing.length > 0) {
    const input = { design: { netlist, clocking }, stimulus, nets: fitsAtOnce(trace) ? allNets(design) : missing };
    const isQuick = netlist.cellNames.length * stimulus.cycleCount <= MOST_EVALUATIONS_IN_PLACE;
    const simulation = isQuick ? Promise.resolve(simulateJob(input)) : jobs.run('simulate', input, {});
    for (const net of input.nets) simulations.set(net, simulation);
    simulation.catch(() => simulations.clear());
  }
  const values: NetValues = new Map();
  for (const net of nets) {
    const bits = (await simulations.get(net))?.get(net);
    if (bits) values.set(net, bits);
  }
  return values;
}
