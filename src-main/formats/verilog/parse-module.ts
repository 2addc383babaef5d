// A module's header and items, as far as netlists use them. Anything else throws.
import { checkLimit, LIMITS } from '../../base/limits';
import { Lexer } from '../../expression/lexer';
import { integerLiteral } from '../../expression/literal';
import { type Node, parseNode, parseOperand } from '../../expression/syntax';
import type { Declaration, Direction, Module, ModulePort } from './design';
import { parseInstances, parseRange, skipBrackets, skipDelay } from './parse-instance';
import { parseInitial, parseProcess } from './parse-process';

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

const DIRECTIONS = wordSet('input output inout');
const NET_TYPES = wordSet('wire tri uwire triand trior wand wor tri0 tri1 trireg supply0 supply1');
const VARIABLE_TYPES = wordSet('reg logic var');
const PROCESSES = wordSet('always always_ff always_comb always_latch');
const BEYOND_SUBSET = wordSet(
  'generate genvar for if case begin function task defparam integer real realtime time event typedef enum struct ' +
    'union import int bit byte shortint longint string const assert assume cover restrict property sequence final ' +
    'default timeunit timeprecision',
);

/** A module with one of these in it may be right even though we cannot parse it. */
export const BEHAVIOURAL_WORDS = new Set([
  ...PROCESSES,
  ...wordSet('initial parameter localparam logic generate function task typedef assert int integer bit byte inside'),
]);

const PLAIN_WIRE = /(\s*wire\s+)(?:([A-Za-z_]\w*)|\\(\S+)\s)\s*;/y;

/** What a declaration says before its names. */
interface Heading extends Pick<Declaration, 'direction' | 'range' | 'isSigned'> {
  type?: string;
  attributes: string;
}

const constant = (value: number, at: number): Node => ({ kind: 'literal', at, literal: integerLiteral(value) });

const nothing = (at: number): Node => ({ kind: 'concatenation', at, parts: [] });

/** Starts after the module's name, and stops at `endmodule`. */
export function parseModuleInto(module: Module, lexer: Lexer): void {
  if (lexer.accept('#')) {
    lexer.expect('(');
    if (!lexer.is(')')) parseParameters(module, lexer);
    lexer.expect(')');
  }
  const hasHeaderParameters = module.parameters.length > 0;
  if (lexer.accept('(')) parsePorts(module, lexer);
  lexer.expect(';');
  while (!lexer.is('endmodule')) {
    const { token } = lexer;
    const partCount = module.instances.length + module.assignments.length;
    if (partCount > LIMITS.cells.most) checkLimit('cells', partCount, lexer.locate(lexer.start));
    if (token === 'wire' && parsePlainWires(module, lexer)) continue;
    if (NET_TYPES.has(token) || DIRECTIONS.has(token) || VARIABLE_TYPES.has(token)) parseDeclarations(module, lexer);
    else if (token === 'assign') parseAssignments(module, lexer);
    else if (PROCESSES.has(token)) module.processes.push(parseProcess(lexer));
    else if (token === 'initial') parseInitial(lexer, module.initialValues);
    else if (token === 'parameter' || token === 'localparam') parseParameters(module, lexer, hasHeaderParameters);
    else if (token === 'specify') skipSpecify(module, lexer);
    else if (token === 'specparam') while (lexer.kind !== 'end' && !lexer.accept(';')) lexer.next();
    else if (BEYOND_SUBSET.has(token)) lexer.beyondSubset(`"${token}"`);
    else if (lexer.isName() && token !== 'module') parseInstances(lexer, module.instances);
    else if (!lexer.accept(';')) lexer.expected('a declaration, an instance or "endmodule"');
  }
  checkPorts(module, lexer);
}

function checkPorts({ ports, declarations }: Module, lexer: Lexer): void {
  const lacking = ports.find(({ name, value }) => !value && !declarations.get(name)?.direction);
  if (lacking) lexer.fail(`Port ${lacking.name} has no direction. Declare it as an input or an output.`, lacking.at);
  if (ports.some(({ value }) => value)) return;
  const names = new Set(ports.map(({ name }) => name));
  declarations.forEach(({ name, direction, at }) => {
    if (direction && !names.has(name))
      lexer.fail(`${name} is declared as an ${direction}, but is not among the ports. Add it to the list.`, at);
  });
}

