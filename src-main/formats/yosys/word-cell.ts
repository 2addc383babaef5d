import { InputError, type SourcePosition } from '../../base/errors';
import type { Bit } from '../../cells/logic';
import { resize } from '../../expression/arithmetic';
import { NET_UNKNOWN, NET_ZERO } from '../../netlist/netlist';
import type { Instance, Wire } from '../modules/module';

/** A parameter or attribute as bits, lowest first. Yosys writes them as binary text or, in older files, as numbers. */
export function bitsOfConstant(value: unknown): Bit[] {
  const text = typeof value === 'number' ? (value >>> 0).toString(2) : typeof value === 'string' ? value.trim() : '';
  return [...text].reverse().map((digit) => (digit === '0' ? 0 : digit === '1' ? 1 : NET_UNKNOWN));
}

/** One of Yosys's cells that work on whole words, such as $add or $dff. */
export class WordCell {
  constructor(
    readonly instance: Instance,
    private readonly parameters: Record<string, unknown>,
  ) {}

  /** Lowest bit first. */
  port(name: string): Wire[] {
    return this.instance.connections.get(name) ?? this.fail(`has no connection for its pin ${name}`);
  }

  /** A port that must have this many bits. */
  exactPort(name: string, width: number): Wire[] {
    const wires = this.port(name);
    return wires.length === width ? wires : this.fail(`has ${wires.length} bits on its pin ${name}, not ${width}`);
  }

  bit(name: string): Wire {
    return this.exactPort(name, 1)[0];
  }

  /** A port cut or extended to a width. */
  operand(name: string, width: number, isSigned = this.flag(`${name}_SIGNED`)): Wire[] {
    const wires = this.port(name);
    return resize(wires, width, (isSigned && wires.at(-1)) || NET_ZERO);
  }

  constant(name: string): Bit[] {
    return bitsOfConstant(this.parameters[name]);
  }

  flag(name: string): boolean {
    return this.constant(name).includes(1);
  }

  position(): SourcePosition {
    return this.instance.position();
  }

  fail(fault: string): never {
    throw new InputError(`The ${this.instance.typeName} cell ${this.instance.name} ${fault}.`, this.position());
  }
}
