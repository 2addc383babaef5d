// Finds a design's ports among the signals of a VCD.
import { InputError } from '../base/errors';
import { didYouMean } from '../base/near-names';
import { counted, listed } from '../base/words';
import type { Vcd, VcdSignal } from '../formats/vcd/model';
import { bitName, type Netlist, type Signal } from '../netlist/netlist';
import type { RecordedBit } from './recording';

export interface PortMatch {
  scope: string;
  /** For each signal that was asked for, each bit's record, where it has one. */
  bits: (RecordedBit | undefined)[][];
}

/** The signals of one scope. VHDL tools change the case of names, so that is tried second. */
class Scope {
  private readonly whole = new Map<string, VcdSignal>();
  private readonly bits = new Map<string, RecordedBit>();

  constructor(
    readonly name: string,
    readonly signals: VcdSignal[],
  ) {
    for (const spell of [(text: string) => text.toLowerCase(), String]) {
      for (const signal of signals) {
        this.whole.set(spell(signal.name), signal);
        const declared = { ...signal, nets: [] };
        if (signal.width > 1 && !signal.range) continue;
        for (let place = 0; place < signal.width; place++)
          this.bits.set(spell(bitName(declared, place)), { signal, place });
      }
    }
  }

  /** A vector of the same width is wired to the port left to right, whatever its indices. */
  find(port: Signal): (RecordedBit | undefined)[] {
    const signal = this.whole.get(port.name) ?? this.whole.get(port.name.toLowerCase());
    const isWired = signal?.width === port.nets.length && !signal.isJoined;
    return port.nets.map((_, place) => {
      const name = bitName(port, place);
      return isWired ? { signal, place } : (this.bits.get(name) ?? this.bits.get(name.toLowerCase()));
    });
  }
}

function scopesOf({ signals }: Vcd): Scope[] {
  const byName = new Map<string, VcdSignal[]>();
  for (const signal of signals.filter(({ kind }) => kind === 'bits')) {
    const name = signal.scope.join('.');
    if (!byName.get(name)?.push(signal)) byName.set(name, [signal]);
  }
  return Array.from(byName, ([name, members]) => new Scope(name, members));
}

/** Looks in the scope that has most of the signals, the outermost of equals, unless one is named. */
export function matchPorts(vcd: Vcd, file: string, netlist: Netlist, wanted: Signal[], scopeName?: string): PortMatch {
  const all = scopesOf(vcd);
  const scopes = all.filter(({ name }) => name === (scopeName ?? name));
  if (scopeName !== undefined && scopes.length === 0) {
    const names = all.map(({ name }) => name);
    throw new InputError(
      `There is no scope ${scopeName}.${didYouMean(scopeName, names) || ` There are ${listed(names)}.`}`,
      { file },
    );
  }
  const [best] = scopes
    .map((scope) => ({ scope, count: wanted.filter((port) => scope.find(port).some(Boolean)).length }))
    .sort((a, b) => b.count - a.count || a.scope.signals[0].scope.length - b.scope.signals[0].scope.length);
  const inputs = netlist.ports.filter(({ direction }) => direction === 'input');
  if (
    !best ||
    best.count < Math.min(2, wanted.length) ||
    (inputs.length > 0 && !inputs.some((port) => best.scope.find(port).some(Boolean)))
  ) {
    const names = listed(netlist.ports.map(({ name }) => name));
    throw new InputError(
      `This is no waveform of ${netlist.name}: its ${counted(vcd.signals.length, 'signal')} do not include the ports ${names}.`,
      { file },
    );
  }
  return { scope: best.scope.name, bits: wanted.map((port) => best.scope.find(port)) };
}