function parsePorts(module: Module, lexer: Lexer): void {
  let heading: Heading | undefined;
  do {
    if (lexer.is(')')) break;
    if (DIRECTIONS.has(lexer.token) || (heading && startsHeading(lexer))) {
      heading = { direction: heading?.direction, ...parseHeading(lexer) };
    }
    const at = lexer.start;
    if (heading) {
      module.ports.push({ name: declare(module, lexer, heading), at });
    } else if (lexer.accept('.')) {
      const name = lexer.name();
      lexer.expect('(');
      module.ports.push({ name, at, value: lexer.is(')') ? nothing(at) : parseNode(lexer) });
      lexer.expect(')');
    } else {
      module.ports.push(parseUnnamedPort(lexer, module.ports));
    }
  } while (lexer.accept(','));
  if (!lexer.accept(')')) lexer.expected('"," or ")"');
}

/** `a`, `a[1:0]`, `{a, b}` or nothing at all. Only the first has a name in Verilog, so the others are given one. */
function parseUnnamedPort(lexer: Lexer, ports: ModulePort[]): ModulePort {
  const spareName = `port$${ports.length}`;
  const at = lexer.start;
  if (lexer.is(',')) return { name: spareName, at, value: nothing(at) };
  if (!lexer.is('{') && !lexer.isName()) lexer.expected('a port');
  const value = parseOperand(lexer);
  if (value.kind === 'name') return { name: value.name, at };
  const isFirstPart = value.kind === 'select' && !ports.some(({ name }) => name === value.name);
  return { name: isFirstPart ? value.name : spareName, at, value };
}

const startsHeading = (lexer: Lexer): boolean =>
  NET_TYPES.has(lexer.token) || VARIABLE_TYPES.has(lexer.token) || lexer.is('[');

function parseHeading(lexer: Lexer): Heading {
  const heading: Heading = { isSigned: false, attributes: lexer.attributes };
  for (; ; lexer.next()) {
    const { token } = lexer;
    if (DIRECTIONS.has(token)) heading.direction = token as Direction;
    else if (NET_TYPES.has(token)) heading.type = token;
    else if (token === 'logic' && isPlainName(lexer)) break;
    else if (VARIABLE_TYPES.has(token)) heading.type ??= token;
    else if (token === 'signed') heading.isSigned = true;
    else if (token !== 'unsigned' && token !== 'scalared' && token !== 'vectored') break;
  }
  if (heading.type && /and|or/.test(heading.type)) lexer.beyondSubset(`"${heading.type}"`);
  if (lexer.is('(')) skipBrackets(lexer);
  heading.range = parseRange(lexer);
  skipDelay(lexer);
  return heading;
}

/** SystemVerilog's keywords are free names in older files, where a comma or the like follows them. */
function isPlainName(lexer: Lexer): boolean {
  const { start } = lexer;
  lexer.next();
  const isPlain = ',;)='.includes(lexer.token);
  lexer.seek(start);
  return isPlain;
}

/** Reads a run of `wire name;` at the lexer's token in one go. False if there is none. */
function parsePlainWires({ declarations }: Module, lexer: Lexer): boolean {
  if (lexer.attributes) return false;
  let end = lexer.start;
  PLAIN_WIRE.lastIndex = end;
  for (let match = PLAIN_WIRE.exec(lexer.text); match; match = PLAIN_WIRE.exec(lexer.text)) {
    const name = match[2] ?? match[3];
    if (!declarations.has(name)) declarations.set(name, newDeclaration(name, end + match[1].length));
    end = PLAIN_WIRE.lastIndex;
  }
  if (end === lexer.start) return false;
  lexer.seek(end);
  return true;
}

function newDeclaration(name: string, at: number): Declaration {
  return {
    name,
    at,
    direction: undefined,
    range: undefined,
    repeatedRange: undefined,
    isSigned: false,
    keepsCharge: false,
  };
}

