// A faster way through a long and busy run, for designs in which a cycle is one pass over the gates: only flops, all
// on the clock's rising edge, and set or cleared only by inputs. Every gate is evaluated in every cycle, as machine
// code with no branches, which is far cheaper for each than following a change. The tables are the simulator's own.
import { itemsOf } from '../base/graph';
import { type Bit, ternaryLogic } from '../cells/logic';
import type { Clocking } from '../circuit/circuit';
import { NET_ONE, NET_ZERO, type NetId } from '../netlist/netlist';
import { Gates } from './gates';
import { Glitches } from './glitches';
import { compileLookups, type Lookup } from './machine-code';
import type { Program, Slot } from './program';
import type { Stepper } from './simulator';

export class Sweep implements Stepper {
  readonly values: Uint8Array;
  readonly tick: () => void;
  private readonly settle: () => void;
  private readonly forced = new Map<NetId, Bit>();

  /** Goes on from a simulator's values between two cycles. Only inputs and the reset can be forced. */
  static from(program: Program, clocking: Clocking, values: Uint8Array): Sweep | undefined {
    const gates = lookupsOf(program);
    const followsState = downstream(
      program,
      gates,
      program.storage.map(({ state }) => state),
    );
    const isPlain = program.storage.every(
      ({ isLatch, clear, preset }) => !isLatch && !followsState[clear] && !followsState[preset],
    );
    if (!isPlain || new Glitches(program).arePossible || !isPlainlyClocked(program, gates, clocking.clock))
      return undefined;

    const table = program.slotCount + program.overrideTable;
    const loading = (source: 'state' | 'data'): Lookup[] =>
      program.storage.map((flop) => ({
        table,
        inputs: [flop.clear, flop.preset, flop.whenBoth, flop[source]],
        output: flop.state,
      }));
    const settling = [
      ...gates.filter(({ output }) => !followsState[output]),
      ...loading('state').filter(({ inputs: [clear, preset] }) => clear !== NET_ZERO || preset !== NET_ZERO),
      ...gates.filter(({ output }) => followsState[output]),
    ];
    const entries = program.tables.filled();
    const { memory, runs } = compileLookups([settling, loading('data')], program.slotCount + entries.length);
    memory.set(values);
    memory.set(entries, program.slotCount);
    return new Sweep(clocking, memory, runs);
  }

  private constructor(
    readonly clocking: Clocking,
    memory: Uint8Array,
    [settle, tick]: (() => void)[],
  ) {
    this.values = memory;
    this.settle = settle;
    this.tick = tick;
  }

  apply(inputs: ArrayLike<number>, offset = 0): void {
    const { values, forced } = this;
    const { freeInputs, reset } = this.clocking;
    for (let index = 0; index < freeInputs.length; index++) values[freeInputs[index]] = inputs[offset + index];
    if (reset) values[reset.net] = ternaryLogic.not(reset.activeLevel);
    if (forced.size > 0) for (const [net, value] of forced) values[net] = value;
    this.settle();
  }

  force(net: NetId, value: Bit): void {
    this.forced.set(net, value);
  }

  release(net: NetId): void {
    this.forced.delete(net);
  }
}

/** The gates, with the tables placed after the slots. */
function lookupsOf({ gateInputs, gateOutputs, unknownEntries, slotCount, tables }: Program): Lookup[] {
  return Array.from(gateOutputs, (output, gate) => ({
    table: slotCount + tables.startOf(unknownEntries[gate]),
    inputs: Array.from(itemsOf(gateInputs, gate)),
    output,
  }));
}

function downstream({ slotCount }: Program, gates: Lookup[], sources: Slot[]): Uint8Array {
  const isReached = new Uint8Array(slotCount);
  for (const source of sources) isReached[source] = 1;
  for (const { inputs, output } of gates) if (inputs.some((input) => isReached[input])) isReached[output] = 1;
  return isReached;
}

/** Whether every clock pin follows the clock whatever else happens, and no other pin does. */
function isPlainlyClocked(program: Program, gates: Lookup[], clock?: NetId): boolean {
  if (clock === undefined) return program.storage.length === 0;
  const followsClock = downstream(program, gates, [clock]);
  const probe = new Gates(program);
  probe.set(NET_ZERO, 0);
  probe.set(NET_ONE, 1);
  const arrives = (level: Bit): boolean => {
    probe.set(clock, level);
    probe.settle();
    return program.domains.every((domain) => probe.values[domain.clock] === level);
  };
  return (
    arrives(0) &&
    arrives(1) &&
    program.storage.every(
      ({ data, clear, preset }) => !(followsClock[data] | followsClock[clear] | followsClock[preset]),
    )
  );
}
