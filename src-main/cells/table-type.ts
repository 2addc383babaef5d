import type { CellType } from './cell-type';
import { evaluate, variable } from './expression';
import { functionType, type GateKind, gateType, inputNames, muxType } from './generic';
import { wordLogic } from './logic';
import { fromTruthTable } from './reshape';

/** Past this, a table is too long to be worth listing. */
export const MOST_TABLE_INPUTS = 8;

const GATES: GateKind[] = ['and', 'nand', 'or', 'nor', 'xor', 'xnor'];

const types = new Map<string, CellType>();

/** The plain gate with this truth table, or else a look-up table named by its bits. Bit i of a row is input i. */
export function tableType(inputCount: number, valueAt: (row: number) => boolean): CellType {
  const rows = Array.from({ length: 1 << inputCount }, (_, row) => valueAt(row));
  const bits = BigInt(`0b${rows.map(Number).reverse().join('')}`);
  const name = `lut${inputCount}_${bits.toString(16)}`;
  let type = types.get(name);
  if (type) return type;
  const candidates = [...GATES.map((kind) => gateType(kind, Math.max(1, inputCount))), muxType()];
  type = candidates.find((candidate) => candidate.inputs.length === inputCount && hasRows(candidate, rows));
  const inputs = inputNames(inputCount);
  type ??= functionType(
    name,
    inputs,
    fromTruthTable(inputs.map(variable), (row) => rows[row]),
  );
  types.set(name, type);
  return type;
}

function hasRows({ inputs, outputs }: CellType, rows: boolean[]): boolean {
  return rows.every(
    (value, row) =>
      evaluate(outputs[0].function, wordLogic, (pin) => ((row >> inputs.indexOf(pin)) & 1 ? -1 : 0)) ===
      (value ? -1 : 0),
  );
}