function parseDeclarations(module: Module, lexer: Lexer): void {
  const heading = parseHeading(lexer);
  do declare(module, lexer, heading);
  while (lexer.accept(','));
  if (!lexer.accept(';')) lexer.expected('"," or ";"');
}

function declare(module: Module, lexer: Lexer, { direction, range, isSigned, type, attributes }: Heading): string {
  const at = lexer.start;
  const name = lexer.name();
  if (lexer.is('[')) lexer.beyondSubset('An array');
  const declaration = module.declarations.get(name) ?? newDeclaration(name, at);
  module.declarations.set(name, declaration);
  declaration.direction ??= direction;
  if (declaration.range) declaration.repeatedRange ??= range;
  declaration.range ??= range;
  declaration.isSigned ||= isSigned;
  declaration.keepsCharge ||= type === 'trireg';

  const target: Node = { kind: 'name', at, name };
  if (lexer.accept('=')) {
    const isVariable = type !== undefined && VARIABLE_TYPES.has(type);
    const value = parseNode(lexer);
    if (direction !== 'input') (isVariable ? module.initialValues : module.assignments).push({ target, value });
  } else if (type === 'supply0' || type === 'supply1') {
    module.assignments.push({ target, value: constant(type === 'supply1' ? -1 : 0, at) });
  } else if (type === 'tri0' || type === 'tri1') {
    module.pulls.push({ target, level: type === 'tri1' ? 1 : 0 });
  }
  const initial = attributes && /[*,]\s*init\s*=\s*(\d[\w']*)/.exec(attributes);
  if (initial) module.initialValues.push({ target, value: parseNode(new Lexer(initial[1], () => lexer.locate(at))) });
  return name;
}

function parseAssignments(module: Module, lexer: Lexer): void {
  lexer.next();
  if (lexer.is('(')) skipBrackets(lexer);
  skipDelay(lexer);
  do {
    const target = parseOperand(lexer);
    lexer.expect('=');
    module.assignments.push({ target, value: parseNode(lexer) });
  } while (lexer.accept(','));
  lexer.expect(';');
}

function parseParameters(module: Module, lexer: Lexer, areAllLocal = false): void {
  let type: Omit<Module['parameters'][number], 'name' | 'value'> = { isSigned: false, isLocal: areAllLocal };
  do {
    const isLocal = lexer.is('localparam');
    if (lexer.accept('parameter') || lexer.accept('localparam')) {
      type = { isSigned: false, isLocal: isLocal || areAllLocal };
      if (lexer.accept('integer') || lexer.accept('int')) {
        type.range = { left: constant(31, lexer.start), right: constant(0, lexer.start) };
        type.isSigned = true;
      } else {
        type.isSigned = lexer.accept('signed');
        type.range = parseRange(lexer);
      }
    }
    const name = lexer.name();
    lexer.expect('=');
    module.parameters.push({ ...type, name, value: parseNode(lexer) });
  } while (lexer.accept(','));
}

/** Timing means nothing here, but the last two arguments of a two-sided check are copies of its first two signals. */
function skipSpecify(module: Module, lexer: Lexer): void {
  module.isCellModel = true;
  while (!lexer.accept('endspecify')) {
    if (lexer.kind === 'end' || lexer.is('endmodule')) lexer.expected('"endspecify"');
    const isCheck = lexer.is('$setuphold') || lexer.is('$recrem');
    lexer.next();
    if (!isCheck) continue;
    const signals = firstNames(lexer);
    for (const side of [0, 1]) {
      const [value, target] = [signals[side], signals[7 + side]];
      if (value && target) module.assignments.push({ target, value });
    }
  }
}

/** The first signal in each argument of a timing check. */
function firstNames(lexer: Lexer): (Node | undefined)[] {
  const signals: (Node | undefined)[] = [undefined];
  while (lexer.kind !== 'end' && !lexer.is(';')) {
    if (lexer.is(',')) signals.push(undefined);
    if (lexer.isName() && !/^(pos|neg)?edge$/.test(lexer.token) && !signals.at(-1)) {
      signals[signals.length - 1] = parseOperand(lexer);
    } else {
      lexer.next();
    }
  }
  return signals;
}
