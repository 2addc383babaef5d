// Finds pulses that settled logic hides. When two inputs of a gate change together, its output may pulse although it
// ends where it began. With every changed input taken as X, such an output comes out X (Eichelberger's method).
// Only the logic in front of clock, set and clear pins is looked at, since a pulse elsewhere leaves no trace.
import { itemsOf } from '../base/graph';
import { X } from '../cells/logic';
import type { Gates } from './gates';
import type { Program, Slot, StorageSlots } from './program';

interface ControlGate {
  table: number;
  inputs: Int32Array;
  output: Slot;
}

export class Glitches {
  /** In order: the gates with several inputs, and those after them.  */
  private readonly controlGates: ControlGate[] = [];
  private readonly mixers: ControlGate[];
  private readonly exposed: StorageSlots[];

  constructor(private readonly program: Program) {
    const { gateInputs, gateOutputs, slotCount, storage, tables, unknownEntries } = program;
    const isControl = new Uint8Array(slotCount);
    for (const { clock, clear, preset } of storage) isControl[clock] = isControl[clear] = isControl[preset] = 1;
    const cone: number[] = [];
    for (let gate = gateOutputs.length - 1; gate >= 0; gate--) {
      if (!isControl[gateOutputs[gate]]) continue;
      cone.push(gate);
      for (const input of itemsOf(gateInputs, gate)) isControl[input] = 1;
    }
    const isMixed = new Set<Slot>();
    for (const gate of cone.reverse()) {
      const inputs = itemsOf(gateInputs, gate);
      if (inputs.length < 2 && !isMixed.has(inputs[0])) continue;
      isMixed.add(gateOutputs[gate]);
      this.controlGates.push({ table: tables.startOf(unknownEntries[gate]), inputs, output: gateOutputs[gate] });
    }
    this.mixers = this.controlGates.filter(({ inputs }) => inputs.length > 1);
    this.exposed = storage.filter(
      ({ clock, clear, preset }) => isMixed.has(clock) || isMixed.has(clear) || isMixed.has(preset),
    );
  }

  get arePossible(): boolean {
    return this.mixers.length > 0;
  }

  /** The storage whose state a pulse in the present round would change. */
  victims({ values, changeRounds, round }: Gates): StorageSlots[] {
    const hasChanged = (slot: Slot): boolean => changeRounds[slot] === round;
    const hasRivals = ({ inputs }: ControlGate): boolean => {
      let count = 0;
      for (let place = 0; place < inputs.length; place++) if (hasChanged(inputs[place])) count++;
      return count > 1;
    };
    if (!this.mixers.some(hasRivals)) return [];
    const mayPulse = new Set<Slot>();
    for (const { table, inputs, output } of this.controlGates) {
      if (hasChanged(output) || values[output] === X) continue;
      const entry = inputs.reduce(
        (sum, slot, place) => sum + ((hasChanged(slot) || mayPulse.has(slot) ? X : values[slot]) << (2 * place)),
        table,
      );
      if (this.program.tables.at(entry) === X) mayPulse.add(output);
    }
    return this.exposed.filter(
      ({ isLatch, state, clock, data, clear, preset }) =>
        (mayPulse.has(clock) && values[data] !== values[state] && !(isLatch && values[clock] === 1)) ||
        (mayPulse.has(clear) && values[state] !== 0) ||
        (mayPulse.has(preset) && values[state] !== 1),
    );
  }
}
