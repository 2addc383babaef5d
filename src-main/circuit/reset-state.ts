// What reset leaves in the flops and latches. One cycle under reset is encoded and then run on three values, with
// the free inputs unknown, until the state stops changing.
import { type Adjacency, groupPairs } from '../base/graph';
import { type Bit, X } from '../cells/logic';
import type { CellId, Netlist } from '../netlist/netlist';
import { cellsOfType, storageOf } from '../netlist/storage';
import { type Literal, nodeOf } from './aig';
import type { Circuit, Clocking, Register } from './circuit';
import { encodeCycle, type EncodedCycle } from './encode-cycle';
import { type Finding, hiddenConstants } from './hidden-constants';

/** A register that has changed this often under reset is taken never to settle. */
const MOST_CHANGES = 1024;

export interface ResetState {
  /** By cell: the `Bit` that it holds in cycle 0. */
  values: Uint8Array;
  /** Reset brings this state about if it is held for this many cycles or more. */
  cycles: number;
}

const remembered = new WeakMap<Netlist, Map<string, HeldReset>>();

/** A declared initial value counts wherever reset leaves a cell unknown. */
export function resetState(netlist: Netlist, clocking: Clocking): ResetState {
  const declared = netlist.cellInitial;
  if (!clocking.reset) return { values: declared, cycles: 0 };
  const hasDeclared = declared.includes(0) || declared.includes(1);
  const held = holdReset(netlist, clocking, cellsOfType(netlist, storageOf), hasDeclared ? declared : undefined);
  held.findHiddenConstants();
  const values = declared.slice();
  held.cells.forEach((cell, index) => {
    if (held.valueAt(index) !== X) values[cell] = held.valueAt(index);
  });
  return { values, cycles: held.cycles };
}

/** Where holding the reset leads from the declared state, or else from any. No other storage may feed `cells`. */
export function holdReset(netlist: Netlist, clocking: Clocking, cells: CellId[], declared?: Uint8Array): HeldReset {
  const known = remembered.get(netlist) ?? new Map<string, HeldReset>();
  remembered.set(netlist, known);
  const key = JSON.stringify([
    clocking.clock,
    clocking.reset?.net,
    clocking.reset?.activeLevel,
    cells.length,
    !declared,
  ]);
  if (!known.has(key)) {
    const initial = declared ?? new Uint8Array(netlist.cellNames.length).fill(X);
    known.set(
      key,
      new HeldReset(cells, encodeCycle(netlist, clocking, { cells, initial, roots: [], isInReset: true })),
    );
  }
  return known.get(key) as HeldReset;
}

/** Its methods take a place in `cells`. */
export class HeldReset {
  private readonly run: TernaryRun;
  private isThorough = false;

  constructor(
    readonly cells: CellId[],
    private readonly encoded: EncodedCycle,
  ) {
    this.run = new TernaryRun(encoded.circuit);
    this.run.untilStill();
  }

  get cycles(): number {
    return Math.max(1, this.run.cycles);
  }

  valueAt(index: number): Bit {
    return this.run.valueOf(this.encoded.circuit.registers[index].current);
  }

  isSetOrCleared(index: number): boolean {
    return this.run.valueOf(this.encoded.overrides[index]) === 1;
  }

  findHiddenConstants(): void {
    const { run, encoded } = this;
    while (!this.isThorough && run.learn(hiddenConstants(encoded.circuit, run.values))) run.untilStill();
    this.isThorough = true;
  }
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
