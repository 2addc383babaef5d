// Functions of a few variables, held by their values and so the same however they were spelled. A table is turned
// back into a formula by pulling out pairs of variables that act only together, which recovers the and-or shape
// of a standard cell from any sum of products. The result is short, though not always the shortest.
import { type Expression, expressionLogic, variable } from './expression';
import type { Logic } from './logic';

export interface TruthTable {
  /** Ascending. The function depends on each. */
  variables: number[];
  /** Bit k of a row's index is the value of `variables[k]`. */
  rows: Uint8Array;
}

/** Undefined stands for any function of too many variables. */
export type SmallFunction = TruthTable | undefined;

const MOST_VARIABLES = 8;
const NEVER: TruthTable = { variables: [], rows: Uint8Array.of(0) };
const ALWAYS: TruthTable = { variables: [], rows: Uint8Array.of(1) };

export const variableTable = (id: number): TruthTable => ({ variables: [id], rows: Uint8Array.of(0, 1) });

export const smallFunctionLogic: Logic<SmallFunction> = {
  constant: (value) => (value ? ALWAYS : NEVER),
  not(a) {
    if (a === NEVER || a === ALWAYS) return this.constant(a === NEVER);
    return a && { variables: a.variables, rows: a.rows.map((value) => value ^ 1) };
  },
  and(a, b) {
    if (a === NEVER || b === ALWAYS) return a;
    if (b === NEVER || a === ALWAYS) return b;
    return combine(a, b, (x, y) => x & y);
  },
  or(a, b) {
    return this.not(this.and(this.not(a), this.not(b)));
  },
  xor: (a, b) => combine(a, b, (x, y) => x ^ y),
  mux(select, whenOne, whenZero) {
    return this.or(this.and(select, whenOne), this.and(this.not(select), whenZero));
  },
};

function combine(a: SmallFunction, b: SmallFunction, operate: (x: number, y: number) => number): SmallFunction {
  if (!a || !b) return undefined;
  const variables = [...a.variables, ...b.variables.filter((id) => !a.variables.includes(id))].sort((x, y) => x - y);
  if (variables.length > MOST_VARIABLES) return undefined;
  const other = widened(b, variables);
  return trimmed({ variables, rows: widened(a, variables).map((value, row) => operate(value, other[row])) });
}

/** The table's rows over more variables than it needs. */
function widened(table: TruthTable, variables: number[]): Uint8Array {
  const ownRows = new Uint8Array(1 << variables.length);
  variables.forEach((id, place) => {
    const ownPlace = table.variables.indexOf(id);
    const bit = ownPlace < 0 ? 0 : 1 << ownPlace;
    for (let row = 0; row < 1 << place; row++) ownRows[row + (1 << place)] = ownRows[row] | bit;
  });
  return ownRows.map((row) => table.rows[row]);
}

function fixed({ variables, rows }: TruthTable, place: number, value: number): TruthTable {
  return {
    variables: variables.filter((_, other) => other !== place),
    rows: rows.filter((_, row) => ((row >> place) & 1) === value),
  };
}

/** Drops the variables that make no difference. */
export function trimmed(table: TruthTable): TruthTable {
  let result = table;
  for (let place = table.variables.length - 1; place >= 0; place--) {
    const { rows } = result;
    if (rows.every((value, row) => value === rows[row ^ (1 << place)])) result = fixed(result, place, 0);
  }
  if (result.variables.length > 0) return result;
  return result.rows[0] ? ALWAYS : NEVER;
}

const { and, or, xor, not, mux, constant } = expressionLogic;

export function toExpression(table: TruthTable, nameOf: (id: number) => string): Expression {
  return factor(table, new Map(table.variables.map((id) => [id, variable(nameOf(id))])));
}

function factor(table: TruthTable, terms: Map<number, Expression>): Expression {
  const { variables, rows } = table;
  const termAt = (place: number): Expression => terms.get(variables[place]) as Expression;
  if (variables.length === 0) return constant(rows[0] === 1);
  if (variables.length === 1) return rows[1] ? termAt(0) : not(termAt(0));
  for (let high = 1; high < variables.length; high++) {
    for (let low = 0; low < high; low++) {
      const pair = mergePair(table, low, high, termAt(low), termAt(high));
      if (pair) return factor(pair.table, new Map(terms).set(variables[low], pair.term));
    }
  }
  const splits = variables.map((_, place) => [0, 1].map((value) => trimmed(fixed(table, place, value))));
  const sizes = splits.map(([whenZero, whenOne]) => whenZero.variables.length + whenOne.variables.length);
  const best = sizes.indexOf(Math.min(...sizes));
  return choose(termAt(best), splits[best], terms);
}

function choose(select: Expression, [whenZero, whenOne]: TruthTable[], terms: Map<number, Expression>): Expression {
  const [zero, one] = [factor(whenZero, terms), factor(whenOne, terms)];
  if (zero.op === 'const') return zero.value ? or(not(select), one) : and(select, one);
  if (one.op === 'const') return one.value ? or(select, zero) : and(not(select), zero);
  const areOpposite =
    whenZero.variables.join() === whenOne.variables.join() &&
    whenZero.rows.every((value, row) => value !== whenOne.rows[row]);
  return areOpposite ? xor(select, zero) : mux(select, one, zero);
}

/** If the function sees two variables only through one gate: that gate, and the table with it in place of the lower. */
function mergePair(
  table: TruthTable,
  low: number,
  high: number,
  a: Expression,
  b: Expression,
): { term: Expression; table: TruthTable } | undefined {
  const { rows } = table;
  const mask = (1 << low) | (1 << high);
  const corners = [0, 1 << low, 1 << high, mask];
  const alike = (first: number, second: number): boolean =>
    rows.every((_, row) => (row & mask) !== 0 || rows[row | corners[first]] === rows[row | corners[second]]);
  const merged = (term: Expression, whenFalse: number, whenTrue: number): { term: Expression; table: TruthTable } => {
    const moved = rows.map((_, row) => rows[(row & ~mask) | corners[(row >> low) & 1 ? whenTrue : whenFalse]]);
    return { term, table: fixed({ variables: table.variables, rows: moved }, high, 0) };
  };
  if (alike(0, 3) && alike(1, 2)) return merged(xor(a, b), 0, 1);
  for (let odd = 0; odd < 4; odd++) {
    if (!alike(odd ^ 1, odd ^ 2) || !alike(odd ^ 1, odd ^ 3)) continue;
    return merged(and(odd & 1 ? a : not(a), odd & 2 ? b : not(b)), odd ^ 1, odd);
  }
  return undefined;
}
