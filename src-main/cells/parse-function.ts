// Liberty's syntax for a cell's function, with `s ? a : b` added for our own tables. From tightest to loosest:
// not (`!a`, `~a`, `a'`), xor (`^`), and (`&`, `*`, or just a space), or (`|`, `+`).
import { InputError, type SourcePosition } from '../base/errors';
import { checkLimit } from '../base/limits';
import { combine, type Expression, expressionLogic, variable } from './expression';

const TOKEN = /[\w.$]+(?:\[\d+(?::\d+)?\])?|&&|\|\||[^\s\\"]/g;
const STARTS_OPERAND = /^[\w.$(!~]/;

export function parseFunction(
  text: string,
  resolve: (name: string) => Expression = variable,
  position?: SourcePosition,
): Expression {
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;

  function fail(expected: string): never {
    const found = next < tokens.length ? `"${tokens[next]}"` : 'its end';
    throw new InputError(`In the function "${text.slice(0, 80)}", expected ${expected} but found ${found}.`, position);
  }

  function accept(...symbols: string[]): boolean {
    const isThere = symbols.includes(tokens[next]);
    if (isThere) next++;
    return isThere;
  }

  function chain(op: 'and' | 'or' | 'xor', operand: () => Expression, goesOn: () => boolean): Expression {
    const operands = [operand()];
    while (goesOn()) operands.push(operand());
    return combine(op, operands);
  }

  function choice(depth: number): Expression {
    checkLimit('nesting', depth, position);
    const goesOnWithAnd = (): boolean => accept('&', '*', '&&') || STARTS_OPERAND.test(tokens[next] ?? '');
    const parity = (): Expression =>
      chain(
        'xor',
        () => factor(depth),
        () => accept('^'),
      );
    const select = chain(
      'or',
      () => chain('and', parity, goesOnWithAnd),
      () => accept('|', '+', '||'),
    );
    if (!accept('?')) return select;
    const whenOne = choice(depth + 1);
    if (!accept(':')) fail('":"');
    return expressionLogic.mux(select, whenOne, choice(depth + 1));
  }

  function factor(depth: number): Expression {
    let isInverted = false;
    while (accept('!', '~')) isInverted = !isInverted;
    const tree = atom(depth);
    while (accept("'")) isInverted = !isInverted;
    return isInverted ? expressionLogic.not(tree) : tree;
  }

  function atom(depth: number): Expression {
    if (accept('(')) {
      const tree = choice(depth + 1);
      return accept(')') ? tree : fail('")"');
    }
    if (!STARTS_OPERAND.test(tokens[next] ?? '')) fail('a pin name');
    const name = tokens[next++];
    return name === '0' || name === '1' ? expressionLogic.constant(name === '1') : resolve(name);
  }

  const tree = choice(0);
  return next < tokens.length ? fail('an operator') : tree;
}
