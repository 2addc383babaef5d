// Cell trees as lookup tables over 0, 1 and X, with two bits of an entry's number for each input. An entry is worked
// out from the tree when it is first needed, so a short run pays only for the few that it meets. An output is X only
// if the unknown inputs can really change it.
import { evaluate, type Expression, expressionLogic, variable, variablesOf } from '../cells/expression';
import { type Bit, type Logic, ternaryLogic, X } from '../cells/logic';
import { parseFunction } from '../cells/parse-function';

const MOST_INPUTS = 6;
const BLOCK = 16;
export const NOT_YET_KNOWN = 3;

/** Gates that compute a tree; the last gives its value. An operand is the place of a name, or `~n` for gate n. */
export type Plan = { table: number; operands: number[] }[];

/** The entry, counted from a table's start, for all inputs at X. */
export const unknownEntry = (inputCount: number): number => 0xaaa & ((1 << (2 * inputCount)) - 1);

interface Table {
  start: number;
  tree: Expression;
  inputs: string[];
}

/** A part of a tree that is still small enough for one table. */
interface Part {
  tree: Expression;
  inputs: string[];
}

export class TruthTables {
  /** All tables, end to end. A table is known by its start. Replaced when it grows. */
  entries = new Uint8Array(4096).fill(NOT_YET_KNOWN);
  private readonly tableOfBlock: Table[] = [];
  private readonly starts = new Map<string, number>();

  /** The table of a function in Liberty's syntax. Its inputs are in order of first mention. */
  named(text: string): number {
    if (!this.starts.has(text)) this.starts.set(text, this.tableOf(parseFunction(text)).start);
    return this.starts.get(text) as number;
  }

  plan(tree: Expression, names: string[]): Plan {
    const plan: Plan = [];
    const operands = new Map(names.map((name, place) => [name, place]));
    const addGate = (part: Expression): Part => {
      const { start, inputs } = this.tableOf(part);
      const result = ` gate ${plan.length}`;
      operands.set(result, ~plan.length);
      plan.push({ table: start, operands: inputs.map((name) => operands.get(name) as number) });
      return { tree: variable(result), inputs: [result] };
    };
    const leaf = (name: string): Part => ({ tree: variable(name), inputs: [name] });
    addGate(variablesOf(tree).length <= MOST_INPUTS ? tree : evaluate(tree, splitting(addGate), leaf).tree);
    return plan;
  }

  fill(entry: number): Bit {
    const { start, tree, inputs } = this.tableOfBlock[Math.floor(entry / BLOCK)];
    const valueAt = (place: number): Bit => (((entry - start) >> (2 * place)) & 3) as Bit;
    let value = evaluate(tree, ternaryLogic, (name) => valueAt(inputs.indexOf(name)));
    // Three values are exact on a tree that reads each input once. Otherwise try both values of an unknown input.
    const unknown = value === X ? inputs.findIndex((_, place) => valueAt(place) === X) : -1;
    if (unknown >= 0) {
      const whenZero = this.at(entry - (2 << (2 * unknown)));
      if (whenZero !== X && whenZero === this.at(entry - (1 << (2 * unknown)))) value = whenZero;
    }
    this.entries[entry] = value;
    return value;
  }

  startOf(entry: number): number {
    return this.tableOfBlock[Math.floor(entry / BLOCK)].start;
  }

  /** The entries, with none left to work out that a gate can ask for. */
  filled(): Uint8Array {
    for (const { start, inputs } of new Set(this.tableOfBlock)) {
      // No input is ever 3.
      for (let entry = 0; entry < 4 ** inputs.length; entry++)
        if ((entry & (entry >> 1) & 0x555) === 0) this.at(start + entry);
    }
    return this.entries;
  }

  at(entry: number): Bit {
    return this.entries[entry] === NOT_YET_KNOWN ? this.fill(entry) : (this.entries[entry] as Bit);
  }

  private tableOf(tree: Expression): Table {
    const inputs: string[] = [];
    const placeOf = (name: string): number => (inputs.includes(name) ? inputs.indexOf(name) : inputs.push(name) - 1);
    const key = evaluate(tree, spelling, (name) => `#${placeOf(name)}`);
    const table = { start: this.starts.get(key) ?? BLOCK * this.tableOfBlock.length, tree, inputs };
    if (this.starts.has(key)) return table;
    this.starts.set(key, table.start);
    for (let size = 0; size < 4 ** inputs.length; size += BLOCK) this.tableOfBlock.push(table);
    if (BLOCK * this.tableOfBlock.length > this.entries.length) {
      // No entry is worked out before the last table is added.
      this.entries = new Uint8Array(2 * this.entries.length).fill(NOT_YET_KNOWN);
    }
    return table;
  }
}

const spelling: Logic<string> = {
  constant: String,
  not: (a) => `!${a}`,
  and: (a, b) => `&${a}${b}`,
  or: (a, b) => `|${a}${b}`,
  xor: (a, b) => `^${a}${b}`,
  mux: (select, whenOne, whenZero) => `?${select}${whenOne}${whenZero}`,
};

/** Rebuilds a tree, making a gate of the widest operand wherever the inputs would be too many for one table. */
function splitting(addGate: (tree: Expression) => Part): Logic<Part> {
  const joined =
    (join: (...trees: Expression[]) => Expression) =>
    (...parts: Part[]): Part => {
      const inputs = (): string[] => [...new Set(parts.flatMap((part) => part.inputs))];
      while (inputs().length > MOST_INPUTS) {
        const widest = parts.reduce((a, b) => (b.inputs.length > a.inputs.length ? b : a));
        parts[parts.indexOf(widest)] = addGate(widest.tree);
      }
      return { tree: join(...parts.map((part) => part.tree)), inputs: inputs() };
    };
  return {
    constant: (value) => ({ tree: expressionLogic.constant(value), inputs: [] }),
    not: joined(expressionLogic.not),
    and: joined(expressionLogic.and),
    or: joined(expressionLogic.or),
    xor: joined(expressionLogic.xor),
    mux: joined(expressionLogic.mux),
  };
}
