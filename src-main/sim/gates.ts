// The combinational half of a run. Each gate keeps the number of the table entry that its inputs pick, so a change
// is one addition for each reader and an evaluation is one lookup. Only gates whose inputs changed are evaluated.
import { type Bit, X } from '../cells/logic';
import type { Program, Slot } from './program';
import { NOT_YET_KNOWN } from './truth-tables';

export class Gates {
  /** By slot: its `Bit`, and the round in which that last changed. */
  readonly values: Uint8Array;
  readonly changeRounds: Int32Array;
  /** A bit for each node that has a changed input: gates, and after them storage cells and domains. */
  readonly disturbed: Int32Array;
  readonly isForced: Uint8Array;
  round = 0;
  changeCount = 0;
  private readonly entries: Int32Array;

  constructor(private readonly program: Program) {
    const { slotCount, firstReactor, storage, domains } = program;
    const nodeCount = firstReactor + storage.length + domains.length;
    this.values = new Uint8Array(slotCount).fill(X);
    this.changeRounds = new Int32Array(slotCount);
    this.isForced = new Uint8Array(slotCount);
    this.disturbed = new Int32Array(Math.ceil(nodeCount / 32));
    this.entries = new Int32Array(nodeCount);
    this.entries.set(program.unknownEntries);
    this.disturbAll(0, program.gateOutputs.length);
  }

  /** Nodes `from` up to `to`. */
  disturbAll(from: number, to: number): void {
    for (let node = from; node < to; node++) this.disturbed[node >> 5] |= 1 << node;
  }

  set(slot: Slot, value: Bit): void {
    const { values, entries, disturbed } = this;
    const difference = value - values[slot];
    if (difference === 0 || this.isForced[slot] === 1) return;
    values[slot] = value;
    this.changeRounds[slot] = this.round;
    this.changeCount++;
    const { start, items } = this.program.readers;
    for (let at = start[slot], end = start[slot + 1]; at < end; at++) {
      const reader = items[at];
      const node = reader >> 4;
      entries[node] += difference << (reader & 15);
      disturbed[node >> 5] |= 1 << node;
    }
  }

  settle(): void {
    const { values, entries, disturbed } = this;
    const { gateOutputs, tables, firstReactor } = this.program;
    const results = tables.entries;
    for (let word = 0; word < firstReactor >> 5; word++) {
      for (let bits = disturbed[word]; bits !== 0; bits = disturbed[word]) {
        disturbed[word] = bits & (bits - 1);
        const gate = (word << 5) | (31 - Math.clz32(bits & -bits));
        const result = results[entries[gate]] as Bit | typeof NOT_YET_KNOWN;
        const output = gateOutputs[gate];
        if (result !== values[output]) this.set(output, result === NOT_YET_KNOWN ? tables.fill(entries[gate]) : result);
      }
    }
  }
}
