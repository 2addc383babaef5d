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
