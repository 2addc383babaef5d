// A function as people draw and read it: gates of any width, with as few inversions as De Morgan's laws allow.
import {
  combine,
  evaluate,
  type Expression,
  expressionLogic,
  printExpression,
  variable,
  variablesOf,
} from './expression';
import { smallFunctionLogic, toExpression, variableTable } from './truth-table';

export type GateTree = { isInverted: boolean } & (
  | { op: 'name'; name: string }
  /** The constant 0, or 1 if inverted. */
  | { op: 'zero' }
  | { op: 'and' | 'or' | 'xor'; inputs: GateTree[] }
  /** The selects, most significant first, spell the index of the input that is passed on. */
  | { op: 'mux'; selects: GateTree[]; inputs: GateTree[] }
);

type Mux = Extract<GateTree, { op: 'mux' }>;

const inverted = (tree: GateTree): GateTree => ({ ...tree, isInverted: !tree.isInverted });

/** The same function with its inversion moved through an and or an or. */
function dual(tree: GateTree): GateTree {
  if (tree.op !== 'and' && tree.op !== 'or') return tree;
  return { op: tree.op === 'and' ? 'or' : 'and', inputs: tree.inputs.map(inverted), isInverted: !tree.isInverted };
}

function joined(op: 'and' | 'or', operands: GateTree[]): GateTree {
  const inputs = operands.flatMap((operand) => {
    const plain = operand.isInverted ? dual(operand) : operand;
    return plain.op === op && !plain.isInverted ? plain.inputs : operand;
  });
  return { op, inputs, isInverted: false };
}

function parity(operands: GateTree[]): GateTree {
  const inputs = operands.flatMap((operand) =>
    operand.op === 'xor' ? operand.inputs : { ...operand, isInverted: false },
  );
  return { op: 'xor', inputs, isInverted: operands[0].isInverted !== operands[1].isInverted };
}

function selected(select: GateTree, whenOne: GateTree, whenZero: GateTree): GateTree {
  if (select.isInverted) return selected(inverted(select), whenZero, whenOne);
  if (whenOne.isInverted && whenZero.isInverted)
    return inverted(selected(select, inverted(whenOne), inverted(whenZero)));
  const isPlainMux = (tree: GateTree): tree is Mux => tree.op === 'mux' && !tree.isInverted;
  if (isPlainMux(whenOne) && isPlainMux(whenZero)) {
    if (JSON.stringify(whenOne.selects) === JSON.stringify(whenZero.selects)) {
      return { ...whenOne, selects: [select, ...whenOne.selects], inputs: [...whenZero.inputs, ...whenOne.inputs] };
    }
  }
  return { op: 'mux', selects: [select], inputs: [whenZero, whenOne], isInverted: false };
}

function flatten(expression: Expression): GateTree {
  return evaluate<GateTree>(
    expression,
    {
      constant: (value) => ({ op: 'zero', isInverted: value }),
      not: inverted,
      and: (a, b) => joined('and', [a, b]),
      or: (a, b) => joined('or', [a, b]),
      xor: (a, b) => parity([a, b]),
      mux: selected,
    },
    (name) => ({ op: 'name', name, isInverted: false }),
  );
}

// An inversion at a gate's output counts a little less than one at a pin: people know a nand at sight.
const cost = ({ op, isInverted }: GateTree): number => (isInverted ? (op === 'name' ? 10 : 9) : 0);

const inversionsOf = (tree: GateTree): number =>
  ('inputs' in tree ? tree.inputs : []).reduce((sum, input) => sum + inversionsOf(input), cost(tree));

/** The best form of a tree, and of its opposite. */
function fewestInversions(tree: GateTree): GateTree[] {
  if (!('inputs' in tree)) return [tree, inverted(tree)];
  const choices = tree.inputs.map(fewestInversions);
  return [tree, inverted(tree)].map((form) => {
    const kept = { ...form, inputs: choices.map(([same]) => same) };
    if (form.op === 'xor') return kept;
    const moved = { ...(form.op === 'mux' ? inverted(form) : dual(form)), inputs: choices.map(([, other]) => other) };
    return inversionsOf(moved) < inversionsOf(kept) ? moved : kept;
  });
}

export const toGateTree = (expression: Expression): GateTree => fewestInversions(flatten(expression))[0];

/** The names at the leaves, top to bottom, with repeats. */
export function leavesOf(tree: GateTree): string[] {
  if (tree.op === 'name') return [tree.name];
  if (tree.op === 'zero') return [];
  return [...tree.inputs, ...(tree.op === 'mux' ? tree.selects : [])].flatMap(leavesOf);
}

/**
 * A cell's function in its plainest form, whether the library wrote it as gates or as a sum of products.
 * A form that is nearly as plain is kept as written, so that a nand2b still looks like a nand.
 */
export function plainestGateTree(expression: Expression): GateTree {
  const written = flatten(expression);
  const names = variablesOf(expression);
  if (leavesOf(written).length === names.length) {
    const tidied = toGateTree(expression);
    return inversionsOf(written) - inversionsOf(tidied) > 10 ? tidied : written;
  }
  const table = evaluate(expression, smallFunctionLogic, (name) => variableTable(names.indexOf(name)));
  const factored = table && toGateTree(toExpression(table, (id) => names[id]));
  return factored && leavesOf(factored).length <= names.length ? factored : written;
}

function fromGateTree(tree: GateTree): Expression {
  if (tree.op === 'zero') return expressionLogic.constant(tree.isInverted);
  if (tree.isInverted) return expressionLogic.not(fromGateTree(inverted(tree)));
  if (tree.op === 'name') return variable(tree.name);
  if (tree.op !== 'mux') return combine(tree.op, tree.inputs.map(fromGateTree));
  const [select, ...selects] = tree.selects;
  const half = (inputs: GateTree[]): Expression =>
    fromGateTree(selects.length ? { ...tree, selects, inputs } : inputs[0]);
  const middle = tree.inputs.length / 2;
  return expressionLogic.mux(fromGateTree(select), half(tree.inputs.slice(middle)), half(tree.inputs.slice(0, middle)));
}

/** As a goal would spell it, such as `!((A1 & A2) | B1)`. */
export const describeGates = (tree: GateTree): string => printExpression(fromGateTree(tree), undefined, '!');
