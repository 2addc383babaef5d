import { scopeOf } from '../../expression/scope';
import { bitName, type Signal } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import type { WaveFinder } from '../../trace/decode';
import { findSignal } from '../../trace/find-signal';
import { clockRuns, runsOfWave, type WordRuns } from '../../trace/row';
import { netsOf, type PortWave, portWaves, wavesOf } from '../../trace/wave';
import type { JobRunner } from '../jobs/runner';
import { type Trace, valuesOf } from '../traces';
import type { Scope } from '../../expression/condition';
import type { SignalFacts, WaveSource } from './source';

export class TraceSource implements WaveSource {
  readonly cycleCount: number;
  private readonly scope: Scope;

  constructor(
    private readonly design: Design,
    readonly trace: Trace,
    private readonly jobs: JobRunner,
  ) {
    this.cycleCount = trace.stimulus.cycleCount;
    this.scope = scopeOf(design.netlist, design.userSignals);
  }

  timeOf = (cycle: number): number => cycle;

  signal(name: string): Signal {
    return findSignal(this.design, name, this.scope);
  }

  describe(name: string): SignalFacts {
    const { netlist, clocking } = this.design;
    const signal = this.signal(name);
    const { nets } = signal;
    const facts = {
      nets,
      bitNames:
        nets.length > 1
          ? nets.map((net, place) => (signal.range ? bitName(signal, place) : netlist.netNames[net]))
          : [],
    };
    if (nets.length === 1 && nets[0] === clocking.clock) return { ...facts, role: 'clock' };
    if (nets.length === 1 && nets[0] === clocking.reset?.net)
      return { ...facts, role: 'reset', activeLevel: clocking.reset.activeLevel };
    const free = new Set(clocking.freeInputs);
    if (nets.every((net) => free.has(net))) return { ...facts, role: 'input' };
    const isOutput = netlist.ports.some((port) => port.direction === 'output' && port.nets.includes(nets[0]));
    return { ...facts, role: isOutput ? 'output' : 'inner' };
  }

  async waves(names: string[]): Promise<WaveFinder> {
    const { design, trace } = this;
    const values = await valuesOf(trace, netsOf(names.map((name) => this.signal(name))), this.jobs);
    return (name) => wavesOf(design, trace.stimulus, [this.signal(name)], values)[0];
  }

  async runs(names: string[]): Promise<(name: string) => WordRuns> {
    const find = await this.waves(names);
    return (name) => (this.describe(name).role === 'clock' ? clockRuns(this.cycleCount) : runsOfWave(find(name)));
  }

  async ports(): Promise<PortWave[]> {
    const { design, trace } = this;
    return portWaves(design, trace.stimulus, await valuesOf(trace, netsOf(design.netlist.ports), this.jobs));
  }
}
