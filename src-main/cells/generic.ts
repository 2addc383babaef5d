// Cell types for designs that name no library. Asking twice for the same thing gives the same object.
import type { CellType } from './cell-type';
import { defineCell } from './define';
import { combine, type Expression, expressionLogic, variable } from './expression';

export type GateKind = 'and' | 'nand' | 'or' | 'nor' | 'xor' | 'xnor' | 'buf' | 'not';

const OPERATORS = {
  and: 'and',
  nand: 'and',
  or: 'or',
  nor: 'or',
  xor: 'xor',
  xnor: 'xor',
  buf: 'and',
  not: 'and',
} as const;
const INVERTING = ['nand', 'nor', 'xnor', 'not'];

const types = new Map<string, CellType>();

function remembered(name: string, make: () => CellType): CellType {
  if (!types.has(name)) types.set(name, make());
  return types.get(name) as CellType;
}

/** The type that `definition` gives, in the notation of define.ts. The name must say all that is in it. */
export const definedType = (name: string, definition: string): CellType =>
  remembered(name, () => defineCell(name, definition));

/** A, B, C and so on, or I0, I1, I2 where letters would run into Y. */
export const inputNames = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => (count <= 16 ? String.fromCharCode(65 + index) : `I${index}`));

/** A cell with one output, Y. */
export const functionType = (name: string, inputs: string[], tree: Expression): CellType => ({
  name,
  inputs,
  outputs: [{ name: 'Y', function: tree }],
});

/** Pins: the inputs, then Y. */
export function gateType(kind: GateKind, inputCount = 1): CellType {
  const isInverting = INVERTING.includes(kind);
  const name = inputCount > 1 ? `${kind}${inputCount}` : isInverting ? 'inv' : 'buffer';
  return remembered(name, () => {
    const inputs = inputNames(inputCount);
    const tree = combine(OPERATORS[kind], inputs.map(variable));
    return functionType(name, inputs, isInverting ? expressionLogic.not(tree) : tree);
  });
}

/** Pins: A (when S is 0), B (when S is 1), S, Y. */
export const muxType = (): CellType => definedType('mux2', 'Y = S ? B : A');

/** Pins: A, EN, Y. */
export const threeStateType = (isInverting: boolean, activeLevel: 0 | 1): CellType =>
  definedType(
    `${isInverting ? 'tinv' : 'tbuf'}${activeLevel ? '' : '_n'}`,
    `Y = ${isInverting ? '!' : ''}A; drive = ${activeLevel ? '' : '!'}EN`,
  );

/** Each control is given by the level at which it acts, and left out if the cell lacks it. */
export interface StorageOptions {
  kind: 'flop' | 'latch';
  /** 1, the default, is a rising edge or a latch that is open while its gate is high. */
  clock?: 0 | 1;
  enable?: 0 | 1;
  clear?: 0 | 1;
  preset?: 0 | 1;
  /** The stored bit while both `clear` and `preset` act. 0 if left out. */
  whenBoth?: 0 | 1;
}

/** Pins: CLK, D, then those of EN, CLR and SET that it has, then Q. */
export function storageType({ kind, clock = 1, enable, clear, preset, whenBoth = 0 }: StorageOptions): CellType {
  const active = (pin: string, level: 0 | 1): string => (level ? pin : `!${pin}`);
  const inputs = ['CLK', 'D'];
  const clauses = ['Q = state', `${kind === 'flop' ? 'clock' : 'open'} = ${active('CLK', clock)}`, 'data = D'];
  let name = `${kind === 'flop' ? 'dff' : 'latch'}${clock ? '' : 'n'}`;
  const addControl = (pin: string, level: 0 | 1 | undefined, clause: (condition: string) => string): void => {
    if (level === undefined) return;
    inputs.push(pin);
    clauses.push(clause(active(pin, level)));
    name += `_${pin.toLowerCase()}${level ? '' : 'n'}`;
  };
  addControl('EN', enable, (condition) => `data = ${condition} ? D : state`);
  addControl('CLR', clear, (condition) => `clear = ${condition}`);
  addControl('SET', preset, (condition) => `preset = ${condition}`);
  if (clear !== undefined && preset !== undefined) {
    clauses.push(`both = ${whenBoth}`);
    if (whenBoth) name += '_setwins';
  }
  return definedType(name, [...clauses, `inputs = ${inputs.join(' ')}`].join(';'));
}
