import type { Lexer } from '../../expression/lexer';
import { smallInteger } from '../../expression/literal';
import { type Node, parseNode } from '../../expression/syntax';
import type { Connections, Instance, Range } from './design';

const PRIMITIVES = /^(n?and|n?or|xn?or|buf|not|(buf|not)if[01]|r?[npc]mos|r?tran(if[01])?|pull(up|down))$/;
const STRENGTH = /\(\s*(supply|strong|pull|weak|highz)[01]\s*(,\s*\w+\s*)?\)(?!\s*[;,])/y;

// Nearly all the text of a netlist has these forms, which are read in one step and not token by token.
const NAME = String.raw`[A-Za-z_]\w*|\\\S+(?=\s)`;
const NET = String.raw`(?:${NAME})\s*(?:\[\d+\]\s*)?`;
const PIN = String.raw`(?:\.[A-Za-z_]\w*\s*\(\s*(?:${NET})?\)\s*|${NET})`;
const PLAIN_INSTANCE = new RegExp(String.raw`(\s+(${NAME})\s*)\(\s*(?:${PIN}(?:,\s*${PIN}){0,99})?\)\s*;`, 'y');
const PLAIN_CONNECTION = new RegExp(
  String.raw`\s*(?:\.([A-Za-z_]\w*)\s*\(\s*(${NAME})(?:\[(\d{1,4})\])?\s*\)|(${NAME}))\s*[,)]`,
  'y',
);

const unescaped = (name: string): string => (name[0] === '\\' ? name.slice(1) : name);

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
  const isPrimitive = lexer.token.length <= 8 && PRIMITIVES.test(lexer.token);
  const type = unescaped(lexer.token);
  let at = lexer.start;
  PLAIN_INSTANCE.lastIndex = lexer.end;
  const plain = PLAIN_INSTANCE.exec(lexer.text);
  if (plain) {
    instances.push({
      type,
      isPrimitive,
      name: unescaped(plain[2]),
      at,
      connectionsAt: lexer.end + plain[1].length + 1,
    });
    lexer.seek(PLAIN_INSTANCE.lastIndex);
    return;
  }
  lexer.next();
  STRENGTH.lastIndex = lexer.start;
  if (STRENGTH.test(lexer.text)) skipBrackets(lexer);
  const parametersAt = lexer.is('#') ? lexer.end : undefined;
  skipDelay(lexer);
  for (;;) {
    const name = lexer.is('(') ? undefined : lexer.name('a name for the instance');
    const range = parseRange(lexer);
    if (!lexer.is('(')) lexer.expected('"("');
    instances.push({ type, isPrimitive, name, at, connectionsAt: lexer.end, range, parametersAt });
    lexer.seek(parseConnections(lexer, lexer.end).end);
    if (!lexer.accept(',')) break;
    at = lexer.start;
  }
  lexer.expect(';');
}

/** `start` is just after the opening bracket. The lexer is left anywhere. */
export function parseConnections(lexer: Lexer, start: number): Connections {
  const { text } = lexer;
  const pins: string[] = [];
  const values: (Node | undefined)[] = [];
  let end = start;
  do {
    PLAIN_CONNECTION.lastIndex = end;
    const plain = PLAIN_CONNECTION.exec(text);
    if (plain && pins.length === (plain[1] ? values.length : 0)) {
      if (plain[1]) pins.push(plain[1]);
      const written = plain[2] ?? plain[4];
      values.push(reference(unescaped(written), plain[3], text.indexOf(written, end)));
      end = PLAIN_CONNECTION.lastIndex;
    } else {
      lexer.seek(end);
      parseConnection(lexer, pins, values);
      if (!lexer.is(',') && !lexer.is(')')) lexer.expected('"," or ")"');
      end = lexer.end;
    }
  } while (text[end - 1] === ',');
  return { pins: pins.length === values.length ? pins : undefined, values, end };
}

function reference(name: string, index: string | undefined, at: number): Node {
  if (index === undefined) return { kind: 'name', at, name };
  return { kind: 'select', at, name, first: { kind: 'literal', at, literal: smallInteger(Number(index)) } };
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
