// One module of a Yosys JSON file, with cell functions spelled out in Yosys's one-bit cells.
import { UniqueNames } from '../../base/unique-names';
import { type CellType, pinNames, STATE, type Storage } from '../../cells/cell-type';
import { evaluate, type Expression, expressionLogic } from '../../cells/expression';
import { type Bit, type Logic, X } from '../../cells/logic';
import type { Port, Signal } from '../../netlist/netlist';
import { yosysGates } from './gates';

/** A wire's number, from 2 up, or a constant. */
export type JsonBit = number | '0' | '1' | 'x';

export type Part = string | Buffer;

const CHUNK_LENGTH = 1 << 16;

/** The lines of one JSON object, kept as bytes: a large design has more than a string can hold. */
class Section {
  private readonly chunks: Buffer[] = [];
  private text = '';
  private separator = '';

  add(name: string, item: object): void {
    this.text += `${this.separator}\n        ${JSON.stringify(name)}: ${JSON.stringify(item)}`;
    this.separator = ',';
    if (this.text.length < CHUNK_LENGTH) return;
    this.chunks.push(Buffer.from(this.text));
    this.text = '';
  }

  parts(): Part[] {
    return [...this.chunks, this.text];
  }
}

export class ModuleWriter {
  private readonly sections = { ports: new Section(), cells: new Section(), netnames: new Section() };
  /** Cells and wires share their names in Yosys. */
  private readonly names = new UniqueNames();

  constructor(private nextBit: number) {}

  addSignal(
    { name, range }: Omit<Signal, 'nets'>,
    leftToRight: JsonBit[],
    direction?: Port['direction'] | 'inout',
  ): void {
    const offset = range && Math.min(range.left, range.right);
    const shape = {
      bits: [...leftToRight].reverse(),
      offset: offset || undefined,
      upto: range && range.left < range.right ? 1 : undefined,
    };
    const own = this.takeName(name);
    if (direction) this.sections.ports.add(own, { direction, ...shape });
    this.sections.netnames.add(own, { hide_name: Number(own.startsWith('$')), ...shape, attributes: {} });
  }

  /** `bits` is in the type's pin order, with holes for open pins. */
  addInstance(name: string, type: CellType, bits: (JsonBit | undefined)[], initial: Bit = X): void {
    const pins = pinNames(type).flatMap((pin, index) => (bits[index] === undefined ? [] : { pin, index }));
    const own = this.takeName(name);
    this.sections.cells.add(own, {
      hide_name: Number(own.startsWith('$')),
      type: type.name,
      parameters: {},
      attributes: {},
      port_directions: Object.fromEntries(
        pins.map(({ pin, index }) => [pin, index < type.inputs.length ? 'input' : 'output']),
      ),
      connections: Object.fromEntries(pins.map(({ pin, index }) => [pin, [bits[index]]])),
    });
    if (initial === X) return;
    this.sections.netnames.add(this.takeName(`$init$${name}`), {
      hide_name: 1,
      bits: bits.slice(-1),
      attributes: { init: String(initial) },
    });
  }

  /** The same cell as gates. Its flop or latch, or else its last gate, gets its name. */
  addGates(name: string, type: CellType, bits: (JsonBit | undefined)[], initial: Bit = X): void {
    const outputBit = (index: number): JsonBit => bits[type.inputs.length + index] ?? this.nextBit++;
    const stateOutput = type.outputs.findIndex(
      (output) => !output.enable && output.function.op === 'var' && output.function.name === STATE,
    );
    const state = stateOutput < 0 ? this.nextBit++ : outputBit(stateOutput);
    const pins = new Map(type.inputs.map((pin, index) => [pin, bits[index] as JsonBit])).set(STATE, state);
    const gates = this.gateLogic(`$${name}`);
    const bitOf = (tree: Expression): JsonBit => evaluate(tree, gates, (pin) => pins.get(pin) as JsonBit);
    if (type.storage) {
      const { kind, inputs } = storageCell(type.storage);
      const cell = gate(kind);
      this.addInstance(name, cell, [...cell.inputs.map((pin) => bitOf(inputs[pin] as Expression)), state], initial);
    }
    type.outputs.forEach(({ function: tree, enable }, index) => {
      if (index === stateOutput) return;
      const [kind, ...inputs] = enable ? (['TBUF', tree, enable] as const) : lastGate(tree);
      this.addInstance(name, gate(kind), [...inputs.map(bitOf), outputBit(index)]);
    });
  }

  toJson(attribute: string): Part[] {
    const sections = Object.entries(this.sections).flatMap(([key, section]) => [
      `,\n      "${key}": {`,
      ...section.parts(),
      '\n      }',
    ]);
    return [`{\n      "attributes": { "${attribute}": 1 }`, ...sections, '\n    }'];
  }

  private gateLogic(name: string): Logic<JsonBit> {
    const add = (kind: string, ...inputs: JsonBit[]): JsonBit => {
      const output = this.nextBit++;
      this.addInstance(name, gate(kind), [...inputs, output]);
      return output;
    };
    return {
      constant: (value) => (value ? '1' : '0'),
      not: (a) => add('NOT', a),
      and: (a, b) => add('AND', a, b),
      or: (a, b) => add('OR', a, b),
      xor: (a, b) => add('XOR', a, b),
      mux: (select, whenOne, whenZero) => add('MUX', whenZero, whenOne, select),
    };
  }

  /** Yosys allows no blank or control character in a name. */
  private takeName(name: string): string {
    return this.names.take(name.replace(/[\s\p{Cc}]/gu, '_'));
  }
}

const gate = (kind: string): CellType => yosysGates.find(`$_${kind}_`) as CellType;

const INVERTED_GATES: Record<string, string> = { and: 'NAND', or: 'NOR', xor: 'XNOR' };

/** The kind and inputs of the gate at the root of a tree. */
function lastGate(tree: Expression): [kind: string, ...inputs: Expression[]] {
  if (tree.op === 'const' || tree.op === 'var') return ['BUF', tree];
  if (tree.op === 'mux') return ['MUX', tree.whenZero, tree.whenOne, tree.select];
  if (tree.op !== 'not') return [tree.op.toUpperCase(), tree.a, tree.b];
  return 'b' in tree.a ? [INVERTED_GATES[tree.a.op], tree.a.a, tree.a.b] : ['NOT', tree.a];
}

function storageCell({ kind, clock, data, clear, preset, whenBoth }: Storage): {
  kind: string;
  inputs: Record<string, Expression | undefined>;
} {
  const { and, not } = expressionLogic;
  // In Yosys, clear wins over set.
  const reset = clear && preset && whenBoth === 1 ? and(clear, not(preset)) : (clear ?? preset);
  const set = clear && preset;
  const polarity = (tree?: Expression): string => (!tree ? '' : tree.op === 'not' ? 'N' : 'P');
  const bare = (tree?: Expression): Expression | undefined => (tree?.op === 'not' ? tree.a : tree);
  const value = reset && !set ? Number(!clear) : '';
  return {
    kind: `${kind === 'flop' ? 'DFF' : 'DLATCH'}${set ? 'SR' : ''}_${[clock, set, reset].map(polarity).join('')}${value}`,
    inputs: { C: bare(clock), E: bare(clock), D: data, S: bare(set), R: bare(reset) },
  };
}
