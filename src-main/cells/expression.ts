import type { Logic } from './logic';

/** A cell's function. A `var` names an input pin, or the stored state. */
export type Expression =
  | { op: 'const'; value: boolean }
  | { op: 'var'; name: string }
  | { op: 'not'; a: Expression }
  | { op: 'and' | 'or' | 'xor'; a: Expression; b: Expression }
  | { op: 'mux'; select: Expression; whenOne: Expression; whenZero: Expression };

export const variable = (name: string): Expression => ({ op: 'var', name });

export const expressionLogic: Logic<Expression> = {
  constant: (value) => ({ op: 'const', value }),
  not: (a) => (a.op === 'not' ? a.a : { op: 'not', a }),
  and: (a, b) => ({ op: 'and', a, b }),
  or: (a, b) => ({ op: 'or', a, b }),
  xor: (a, b) => ({ op: 'xor', a, b }),
  mux: (select, whenOne, whenZero) => ({ op: 'mux', select, whenOne, whenZero }),
};

export function evaluate<Value>(tree: Expression, logic: Logic<Value>, valueOf: (name: string) => Value): Value {
  switch (tree.op) {
    case 'const':
      return logic.constant(tree.value);
    case 'var':
      return valueOf(tree.name);
    case 'not':
      return logic.not(evaluate(tree.a, logic, valueOf));
    case 'mux':
      return logic.mux(
        evaluate(tree.select, logic, valueOf),
        evaluate(tree.whenOne, logic, valueOf),
        evaluate(tree.whenZero, logic, valueOf),
      );
    default:
      return logic[tree.op](evaluate(tree.a, logic, valueOf), evaluate(tree.b, logic, valueOf));
  }
}

const ignore = (): void => undefined;
const noLogic: Logic<void> = { constant: ignore, not: ignore, and: ignore, or: ignore, xor: ignore, mux: ignore };

export function variablesOf(tree: Expression): string[] {
  const names = new Set<string>();
  evaluate(tree, noLogic, (name) => void names.add(name));
  return [...names];
}

/** Joins the operands as a balanced tree, so that a wide gate is not a deep one. */
export function combine(op: 'and' | 'or' | 'xor', operands: Expression[]): Expression {
  if (operands.length < 2) return operands[0] ?? { op: 'const', value: op === 'and' };
  const half = Math.ceil(operands.length / 2);
  return { op, a: combine(op, operands.slice(0, half)), b: combine(op, operands.slice(half)) };
}

const SYMBOLS = { and: '&', or: '|', xor: '^' };

/** The tree in Verilog's syntax, such as `~((A1 & A2) | B1)`. */
export function printExpression(
  tree: Expression,
  nameOf = (name: string): string => name.trim(),
  notSign = '~',
): string {
  const operand = (child: Expression): string => {
    const isBare = child.op === 'const' || child.op === 'var' || child.op === 'not';
    const continuesChain = child.op === tree.op && child.op !== 'mux';
    return isBare || continuesChain
      ? printExpression(child, nameOf, notSign)
      : `(${printExpression(child, nameOf, notSign)})`;
  };
  switch (tree.op) {
    case 'const':
      return tree.value ? "1'b1" : "1'b0";
    case 'var':
      return nameOf(tree.name);
    case 'not':
      return tree.a.op === 'not' ? printExpression(tree.a.a, nameOf, notSign) : `${notSign}${operand(tree.a)}`;
    case 'mux':
      return `${operand(tree.select)} ? ${operand(tree.whenOne)} : ${operand(tree.whenZero)}`;
    default:
      return `${operand(tree.a)} ${SYMBOLS[tree.op]} ${operand(tree.b)}`;
  }
}
