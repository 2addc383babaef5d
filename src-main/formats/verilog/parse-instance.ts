import type { Lexer } from '../../expression/lexer';
import { type Node, parseNode } from '../../expression/syntax';
import type { Connections, Instance, Range } from './design';

const PRIMITIVES = /^(n?and|n?or|xn?or|buf|not|(buf|not)if[01]|r?[npc]mos|r?tran(if[01])?|pull(up|down))$/;
const STRENGTH = /\(\s*(supply|strong|pull|weak|highz)[01]\s*(,\s*\w+\s*)?\)(?!\s*[;,])/y;

/** `.A(n1)` with the comma after it: nearly all the text of a netlist, so it is read in one step. */
const PLAIN_CONNECTION = /\s*\.([A-Za-z_]\w*)\s*\(\s*(?:([A-Za-z_]\w*)|\\(\S+)\s)\s*\)\s*([,)])/y;

export function skipBrackets(lexer: Lexer): void {
  let depth = 0;
  do {
    if (lexer.kind === 'end' || lexer.is(';')) lexer.expected('")"');
    depth += Number(lexer.is('(')) - Number(lexer.is(')'));
    lexer.next();
  } while (depth > 0);
}

export function skipDelay(lexer: Lexer): void {
  if (!lexer.accept('#')) return;
  if (lexer.is('(')) return skipBrackets(lexer);
  const real = /[\d_.]+(e[-+]?\d+|[munpf]?s\b)?/iy;
  real.lastIndex = lexer.start;
  if (real.test(lexer.text) && !lexer.token.includes("'")) lexer.seek(real.lastIndex);
  else lexer.next();
}

export function parseRange(lexer: Lexer): Range | undefined {
  if (!lexer.accept('[')) return undefined;
  const left = parseNode(lexer);
  if (lexer.is(']')) lexer.beyondSubset('A size in place of a range');
  lexer.expect(':');
  const right = parseNode(lexer);
  lexer.expect(']');
  if (lexer.is('[')) lexer.beyondSubset('A second dimension');
  return { left, right };
}

export function parseInstances(lexer: Lexer, instances: Instance[]): void {
  const isPrimitive = PRIMITIVES.test(lexer.token);
  let at = lexer.start;
  const type = lexer.name();
  if (lexer.is('(')) {
    STRENGTH.lastIndex = lexer.start;
    if (STRENGTH.test(lexer.text)) skipBrackets(lexer);
  }
  const parametersAt = lexer.is('#') ? lexer.end : undefined;
  skipDelay(lexer);
  for (;;) {
    const name = lexer.is('(') ? undefined : lexer.name('a name for the instance');
    const range = parseRange(lexer);
    const { pins, values } = parseConnections(lexer);
    instances.push({ type, isPrimitive, name, at, range, parametersAt, pins, values });
    if (!lexer.accept(',')) break;
    at = lexer.start;
  }
  lexer.expect(';');
}

export function parseConnections(lexer: Lexer): Connections {
  if (!lexer.is('(')) lexer.expected('"("');
  const pins: string[] = [];
  const values: (Node | undefined)[] = [];
  // Each turn starts just after an opening bracket or a comma.
  for (let offset = lexer.end; ;) {
    PLAIN_CONNECTION.lastIndex = offset;
    const plain = pins.length === values.length && PLAIN_CONNECTION.exec(lexer.text);
    if (plain) {
      pins.push(plain[1]);
      values.push({
        kind: 'name',
        at: plain[2] ? offset : offset + plain[0].indexOf('\\'),
        name: plain[2] ?? plain[3],
      });
      offset = PLAIN_CONNECTION.lastIndex;
      if (plain[4] === ',') continue;
    } else {
      lexer.seek(offset);
      parseConnection(lexer, pins, values);
      offset = lexer.end;
      if (lexer.is(',')) continue;
      if (!lexer.is(')')) lexer.expected('"," or ")"');
    }
    lexer.seek(offset);
    return { pins: pins.length === values.length ? pins : undefined, values };
  }
}

function parseConnection(lexer: Lexer, pins: string[], values: (Node | undefined)[]): void {
  const at = lexer.start;
  if (lexer.is(')') && pins.length === values.length) return;
  if (pins.length > 0 ? !lexer.is('.') : lexer.is('.') && values.length > 0) {
    lexer.fail('Connect the pins either all by name, as in .A(net), or all by position.');
  }
  if (!lexer.accept('.')) {
    values.push(lexer.is(',') || lexer.is(')') ? undefined : parseNode(lexer));
    return;
  }
  if (lexer.is('*')) lexer.beyondSubset('.*');
  const name = lexer.name("a pin's name");
  pins.push(name);
  if (!lexer.accept('(')) {
    values.push({ kind: 'name', at, name });
    return;
  }
  values.push(lexer.is(')') ? undefined : parseNode(lexer));
  lexer.expect(')');
}
