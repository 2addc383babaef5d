// What Yosys's combinational word-level cells compute. Words are lowest bit first.
import { checkLimit } from '../../base/limits';
import type { Logic } from '../../cells/logic';
import {
  add,
  choose,
  divide,
  equal,
  filled,
  invert,
  lessThan,
  multiply,
  reduce,
  resize,
  shift,
  subtract,
} from '../../expression/arithmetic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO } from '../../netlist/netlist';
import type { Wire } from '../modules/module';
import type { WordCell } from './word-cell';

type Gates = Logic<Wire>;

/** Gives Y, which the caller cuts or extends with zeros to `width`. */
type Operation = (gates: Gates, cell: WordCell, width: number) => Wire[];

const areSigned = (cell: WordCell): boolean => cell.flag('A_SIGNED') && cell.flag('B_SIGNED');

const widest = (cell: WordCell, width = 1): number => Math.max(width, cell.port('A').length, cell.port('B').length);

const operands = (cell: WordCell, width: number): [Wire[], Wire[]] => [
  cell.operand('A', width, areSigned(cell)),
  cell.operand('B', width, areSigned(cell)),
];

const inverted =
  (operation: Operation): Operation =>
  (gates, cell, width) =>
    invert(gates, operation(gates, cell, width));

const bitwise =
  (op: 'and' | 'or' | 'xor'): Operation =>
  (gates, cell, width) => {
    const [a, b] = operands(cell, width);
    return a.map((bit, place) => gates[op](bit, b[place]));
  };

const reduction =
  (op: 'and' | 'or' | 'xor'): Operation =>
  (gates, cell) => [reduce(gates, op, cell.port('A'))];

const logical =
  (op: 'and' | 'or'): Operation =>
  (gates, cell) => [gates[op](reduce(gates, 'or', cell.port('A')), reduce(gates, 'or', cell.port('B')))];

const isEqual: Operation = (gates, cell) => [equal(gates, ...operands(cell, widest(cell)))];

/** A wire of a chip is never the constant x, which test code asks for with `===`. */
const isIdentical: Operation = (gates, cell) => {
  const [a, b] = operands(cell, widest(cell));
  const same = a.map((bit, place) =>
    bit === NET_UNKNOWN || b[place] === NET_UNKNOWN
      ? gates.constant(bit === b[place])
      : gates.not(gates.xor(bit, b[place])),
  );
  return [reduce(gates, 'and', same)];
};

const isLess =
  (isSwapped: boolean): Operation =>
  (gates, cell) => {
    const [a, b] = operands(cell, widest(cell));
    return [isSwapped ? lessThan(gates, b, a, areSigned(cell)) : lessThan(gates, a, b, areSigned(cell))];
  };

const product: Operation = (gates, cell, width) => {
  checkLimit('cells', 3 * width ** 2, cell.position());
  return multiply(gates, ...operands(cell, width));
};

/** By repeated squaring. A negative exponent gives x. */
const power: Operation = (gates, cell, width) => {
  const exponent = cell.port('B');
  const used = exponent.slice(0, exponent.map((bit) => bit !== NET_ZERO).lastIndexOf(true) + 1);
  checkLimit('cells', 6 * used.length * width ** 2, cell.position());
  let square = cell.operand('A', width);
  let result = resize([NET_ONE], width, NET_ZERO);
  for (const bit of used) {
    result = choose(gates, bit, multiply(gates, result, square), result);
    square = multiply(gates, square, square);
  }
  return choose(gates, (cell.flag('B_SIGNED') && exponent.at(-1)) || NET_ZERO, filled(width, NET_UNKNOWN), result);
};

/** Division by zero gives x. */
const division =
  (part: 'quotient' | 'remainder'): Operation =>
  (gates, cell, width) => {
    const [a, b] = operands(cell, widest(cell, width));
    checkLimit('cells', 12 * a.length ** 2, cell.position());
    return choose(
      gates,
      reduce(gates, 'or', b),
      divide(gates, a, b, areSigned(cell))[part],
      filled(a.length, NET_UNKNOWN),
    );
  };

function shifted(direction: 1 | -1, isArithmetic = false): Operation {
  return (gates, cell, width) => {
    const word = cell.operand('A', Math.max(1, width, cell.port('A').length));
    const padding = isArithmetic && cell.flag('A_SIGNED') ? word[word.length - 1] : NET_ZERO;
    return shift(gates, word, cell.port('B'), direction, padding);
  };
}

