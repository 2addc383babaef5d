// Operations on words in any logic. A word is an array of bits, least significant first; operands are equally wide.
import type { Logic } from '../cells/logic';

export const filled = <Value>(width: number, bit: Value): Value[] => new Array<Value>(width).fill(bit);

export function resize<Value>(word: Value[], width: number, padding: Value): Value[] {
  return word.length >= width ? word.slice(0, width) : word.concat(filled(width - word.length, padding));
}

/** A balanced tree, so that a wide reduction is shallow. */
export function reduce<Value>(logic: Logic<Value>, op: 'and' | 'or' | 'xor', word: Value[]): Value {
  const queue = word.slice();
  for (let index = 0; index + 1 < queue.length; index += 2) queue.push(logic[op](queue[index], queue[index + 1]));
  return queue.length > 0 ? queue[queue.length - 1] : logic.constant(op === 'and');
}

export const invert = <Value>(logic: Logic<Value>, word: Value[]): Value[] => word.map((bit) => logic.not(bit));

export const choose = <Value>(logic: Logic<Value>, select: Value, whenOne: Value[], whenZero: Value[]): Value[] =>
  whenOne.map((bit, place) => logic.mux(select, bit, whenZero[place]));

export function add<Value>(logic: Logic<Value>, a: Value[], b: Value[], carryIn = logic.constant(false)): Value[] {
  let carry = carryIn;
  return a.map((bit, place) => {
    const half = logic.xor(bit, b[place]);
    const sum = logic.xor(half, carry);
    carry = logic.or(logic.and(bit, b[place]), logic.and(half, carry));
    return sum;
  });
}

export const subtract = <Value>(logic: Logic<Value>, a: Value[], b: Value[]): Value[] =>
  add(logic, a, invert(logic, b), logic.constant(true));

export function negateIf<Value>(logic: Logic<Value>, condition: Value, word: Value[]): Value[] {
  const flipped = word.map((bit) => logic.xor(bit, condition));
  return add(logic, flipped, filled(word.length, logic.constant(false)), condition);
}

export function multiply<Value>(logic: Logic<Value>, a: Value[], b: Value[]): Value[] {
  let product = filled(a.length, logic.constant(false));
  b.forEach((factor, shift) => {
    const row = a.slice(0, a.length - shift).map((bit) => logic.and(bit, factor));
    product = product.slice(0, shift).concat(add(logic, product.slice(shift), row));
  });
  return product;
}

/** Rounds towards zero; the remainder has the sign of `a`. */
export function divide<Value>(
  logic: Logic<Value>,
  a: Value[],
  b: Value[],
  isSigned: boolean,
): { quotient: Value[]; remainder: Value[] } {
  const zero = logic.constant(false);
  const [signOfA, signOfB] = [a, b].map((word) => (isSigned ? word[word.length - 1] : zero));
  const dividend = negateIf(logic, signOfA, a);
  const divisor = [...negateIf(logic, signOfB, b), zero];
  const quotient = filled(a.length, zero);
  let remainder = filled(a.length, zero);
  for (let place = a.length - 1; place >= 0; place--) {
    const shifted = [dividend[place], ...remainder];
    quotient[place] = logic.not(lessThan(logic, shifted, divisor, false));
    const next = choose(logic, quotient[place], subtract(logic, shifted, divisor), shifted);
    // The remainder has no more bits than were shifted in so far.
    remainder = resize(next.slice(0, a.length - place), a.length, zero);
  }
  return {
    quotient: negateIf(logic, logic.xor(signOfA, signOfB), quotient),
    remainder: negateIf(logic, signOfA, remainder),
  };
}

export function equal<Value>(logic: Logic<Value>, a: Value[], b: Value[]): Value {
  const same = a.map((bit, place) => logic.not(logic.xor(bit, b[place])));
  return reduce(logic, 'and', same);
}

export function lessThan<Value>(logic: Logic<Value>, a: Value[], b: Value[], isSigned: boolean): Value {
  let isLess = logic.constant(false);
  a.forEach((bit, place) => {
    const [low, high] = isSigned && place === a.length - 1 ? [b[place], bit] : [bit, b[place]];
    const isZero = logic.not(low);
    isLess = logic.or(logic.and(isZero, high), logic.and(logic.or(isZero, high), isLess));
  });
  return isLess;
}

/** Moves the word down by `amount` places, or up with a `direction` of -1. */
export function shift<Value>(
  logic: Logic<Value>,
  word: Value[],
  amount: Value[],
  direction: 1 | -1,
  padding: Value,
): Value[] {
  const stages = Math.ceil(Math.log2(word.length));
  let result = word;
  amount.slice(0, stages).forEach((bit, stage) => {
    const before = result;
    result = before.map((kept, place) => logic.mux(bit, before[place + direction * 2 ** stage] ?? padding, kept));
  });
  return choose(logic, reduce(logic, 'or', amount.slice(stages)), filled(word.length, padding), result);
}

export function countOnes<Value>(logic: Logic<Value>, word: Value[]): Value[] {
  const zero = logic.constant(false);
  const queue = word.map((bit) => [bit]);
  for (let index = 0; index + 1 < queue.length; index += 2) {
    const width = queue[index + 1].length + 1;
    queue.push(add(logic, resize(queue[index], width, zero), resize(queue[index + 1], width, zero)));
  }
  return queue[queue.length - 1];
}
