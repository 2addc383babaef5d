// Liberty files and look-up tables give a function as a flat sum of products or a list of bits. The gates that a
// person would see in it draw better, and are unknown less often, because they read each input fewer times.
import { evaluate, type Expression, expressionLogic, variablesOf } from './expression';
import { wordLogic } from './logic';
import { smallFunctionLogic, toExpression, trimmed, variableTable } from './truth-table';

const { constant, mux, not } = expressionLogic;

/** The same function, factored if that makes it smaller. */
export function reshaped(tree: Expression): Expression {
  const names = variablesOf(tree).sort();
  const size = sizeOf(tree);
  if (size === names.length) return tree;
  const table = evaluate(tree, smallFunctionLogic, (name) => variableTable(names.indexOf(name)));
  const factored = table && withFewInversions(toExpression(table, (id) => names[id]));
  return factored && sizeOf(factored) < size ? factored : tree;
}

/** Bit i of a row's number is the value of input i. */
export function fromTruthTable(inputs: Expression[], valueAt: (row: number) => boolean): Expression {
  const rows = Uint8Array.from({ length: 1 << inputs.length }, (_, row) => Number(valueAt(row)));
  const tree = toExpression(trimmed({ variables: inputs.map((_, id) => id), rows }), String);
  return withFewInversions(evaluate(tree, expressionLogic, (id) => inputs[Number(id)]));
}

function sizeOf(tree: Expression): number {
  let size = 0;
  evaluate(tree, wordLogic, () => size++);
  return size;
}

interface Form {
  tree: Expression;
  inversions: number;
}

/** Moves inversions by De Morgan's laws to the inputs or the output, whichever needs fewer. */
function withFewInversions(tree: Expression): Expression {
  const plain = pushedDown(tree, false);
  const inverted = pushedDown(tree, true);
  return inverted.inversions + 1 < plain.inversions ? not(inverted.tree) : plain.tree;
}

function pushedDown(tree: Expression, invert: boolean): Form {
  switch (tree.op) {
    case 'const':
      return { tree: constant(tree.value !== invert), inversions: 0 };
    case 'var':
      return { tree: invert ? not(tree) : tree, inversions: Number(invert) };
    case 'not':
      return pushedDown(tree.a, !invert);
    case 'mux': {
      const [one, zero] = [tree.whenOne, tree.whenZero].map((side) => pushedDown(side, invert));
      return {
        tree: mux(withFewInversions(tree.select), one.tree, zero.tree),
        inversions: one.inversions + zero.inversions,
      };
    }
    case 'xor': {
      const [a, b] = [tree.a, tree.b].map(withFewInversions);
      const isInverted = ((a.op === 'not') !== (b.op === 'not')) !== invert;
      const parity = expressionLogic.xor(a.op === 'not' ? a.a : a, b.op === 'not' ? b.a : b);
      return { tree: isInverted ? not(parity) : parity, inversions: Number(isInverted) };
    }
    default: {
      const [a, b] = [tree.a, tree.b].map((side) => pushedDown(side, invert));
      const op = (tree.op === 'and') !== invert ? 'and' : 'or';
      return { tree: { op, a: a.tree, b: b.tree }, inversions: a.inversions + b.inversions };
    }
  }
}