/** To the right, or to the left if the amount is signed and negative. */
function eitherWay(padding: Wire): Operation {
  return (gates, cell, width) => {
    const size = Math.max(1, width, cell.port('A').length);
    const word = padding === NET_ZERO ? cell.operand('A', size) : resize(cell.port('A'), size, padding);
    const amount = cell.port('B');
    const right = shift(gates, word, amount, 1, padding);
    if (!cell.flag('B_SIGNED') || amount.length === 0) return right;
    const left = shift(gates, word, subtract(gates, filled(amount.length, NET_ZERO), amount), -1, padding);
    return choose(gates, amount[amount.length - 1], left, right);
  };
}

const slices = (word: Wire[], count: number, width: number): Wire[][] =>
  Array.from({ length: count }, (_, index) => word.slice(index * width, (index + 1) * width));

/** As Yosys maps it: the chosen words are ORed, and A stands in while none is chosen. */
const oneHotMux: Operation = (gates, cell, width) => {
  const selects = cell.port('S');
  const cases = slices(cell.exactPort('B', selects.length * width), selects.length, width);
  const isAny = reduce(gates, 'or', selects);
  return cell.exactPort('A', width).map((otherwise, place) => {
    const chosen = reduce(
      gates,
      'or',
      cases.map((word, index) => gates.and(word[place], selects[index])),
    );
    return gates.mux(isAny, chosen, otherwise);
  });
};

function muxTree(gates: Gates, words: Wire[][], selects: Wire[]): Wire[] {
  let level = words;
  for (const select of selects) {
    const before = level;
    level = Array.from({ length: before.length / 2 }, (_, pair) =>
      choose(gates, select, before[2 * pair + 1], before[2 * pair]),
    );
  }
  return level[0];
}

const binaryMux: Operation = (gates, cell, width) => {
  const count = 2 ** cell.port('S').length;
  return muxTree(gates, slices(cell.exactPort('A', count * width), count, width), cell.port('S'));
};

const OPERATIONS: Record<string, Operation> = {
  $pos: (_, cell, width) => cell.operand('A', width),
  $buf: (_, cell, width) => cell.operand('A', width),
  $not: (gates, cell, width) => invert(gates, cell.operand('A', width)),
  $neg: (gates, cell, width) => add(gates, invert(gates, cell.operand('A', width)), filled(width, NET_ZERO), NET_ONE),
  $and: bitwise('and'),
  $or: bitwise('or'),
  $xor: bitwise('xor'),
  $xnor: inverted(bitwise('xor')),
  $reduce_and: reduction('and'),
  $reduce_or: reduction('or'),
  $reduce_bool: reduction('or'),
  $reduce_xor: reduction('xor'),
  $reduce_xnor: inverted(reduction('xor')),
  $logic_not: inverted(reduction('or')),
  $logic_and: logical('and'),
  $logic_or: logical('or'),
  $eq: isEqual,
  $eqx: isIdentical,
  $ne: inverted(isEqual),
  $nex: inverted(isIdentical),
  $lt: isLess(false),
  $gt: isLess(true),
  $ge: inverted(isLess(false)),
  $le: inverted(isLess(true)),
  $add: (gates, cell, width) => add(gates, ...operands(cell, width)),
  $sub: (gates, cell, width) => subtract(gates, ...operands(cell, width)),
  $mul: product,
  $pow: power,
  $div: division('quotient'),
  $mod: division('remainder'),
  $shl: shifted(-1),
  $sshl: shifted(-1),
  $shr: shifted(1),
  $sshr: shifted(1, true),
  $shift: eitherWay(NET_ZERO),
  $shiftx: eitherWay(NET_UNKNOWN),
  $mux: (gates, cell, width) => choose(gates, cell.bit('S'), cell.exactPort('B', width), cell.exactPort('A', width)),
  $pmux: oneHotMux,
  $bmux: binaryMux,
  $bwmux: (gates, cell, width) => {
    const [a, b, selects] = ['A', 'B', 'S'].map((name) => cell.exactPort(name, width));
    return selects.map((select, place) => gates.mux(select, b[place], a[place]));
  },
};

export const operationOf = (type: string): Operation | undefined =>
  type.startsWith('$') ? OPERATIONS[type] : undefined;
