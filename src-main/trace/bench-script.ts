// What a test bench must do in each cycle to bring a trace about in another simulator. That one starts from x and
// knows nothing of the values that the trace takes for unknown flops, so it is modelled here beside the trace, and
// each flop that differs has its output forced until it has loaded a value of its own.
import { type Bit, X } from '../cells/logic';
import { type NetId, NO_NET, outputNets } from '../netlist/netlist';
import { programOf } from '../sim/program';
import { feeder } from '../sim/simulate';
import { Simulator } from '../sim/simulator';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { forcesOf } from './play';
import { poweredOn } from './power-on';
import { resetCycleCount } from './vcd-export';

export interface BenchCycle {
  /** Nets to force before it, and with no value, to release. */
  forces: { net: NetId; value?: Bit }[];
  /** For each port in turn, its bits. An output is x where it is not to be checked. */
  inputs: string[];
  expected: string[];
}

export function benchScript(design: Design, stimulus: Stimulus): { reset: BenchCycle; cycles: BenchCycle[] } {
  const { netlist, clocking } = design;
  const trace = new Simulator(netlist, clocking, stimulus);
  const feed = feeder(trace, stimulus);
  const bench = poweredOn(design, { undriven: stimulus.undriven });
  const benchInputs = [...clocking.freeInputs, ...(clocking.reset ? [clocking.reset.net] : [])];
  const words = (direction: string, bitOf: (net: NetId) => number): string[] =>
    netlist.ports.flatMap((port) =>
      port.direction === direction ? port.nets.map((net) => '01x'[bitOf(net)]).join('') : [],
    );

  const resetLevel = (net: NetId): Bit => (net === clocking.reset?.net ? clocking.reset.activeLevel : 0);
  for (let cycle = resetCycleCount(design); cycle > 0; cycle--) {
    bench.apply(benchInputs.map(resetLevel));
    bench.tick();
  }
  const undriven = Array.from(stimulus.undriven ?? [], ([net, value]) => ({ net, value }));
  const reset = { forces: undriven, inputs: words('input', resetLevel), expected: words('output', () => X) };

  const tampering = forcesOf(design, stimulus).filter(({ net }) => !benchInputs.includes(net));
  let lagging = programOf(netlist).storage;
  let forced = new Map<NetId, Bit>();
  const cycles = Array.from({ length: stimulus.cycleCount }, (_, cycle): BenchCycle => {
    lagging = lagging.filter(({ state }) => trace.values[state] !== X && trace.values[state] !== bench.values[state]);
    feed(cycle);
    const nets = [
      ...lagging.flatMap(({ cell }) => [...outputNets(netlist, cell)].filter((net) => net !== NO_NET)),
      ...tampering.flatMap(({ net, from, to }) => (from <= cycle && cycle <= to ? net : [])),
    ];
    const wanted = new Map(nets.map((net) => [net, trace.values[net] as Bit]));
    const changed = [...new Set([...forced.keys(), ...nets])].filter((net) => forced.get(net) !== wanted.get(net));
    const forces = changed.map((net) => ({ net, value: wanted.get(net) }));
    forced = wanted;
    for (const { net, value } of forces) {
      if (value === undefined) bench.release(net);
      else bench.force(net, value);
    }
    bench.apply(benchInputs.map((net) => trace.values[net]));
    const inputs = words('input', (net) => trace.values[net]);
    const expected = words('output', (net) => (bench.values[net] === X ? X : trace.values[net]));
    trace.tick();
    bench.tick();
    return { forces, inputs, expected };
  });
  return { reset, cycles };
}
