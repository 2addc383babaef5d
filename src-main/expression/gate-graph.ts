// The gates of an expression, with constants folded. Gates that no result needs, such as the upper bits of a
// 32-bit sum, are made here but never leave: `schedule` picks only those that its results reach.
import type { Logic } from '../cells/logic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId, NO_NET } from '../netlist/netlist';

/** A net, FLOATING, or (below that) the output of a gate. */
export type Wire = number;

/** Verilog's z. Gates read it as x; a multiplexer passes it on. */
export const FLOATING = NO_NET;

interface Gate {
  op: 'not' | 'and' | 'or' | 'xor' | 'mux';
  inputs: Wire[];
}

/** Some wires of a graph, ready to be evaluated in any logic. */
export interface Schedule {
  nets: NetId[];
  evaluate<Value>(logic: Logic<Value>, valueOf: (net: NetId) => Value): Value[];
}

/** Turns a gate's index into its wire, and back. */
const flip = (value: number): number => FLOATING - 1 - value;

export class GateGraph implements Logic<Wire> {
  private readonly gates: Gate[] = [];
  private readonly threeState = new Map<Wire, { enable: Wire; data: Wire }>();

  get size(): number {
    return this.gates.length;
  }

  constant(value: boolean): Wire {
    return value ? NET_ONE : NET_ZERO;
  }

  not(a: Wire): Wire {
    if (a === NET_ZERO || a === NET_ONE) return this.constant(a === NET_ZERO);
    if (a === NET_UNKNOWN || a === FLOATING) return NET_UNKNOWN;
    return this.inputOfNot(a) ?? this.add('not', [a]);
  }

  inputOfNot(wire: Wire): Wire | undefined {
    const gate = wire < FLOATING ? this.gates[flip(wire)] : undefined;
    return gate?.op === 'not' ? this.driven(gate.inputs[0]) : undefined;
  }

  and(a: Wire, b: Wire): Wire {
    if (a === NET_ZERO || b === NET_ZERO) return NET_ZERO;
    if (a === NET_ONE || a === b) return this.driven(b);
    return b === NET_ONE ? this.driven(a) : this.add('and', [a, b]);
  }

  or(a: Wire, b: Wire): Wire {
    if (a === NET_ONE || b === NET_ONE) return NET_ONE;
    if (a === NET_ZERO || a === b) return this.driven(b);
    return b === NET_ZERO ? this.driven(a) : this.add('or', [a, b]);
  }

  xor(a: Wire, b: Wire): Wire {
    if (a === NET_UNKNOWN || b === NET_UNKNOWN) return NET_UNKNOWN;
    if (a === NET_ZERO || a === NET_ONE) return a === NET_ONE ? this.not(b) : this.driven(b);
    return b === NET_ZERO || b === NET_ONE ? this.xor(b, a) : this.add('xor', [a, b]);
  }

  mux(select: Wire, whenOne: Wire, whenZero: Wire): Wire {
    if (select === NET_ONE || whenOne === whenZero) return whenOne;
    if (select === NET_ZERO) return whenZero;
    if (this.canFloat(whenOne) || this.canFloat(whenZero)) return this.floatingMux(select, whenOne, whenZero);
    if (whenZero === NET_ZERO) return this.and(select, whenOne);
    if (whenOne === NET_ONE) return this.or(select, whenZero);
    if (whenOne === NET_ZERO && whenZero === NET_ONE) return this.not(select);
    return this.add('mux', [select, whenOne, whenZero]);
  }

  /** When a wire is driven, and with what. */
  drive(wire: Wire): { enable: Wire; data: Wire } {
    return this.threeState.get(wire) ?? { enable: this.constant(wire !== FLOATING), data: wire };
  }

  schedule(results: readonly Wire[]): Schedule {
    const needed = new Set(results);
    for (const wire of needed)
      if (wire < FLOATING) for (const input of this.gates[flip(wire)].inputs) needed.add(input);
    const asNet = (wire: Wire): Wire => (wire === FLOATING ? NET_UNKNOWN : wire);
    const wires = [...new Set([...needed].map(asNet))];
    const leaves = wires.filter((wire) => wire >= 0);
    const gateWires = wires.filter((wire) => wire < 0).sort((a, b) => b - a);
    const slots = new Map([...leaves, ...gateWires].map((wire, slot) => [wire, slot]));
    const slotOf = (wire: Wire): number => slots.get(asNet(wire)) as number;
    const steps = gateWires
      .map((wire) => this.gates[flip(wire)])
      .map(({ op, inputs }) => ({ op, inputs: inputs.map(slotOf) }));
    const resultSlots = results.map(slotOf);
    return {
      nets: leaves.filter((net) => net > NET_ONE),
      evaluate: (logic, valueOf) => {
        const values = leaves.map((net) => (net > NET_ONE ? valueOf(net) : logic.constant(net === NET_ONE)));
        for (const { op, inputs } of steps)
          values.push(logic[op](values[inputs[0]], values[inputs[1]], values[inputs[2]]));
        return resultSlots.map((slot) => values[slot]);
      },
    };
  }

  private canFloat(wire: Wire): boolean {
    return wire === FLOATING || this.threeState.has(wire);
  }

  /** The wire as a gate reads it: x wherever it floats. */
  driven(wire: Wire): Wire {
    if (wire === FLOATING) return NET_UNKNOWN;
    return this.threeState.has(wire) ? this.add('mux', this.gates[flip(wire)].inputs) : wire;
  }

  private floatingMux(select: Wire, whenOne: Wire, whenZero: Wire): Wire {
    const one = this.drive(whenOne);
    const zero = this.drive(whenZero);
    const enable = this.mux(select, one.enable, zero.enable);
    const data = this.mux(
      select,
      whenOne === FLOATING ? zero.data : one.data,
      whenZero === FLOATING ? one.data : zero.data,
    );
    const wire = this.add('mux', [enable, data, NET_UNKNOWN]);
    this.threeState.set(wire, { enable, data });
    return wire;
  }

  private add(op: Gate['op'], inputs: Wire[]): Wire {
    return flip(this.gates.push({ op, inputs }) - 1);
  }
}
