// What each Verilog operator does to words whose width is already settled.
import type { Logic } from '../cells/logic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO } from '../netlist/netlist';
import * as words from './arithmetic';
import { FLOATING, type Wire } from './gate-graph';

const BITWISE: Record<string, 'and' | 'or' | 'xor'> = { '&': 'and', '|': 'or', '^': 'xor' };

/** These keep the type of their left side, whatever the right. */
export const isShift = (operator: string): boolean => /^(<<|>>|\*\*)/.test(operator);

export const isComparison = (operator: string): boolean => /^([=!]=|[<>]=?$)/.test(operator);

export function gateEstimate(operator: string, width: number, rightWidth: number): number {
  if (operator === '**') return 6 * width ** 2 * rightWidth;
  return operator === '*' ? 3 * width ** 2 : operator === '/' || operator === '%' ? 12 * width ** 2 : 16 * width;
}

export function applyReduction(logic: Logic<Wire>, operator: string, word: Wire[]): Wire {
  if (operator === '!') return logic.not(words.reduce(logic, 'or', word));
  if (operator.startsWith('$onehot')) {
    const [isOdd, ...higher] = words.countOnes(logic, word);
    return logic.and(operator === '$onehot' ? isOdd : NET_ONE, applyReduction(logic, '!', higher));
  }
  const result = words.reduce(logic, BITWISE[operator.replace('~', '')], word);
  return operator.includes('~') ? logic.not(result) : result;
}

export function applyBinary(logic: Logic<Wire>, operator: string, a: Wire[], b: Wire[], isSigned: boolean): Wire[] {
  switch (operator) {
    case '+':
      return words.add(logic, a, b);
    case '-':
      return words.subtract(logic, a, b);
    case '*':
      return words.multiply(logic, a, b);
    case '/':
    case '%': {
      const result = words.divide(logic, a, b, isSigned)[operator === '/' ? 'quotient' : 'remainder'];
      return words.choose(logic, words.reduce(logic, 'or', b), result, words.filled(a.length, NET_UNKNOWN));
    }
    default: {
      const op = BITWISE[operator.replace('~', '')];
      const result = a.map((bit, place) => logic[op](bit, b[place]));
      return operator.includes('~') ? words.invert(logic, result) : result;
    }
  }
}

export function applyShift(
  logic: Logic<Wire>,
  operator: string,
  word: Wire[],
  amount: Wire[],
  isSigned: boolean,
): Wire[] {
  if (operator === '**') return power(logic, word, amount);
  const padding = operator === '>>>' && isSigned ? word[word.length - 1] : NET_ZERO;
  return words.shift(logic, word, amount, operator[0] === '>' ? 1 : -1, padding);
}

function power(logic: Logic<Wire>, base: Wire[], exponent: Wire[]): Wire[] {
  const one = words.resize([NET_ONE], base.length, NET_ZERO);
  return exponent.reduceRight((result, bit) => {
    const squared = words.multiply(logic, result, result);
    return words.multiply(logic, squared, words.choose(logic, bit, base, one));
  }, one);
}

export function applyComparison(logic: Logic<Wire>, operator: string, a: Wire[], b: Wire[], isSigned: boolean): Wire {
  if (operator === '<' || operator === '>=' || operator === '>' || operator === '<=') {
    const [low, high] = operator === '<' || operator === '>=' ? [a, b] : [b, a];
    const isLess = words.lessThan(logic, low, high, isSigned);
    return operator.endsWith('=') ? logic.not(isLess) : isLess;
  }
  const counts = (_: Wire, place: number): boolean =>
    !operator.endsWith('?') || (b[place] !== NET_UNKNOWN && b[place] !== FLOATING);
  const isEqual = words.equal(logic, a.filter(counts), b.filter(counts));
  return operator[0] === '!' ? logic.not(isEqual) : isEqual;
}
