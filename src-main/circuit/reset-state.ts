// What reset leaves in the flops and latches. One cycle under reset is encoded and then run on three values, with
// the free inputs unknown, until the state stops changing. Three values miss a reset that synthesis has spread
// through reconverging logic, or that waits on a divider in an unknown phase, so what they leave unknown is then
// unrolled and, if it looks constant, proved so.
import { type Adjacency, groupPairs } from '../base/graph';
import { randomWords } from '../base/random';
import { type Bit, X } from '../cells/logic';
import type { NetId, Netlist } from '../netlist/netlist';
import { cellsOfType, storageOf } from '../netlist/storage';
import { Aig, FALSE, type Literal, nodeOf, TRUE } from './aig';
import type { Circuit, Clocking, Register } from './circuit';
import { encodeCycle } from './encode-cycle';
import { Prover } from './prover';

/** A register that has changed this often under reset is taken never to settle. */
const MOST_CHANGES = 1024;
/** How many cycles the search for hidden constants looks back, and how many gates it may make for that. */
const MOST_FRAMES = 32;
const MOST_GATES = 200_000;

export interface ResetState {
  /** By cell: the `Bit` that it holds in cycle 0. */
  values: Uint8Array;
  /** Reset brings this state about if it is held for this many cycles or more. */
  cycles: number;
}

const remembered = new WeakMap<Netlist, Map<string, ResetState>>();

export function resetState(netlist: Netlist, clocking: Clocking): ResetState {
  const { clock, reset } = clocking;
  if (!reset) return { values: netlist.cellInitial, cycles: 0 };
  const byClocking = remembered.get(netlist) ?? new Map<string, ResetState>();
  remembered.set(netlist, byClocking);
  const key = `${clock} ${reset.net} ${reset.activeLevel}`;
  if (!byClocking.has(key)) {
    const { values, cycles } = runReset(netlist, clocking, netlist.cellInitial);
    byClocking.set(key, {
      values: values.map((value, cell) => (value === X ? netlist.cellInitial[cell] : value)),
      cycles,
    });
  }
  return byClocking.get(key) as ResetState;
}

/** Holds the reset, if there is one, from the state `initial` on. Also gives the values in which `roots` end. */
export function runReset(
  netlist: Netlist,
  clocking: Clocking,
  initial: Uint8Array,
  roots: NetId[] = [],
): ResetState & { rootValues: Bit[] } {
  const cells = cellsOfType(netlist, storageOf);
  const { circuit } = encodeCycle(netlist, clocking, { cells, initial, roots, isInReset: true });
  const run = new TernaryRun(circuit);
  do run.untilStill();
  while (run.learn(hiddenConstants(circuit, run)));
  const values = new Uint8Array(initial.length).fill(X);
  circuit.registers.forEach(({ current }, index) => (values[cells[index]] = run.valueOf(current)));
  const rootValues = roots.map((net) => run.valueOf(circuit.roots.get(net) as Literal));
  return { values, cycles: Math.max(1, run.cycles), rootValues };
}

interface Finding {
  register: Register;
  value: Bit;
  cycles: number;
}

/** Runs a circuit with every variable unknown but its registers, visiting only what changes. */
class TernaryRun {
  cycles = 0;
  /** By node. */
  readonly values: Uint8Array;
  /** Node to the gates that read it, and to the registers that load it, as `~index`. */
  private readonly readers: Adjacency;
  private readonly changeCounts: Uint16Array;
  private disturbed: Set<Register>;

  constructor(private readonly circuit: Circuit) {
    const { graph, registers } = circuit;
    this.values = new Uint8Array(graph.nodeCount).fill(X, 1);
    this.changeCounts = new Uint16Array(graph.nodeCount);
    const pairs: number[] = [];
    registers.forEach(({ current, next, initial }, index) => {
      this.values[nodeOf(current)] = initial;
      pairs.push(nodeOf(next), ~index);
    });
    for (let node = 1; node < graph.nodeCount; node++) {
      if (!graph.isAnd(node)) continue;
      this.values[node] = this.gateValue(node);
      pairs.push(graph.fanins[2 * node] >> 1, node, graph.fanins[2 * node + 1] >> 1, node);
    }
    this.readers = groupPairs(pairs, graph.nodeCount);
    this.disturbed = new Set(registers);
  }

  valueOf(literal: Literal): Bit {
    const value = this.values[literal >> 1];
    return (value === X ? X : value ^ (literal & 1)) as Bit;
  }

  untilStill(): void {
    while (this.disturbed.size > 0) {
      const changes = [...this.disturbed].flatMap((register): Finding | [] => {
        const changeCount = this.changeCounts[nodeOf(register.current)];
        const value = changeCount === MOST_CHANGES - 1 ? X : this.valueOf(register.next);
        if (changeCount === MOST_CHANGES || value === this.valueOf(register.current)) return [];
        this.changeCounts[nodeOf(register.current)]++;
        return { register, value, cycles: 1 };
      });
      this.disturbed = new Set();
      this.apply(changes);
    }
  }

