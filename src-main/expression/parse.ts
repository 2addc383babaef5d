import { InputError } from '../base/errors';
import { checkLimit } from '../base/limits';
import { NET_UNKNOWN, NO_NET } from '../netlist/netlist';
import { reduce } from './arithmetic';
import type { Assumption, NetExpression, Scope } from './condition';
import { Lexer, type Locate, STRING_PATTERN } from './lexer';
import { Lowering } from './lower';
import { unescapeBlanks } from './spell';
import { parseNode } from './syntax';

type Role = 'expression' | 'assumption';

/** An @ that is inside an escaped name is part of that name. */
const CYCLES = /@(?=[^@]*$)(?<!\\\S*)\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/;

/** Tools that flatten a design join names with slashes, as in `core/state`. */
const PATHS = new RegExp(String.raw`${STRING_PATTERN}|\\\S+|([\w$.]+(?:/[\w$.]+)+)`, 'g');

const STRAY_AT: Record<Role, string> = {
  expression: 'Only an assumption can name cycles with @.',
  assumption: 'Write the cycles as @5 or as @40..44.',
};

const locator =
  (role: Role): Locate =>
  (offset) => ({ file: role, line: 1, column: offset + 1 });

/** An error's position has the file name `expression`, and the column in `text`. */
export const parseExpression = (text: string, scope: Scope): NetExpression => parse(text, scope, 'expression');

/** `EXPR`, `EXPR@5` or `EXPR@40..44`. */
export function parseAssumption(text: string, scope: Scope): Assumption {
  const suffix = CYCLES.exec(text);
  const condition = parse(text.slice(0, suffix?.index), scope, 'assumption');
  if (!suffix) return { condition };
  const [, first, last = first] = suffix;
  const cycles = { from: Number(first), to: Number(last) };
  const position = locator('assumption')(suffix.index);
  if (cycles.to < cycles.from) throw new InputError(`These cycles run backwards. Write @${last}..${first}.`, position);
  checkLimit('traceCycles', cycles.to, position);
  return { condition, cycles };
}

/** A name typed on its own needs no escaping, however odd it is. Nor does a path that cannot be a division. */
function parse(text: string, scope: Scope, role: Role): NetExpression {
  try {
    const expression = compile(text, scope, role);
    if (expression.nets.length === 0) refuseNumberedNet(text, scope, role);
    return expression;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const signal = scope.find(text.trim());
    if (signal && !signal.nets.includes(NO_NET))
      return { ...compile('it', { find: () => signal, names: () => [] }, role), text };
    const escaped = text.replace(PATHS, (match, path?: string) => (path && scope.find(path) ? `\\${path} ` : match));
    if (escaped === text) throw error;
    return { ...compile(escaped, scope, role), text };
  }
}

/** Benchmark circuits number their nets, and a goal of `22` that quietly always held would be a wrong answer. */
function refuseNumberedNet(text: string, scope: Scope, role: Role): void {
  for (const { 0: number, index } of text.matchAll(/(?<![\w'\\[:])\d+(?![\w'])/g)) {
    if (!scope.find(number)) continue;
    throw new InputError(
      `${number} is a number here. For the net of that name, write \\${number} and a space.`,
      locator(role)(index),
    );
  }
}

function compile(text: string, scope: Scope, role: Role): NetExpression {
  const lexer = new Lexer(text, locator(role));
  if (lexer.is('')) lexer.fail("This is empty. Name a net, or write a condition such as O == 8'h41.");
  const node = parseNode(lexer);
  if (lexer.is('=')) lexer.fail('Use == to compare.');
  if (lexer.is('@')) lexer.fail(STRAY_AT[role]);
  if (lexer.kind !== 'end') lexer.expected('an operator such as && or ==');

  const names: Scope = {
    names: () => scope.names(),
    find: (name) => scope.find(name) ?? scope.find(unescapeBlanks(name)),
  };
  const lowering = new Lowering(names, lexer.locate);
  const bits = lowering.bits(node).reverse();
  if (bits.length === 0) lexer.fail('This has no bits.', node.at);
  const word = lowering.graph.schedule(bits);
  const truth = lowering.graph.schedule([reduce(lowering.graph, 'or', bits)]);
  if (word.nets.includes(NET_UNKNOWN) && /'s?[bodh][\w?]*[xz?]/i.test(text)) {
    lexer.fail("An x or z equals nothing. To ignore bits, use ==?, as in O ==? 8'b0100_????.", node.at);
  }
  return {
    text,
    nets: word.nets,
    bits: (logic, valueOf) => word.evaluate(logic, valueOf),
    holds: (logic, valueOf) => truth.evaluate(logic, valueOf)[0],
  };
}
