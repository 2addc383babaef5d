// The plain `always` and `initial` blocks in which netlists spell their flops and latches.
import type { Lexer } from '../../expression/lexer';
import { checkNesting, type Node, parseNode, parseOperand } from '../../expression/syntax';
import type { Assignment, Process, Statement } from './design';
import { skipDelay } from './parse-instance';

const OTHER_STATEMENTS = /^(case[xz]?|unique|priority|for|forever|while|repeat|assert|assume|cover|force|wait|\$.*)$/;

export function parseProcess(lexer: Lexer): Process {
  const { start: at, token } = lexer;
  lexer.next();
  const edges = token === 'always_comb' || token === 'always_latch' ? [] : parseEdges(lexer);
  return { at, edges, body: parseStatement(lexer, 0, true) };
}

function parseEdges(lexer: Lexer): Process['edges'] {
  const edges: Process['edges'] = [];
  lexer.expect('@');
  if (lexer.accept('*')) return edges;
  lexer.expect('(');
  let levelCount = 0;
  do {
    if (lexer.accept('*')) break;
    const isRising = lexer.is('posedge');
    if (lexer.accept('posedge') || lexer.accept('negedge')) edges.push({ isRising, signal: parseNode(lexer) });
    else if (parseNode(lexer)) levelCount++;
  } while (lexer.accept(',') || lexer.accept('or'));
  if (levelCount > 0 && edges.length > 0) lexer.beyondSubset('A mix of edges and levels');
  lexer.expect(')');
  return edges;
}

export function parseInitial(lexer: Lexer, initialValues: Assignment[]): void {
  const at = lexer.start;
  lexer.next();
  const body = parseStatement(lexer, 0, false);
  for (const statement of body.kind === 'block' ? body.statements : [body]) {
    if (statement.kind !== 'assignment') lexer.beyondSubset('An initial block with conditions', at);
    initialValues.push(statement);
  }
}

function parseStatement(lexer: Lexer, depth: number, allowsDelay: boolean): Statement {
  checkNesting(lexer, depth);
  if (lexer.accept(';')) return { kind: 'block', statements: [] };
  if (lexer.accept('begin')) {
    if (lexer.accept(':')) lexer.name();
    const statements: Statement[] = [];
    while (!lexer.accept('end')) statements.push(parseStatement(lexer, depth + 1, allowsDelay));
    return statements.length === 1 ? statements[0] : { kind: 'block', statements };
  }
  if (lexer.is('if')) return parseChoice(lexer, depth, allowsDelay);
  if (OTHER_STATEMENTS.test(lexer.token)) lexer.beyondSubset(`"${lexer.token}"`);
  const target = parseOperand(lexer);
  const isBlocking = lexer.accept('=');
  if (!isBlocking) lexer.expect('<=');
  if (allowsDelay) skipDelay(lexer);
  const value = parseNode(lexer);
  lexer.expect(';');
  return { kind: 'assignment', target, value, isBlocking };
}

function parseChoice(lexer: Lexer, depth: number, allowsDelay: boolean): Statement {
  const conditions: Node[] = [];
  const branches: Statement[] = [];
  let hasCondition;
  do {
    hasCondition = lexer.accept('if');
    if (hasCondition) {
      lexer.expect('(');
      conditions.push(parseNode(lexer));
      lexer.expect(')');
    }
    branches.push(parseStatement(lexer, depth + 1, allowsDelay));
  } while (hasCondition && lexer.accept('else'));
  return { kind: 'choice', conditions, branches };
}
