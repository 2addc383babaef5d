import { InputError } from '../base/errors';
import { checkLimit } from '../base/limits';
import { NET_UNKNOWN } from '../netlist/netlist';
import { reduce } from './arithmetic';
import type { Assumption, NetExpression, Scope } from './condition';
import { Lexer, type Locate } from './lexer';
import { Lowering } from './lower';
import { unescapeBlanks } from './spell';
import { parseNode } from './syntax';

const CYCLES = /^@\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/;

/** An error's position has the file name `expression`, and the column in `text`. */
export function parseExpression(text: string, scope: Scope): NetExpression {
  const { expression, lexer } = parseStart(text, scope, 'expression');
  if (lexer.is('@')) lexer.fail('Only an assumption can name cycles with @.');
  return expression;
}

/** `EXPR`, `EXPR@5` or `EXPR@40..44`. */
export function parseAssumption(text: string, scope: Scope): Assumption {
  const { expression: condition, lexer } = parseStart(text, scope, 'assumption');
  if (lexer.kind === 'end') return { condition };
  const [, first, last = first] =
    CYCLES.exec(text.slice(lexer.start)) ?? lexer.fail('Write the cycles as @5 or as @40..44.');
  const cycles = { from: Number(first), to: Number(last) };
  if (cycles.to < cycles.from) lexer.fail(`These cycles run backwards. Write @${last}..${first}.`);
  checkLimit('traceCycles', cycles.to, lexer.locate(lexer.start));
  return { condition, cycles };
}

/** Reads up to an @ or the end. A name typed on its own needs no escaping, however odd it is. */
function parseStart(text: string, scope: Scope, file: string): { expression: NetExpression; lexer: Lexer } {
  const locate: Locate = (offset) => ({ file, line: 1, column: offset + 1 });
  try {
    const lexer = new Lexer(text, locate);
    return { expression: compile(lexer, scope), lexer };
  } catch (error) {
    const signal = error instanceof InputError ? scope.find(text.trim()) : undefined;
    if (!signal || signal.nets.some((net) => net < 0)) throw error;
    const lexer = new Lexer('it', locate);
    return { expression: { ...compile(lexer, { find: () => signal, names: () => [] }), text: text.trim() }, lexer };
  }
}

function compile(lexer: Lexer, scope: Scope): NetExpression {
  if (lexer.kind === 'end') lexer.fail("This is empty. Name a net, or write a condition such as O == 8'h41.");
  const node = parseNode(lexer);
  if (lexer.is('=')) lexer.fail('Use == to compare.');
  if (lexer.token !== '' && !lexer.is('@')) lexer.expected('an operator such as && or ==');

  const names: Scope = {
    names: () => scope.names(),
    find: (name) => scope.find(name) ?? scope.find(unescapeBlanks(name)),
  };
  const lowering = new Lowering(names, lexer.locate);
  const bits = lowering.bits(node).reverse();
  if (bits.length === 0) lexer.fail('This has no bits.', node.at);
  const word = lowering.graph.schedule(bits);
  const truth = lowering.graph.schedule([reduce(lowering.graph, 'or', bits)]);
  if (word.nets.includes(NET_UNKNOWN) && /'s?[bodh][\w?]*[xz?]/i.test(lexer.text)) {
    lexer.fail("An x or z equals nothing. To ignore bits, use ==?, as in O ==? 8'b0100_????.", node.at);
  }
  return {
    text: lexer.is('@') ? lexer.text.slice(0, lexer.start) : lexer.text,
    nets: word.nets,
    bits: (logic, valueOf) => word.evaluate(logic, valueOf),
    holds: (logic, valueOf) => truth.evaluate(logic, valueOf)[0],
  };
}
