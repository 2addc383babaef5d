// The parser of Verilog expressions. Runs of operators and of ?: become lists, so only brackets make a tree deep.
import { checkLimit, LIMITS } from '../base/limits';
import type { Lexer } from './lexer';
import { type Literal, numberLiteral, stringLiteral } from './literal';

export interface NameNode {
  kind: 'name';
  at: number;
  name: string;
}

/** `name[first]`, `name[first:second]`, `name[first+:second]` or `name[first-:second]`. */
export interface SelectNode {
  kind: 'select';
  at: number;
  name: string;
  first: Node;
  separator?: string;
  second?: Node;
}

/** `operators[i]` joins all that comes before it with `operands[i + 1]`. All have the same precedence. */
export interface ChainNode {
  kind: 'chain';
  at: number;
  operators: string[];
  operands: Node[];
}

/** `at` is the offset in the text at which the node starts. */
export type Node =
  | NameNode
  | SelectNode
  | ChainNode
  | { kind: 'literal'; at: number; literal: Literal }
  | { kind: 'unary'; at: number; operator: string; operand: Node }
  | { kind: 'choice'; at: number; conditions: Node[]; values: Node[] }
  | { kind: 'concatenation'; at: number; parts: Node[]; times?: Node };

const BINARY_OPERATORS = [
  '||',
  '&&',
  '|',
  '^ ~^ ^~',
  '&',
  '== != === !== ==? !=?',
  '< <= > >=',
  '<< >> <<< >>>',
  '+ -',
  '* / %',
  '**',
];
const PRECEDENCE = new Map(BINARY_OPERATORS.flatMap((row, index) => row.split(' ').map((name) => [name, index + 1])));
const UNARY_OPERATORS = new Set(['!', '~', '-', '+', '&', '|', '^', '~&', '~|', '~^', '^~']);
const FUNCTIONS = new Set(['$signed', '$unsigned', '$countones', '$onehot', '$onehot0', '$clog2']);

export function checkNesting(lexer: Lexer, depth: number): void {
  if (depth > LIMITS.nesting.most) checkLimit('nesting', depth, lexer.locate(lexer.start));
}

export function parseNode(lexer: Lexer, depth = 0): Node {
  const first = parseChain(lexer, 1, depth);
  if (!lexer.is('?')) return first;
  const conditions: Node[] = [];
  const values: Node[] = [];
  let last = first;
  while (lexer.accept('?')) {
    conditions.push(last);
    values.push(parseNode(lexer, depth + 1));
    lexer.expect(':');
    last = parseChain(lexer, 1, depth);
  }
  values.push(last);
  return { kind: 'choice', at: first.at, conditions, values };
}

function parseChain(lexer: Lexer, lowest: number, depth: number): Node {
  let node = parseOperand(lexer, depth);
  for (let level = PRECEDENCE.get(lexer.token) ?? 0; level >= lowest; level = PRECEDENCE.get(lexer.token) ?? 0) {
    const chain: ChainNode = { kind: 'chain', at: node.at, operators: [], operands: [node] };
    while (PRECEDENCE.get(lexer.token) === level) {
      chain.operators.push(lexer.token);
      lexer.next();
      chain.operands.push(parseChain(lexer, level + 1, depth + 1));
    }
    node = chain;
  }
  return node;
}

/** An expression with no binary operator outside brackets, such as the left side of an assignment. */
export function parseOperand(lexer: Lexer, depth = 0): Node {
  checkNesting(lexer, depth);
  const { start: at, token, kind } = lexer;
  if (UNARY_OPERATORS.has(token) || FUNCTIONS.has(token)) {
    lexer.next();
    return { kind: 'unary', at, operator: token, operand: parseOperand(lexer, depth + 1) };
  }
  if (lexer.isName()) return parseReference(lexer, depth);
  if (kind === 'number' || kind === 'string') {
    const literal = kind === 'number' ? numberLiteral(lexer) : stringLiteral(lexer);
    lexer.next();
    if (lexer.is("'")) lexer.beyondSubset('A cast', at);
    return { kind: 'literal', at, literal };
  }
  if (lexer.accept('{')) return parseConcatenation(lexer, at, depth + 1);
  if (token === "'") lexer.beyondSubset('A lone \' (text goes in double quotes, as in "T")');
  if (!lexer.accept('(')) lexer.expected('a name or a value');
  const inner = parseNode(lexer, depth + 1);
  lexer.expect(')');
  return inner;
}

function parseConcatenation(lexer: Lexer, at: number, depth: number): Node {
  const parts = [parseNode(lexer, depth)];
  let node: Node = { kind: 'concatenation', at, parts };
  if (lexer.is('{')) node = { kind: 'concatenation', at, times: parts[0], parts: [parseOperand(lexer, depth)] };
  else while (lexer.accept(',')) parts.push(parseNode(lexer, depth));
  lexer.expect('}');
  return node;
}

/** Dots, and indices before the last, are part of the name: `lane[2].word[1][7:4]` selects from `lane[2].word[1]`. */
function parseReference(lexer: Lexer, depth: number): Node {
  const at = lexer.start;
  let name = lexer.name();
  for (;;) {
    if (lexer.is('(') || lexer.is('::') || lexer.is("'")) lexer.beyondSubset(`${name}${lexer.token}`, at);
    if (lexer.accept('.')) {
      name += `.${lexer.name()}`;
      continue;
    }
    if (!lexer.is('[')) return { kind: 'name', at, name };
    const bracket = lexer.start;
    lexer.next();
    const select: SelectNode = { kind: 'select', at, name, first: parseNode(lexer, depth + 1) };
    if (lexer.is(':') || lexer.is('+:') || lexer.is('-:')) {
      select.separator = lexer.token;
      lexer.next();
      select.second = parseNode(lexer, depth + 1);
    }
    const index = lexer.text.slice(bracket, lexer.end);
    lexer.expect(']');
    if (!lexer.is('[') && !lexer.is('.')) return select;
    name += index.replace(/\s/g, '');
  }
}