  /** Fixes registers for good. Says whether there were any. */
  learn(findings: Finding[]): boolean {
    for (const { register } of findings) this.changeCounts[nodeOf(register.current)] = MOST_CHANGES;
    this.apply(findings);
    return findings.length > 0;
  }

  /** Values pass through X on their way, so that no gate changes more than twice. */
  private apply(changes: Finding[]): void {
    this.cycles += changes.reduce((most, { cycles }) => Math.max(most, cycles), 0);
    for (const { register } of changes) this.spread(nodeOf(register.current), X);
    for (const { register, value } of changes) this.spread(nodeOf(register.current), value);
  }

  private spread(source: number, value: Bit): void {
    const { values, readers } = this;
    if (values[source] === value) return;
    values[source] = value;
    const pending = [source];
    while (pending.length > 0) {
      const node = pending.pop() as number;
      for (let at = readers.start[node]; at < readers.start[node + 1]; at++) {
        const reader = readers.items[at];
        if (reader < 0) this.disturbed.add(this.circuit.registers[~reader]);
        else if (values[reader] !== this.gateValue(reader)) {
          values[reader] = this.gateValue(reader);
          pending.push(reader);
        }
      }
    }
  }

  private gateValue(node: number): Bit {
    const { fanins } = this.circuit.graph;
    const a = this.valueOf(fanins[2 * node]);
    const b = this.valueOf(fanins[2 * node + 1]);
    return a === 0 || b === 0 ? 0 : a === 1 ? b : X;
  }
}

/** The unknown registers that hold a constant some cycles after any state that agrees with the known ones. */
function hiddenConstants(circuit: Circuit, run: TernaryRun): Finding[] {
  const unknown = circuit.registers.filter(({ current }) => run.valueOf(current) === X);
  if (unknown.length === 0) return [];
  const logic = new UnknownLogic(circuit.graph, run.values, unknown);
  const suspects = logic.constantInRandomRuns();
  const frames = new Aig();
  const prover = new Prover(frames);
  let state = unknown.map(() => frames.addVariable());
  for (let cycles = 1; suspects.length > 0 && cycles <= MOST_FRAMES && frames.nodeCount < MOST_GATES; cycles++) {
    state = logic.step(
      state,
      () => frames.addVariable(),
      (a, b) => frames.and(a, b),
      TRUE,
    );
    // Proofs are tried at doubling depths: what is constant after some cycles is so after more.
    if (cycles & (cycles - 1)) continue;
    const proved = suspects.filter(({ index, value }) => prover.isFalse(state[index] ^ value));
    if (proved.length > 0) return proved.map(({ index, value }) => ({ register: unknown[index], value, cycles }));
  }
  return [];
}

/** The part of a graph that three values leave unknown and that feeds some registers. */
class UnknownLogic {
  private readonly gates: number[] = [];
  private readonly freeVariables: number[] = [];
  private readonly scratch: Int32Array;

  constructor(
    private readonly graph: Aig,
    private readonly known: Uint8Array,
    private readonly registers: Register[],
  ) {
    const isRead = new Uint8Array(graph.nodeCount);
    for (const { next } of registers) isRead[nodeOf(next)] = 1;
    for (let node = graph.nodeCount - 1; node > 0; node--) {
      if (!isRead[node] || known[node] !== X) continue;
      (graph.isAnd(node) ? this.gates : this.freeVariables).push(node);
      isRead[graph.fanins[2 * node] >> 1] = isRead[graph.fanins[2 * node + 1] >> 1] = 1;
    }
    this.gates.reverse();
    this.scratch = new Int32Array(graph.nodeCount);
  }

  /** One cycle on words or literals, in both of which 0 is false and `^ one` inverts. */
  step(state: number[], fresh: () => number, and: (a: number, b: number) => number, one: number): number[] {
    const { known, scratch } = this;
    const { fanins } = this.graph;
    const valueOf = (literal: Literal): number =>
      (known[literal >> 1] === X ? scratch[literal >> 1] : known[literal >> 1] * one) ^ ((literal & 1) * one);
    for (const node of this.freeVariables) scratch[node] = fresh();
    this.registers.forEach(({ current }, index) => (scratch[nodeOf(current)] = state[index]));
    for (const node of this.gates) scratch[node] = and(valueOf(fanins[2 * node]), valueOf(fanins[2 * node + 1]));
    return this.registers.map(({ next }) => valueOf(next));
  }

  constantInRandomRuns(): { index: number; value: Bit }[] {
    const random = randomWords(1);
    let state = this.registers.map(random);
    for (let cycle = 0; cycle < MOST_FRAMES; cycle++) state = this.step(state, random, (a, b) => a & b, -1);
    return state.flatMap((word, index) => (word === 0 || word === -1 ? { index, value: word === FALSE ? 0 : 1 } : []));
  }
}
