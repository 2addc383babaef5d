// Seeded random expressions and always blocks, with mixed widths, signs and ranges.
import { dice } from '../support/random-netlist';

const OPERANDS = [
  ['a', '', 7, 0],
  ['b', 'signed', 4, 0],
  ['c', '', 0, 3],
  ['d', 'signed', 9, 4],
  ['e', '', 1, -2],
  ['f', 'signed', 0, 0],
] as const;
const BINARY = '+ - * / % & | ^ ~^ && || == != < <= > >= << >> <<< >>>'.split(' ');
const UNARY = '~ ! - + & | ^ ~& ~| ~^ $signed $unsigned'.split(' ');

const INPUTS = OPERANDS.map(([name, sign, left, right]) => `input ${sign} [${left}:${right}] ${name}`).join(', ');

function expressions({ below, pick, chance }, moreNames = []) {
  const literal = () => {
    const width = 1 + below(9);
    return pick([`${width}'d`, `${width}'sd`]) + below(2 ** width);
  };
  const select = () => {
    const [name, , left, right] = pick(OPERANDS.slice(0, 5));
    const [low, high] = [0, 0]
      .map(() => Math.min(left, right) + below(Math.abs(left - right) + 1))
      .sort((x, y) => x - y);
    const range = left > right ? `${high}:${low}` : `${low}:${high}`;
    const moving = ['a[c[1:3]]', 'a[c[2:3] +: 3]', 'c[a[1:0]]', 'c[a[0] +: 2]', 'd[7 + a[0] -: 3]', 'c[2 + a[0] -: 2]'];
    return pick([`${name}[${low}]`, `${name}[${range}]`, `${name}[${low} +: ${high - low + 1}]`, pick(moving)]);
  };
  const sized = () => pick([literal, select, select, () => pick([...OPERANDS.map(([name]) => name), ...moreNames])])();
  const any = (depth) => {
    if (depth === 0) return chance(0.5) ? pick(OPERANDS)[0] : chance(0.1) ? pick([below(20), '"T"']) : sized();
    const inner = () => any(below(depth));
    const joined = () => `${inner()} ${pick(BINARY)} ${inner()}`;
    return pick([
      () => `(${joined()})`,
      () => `(${joined()})`,
      () => `(${joined()} ${pick(BINARY)} ${inner()})`,
      () => `(${pick(UNARY)}(${inner()}))`,
      () => `(${inner()} ? ${inner()} : ${inner()} ? ${inner()} : ${inner()})`,
      () => `{${sized()}, {${1 + below(2)}{${sized()} ${pick(BINARY)} ${sized()}}}}`,
    ])();
  };
  return any;
}

/** Output `y3` is driven by `texts[3]`. */
export function randomAssigns(seed, count, more = '') {
  const random = dice(seed);
  const any = expressions(random);
  const texts = Array.from({ length: count }, () => any(1 + random.below(3)));
  const outputs = texts.map((_, index) => `output [${random.below(12)}:0] y${index}`);
  const assigns = texts.map((text, index) => `assign y${index} = ${text};`);
  return {
    texts,
    text: `module random (${INPUTS}, ${outputs.join(', ')});\n${assigns.join('\n')}\n${more}\nendmodule\n`,
  };
}

export function randomProcesses(seed, count, more = '') {
  const random = dice(seed);
  const { below, pick, chance } = random;
  const blocks = Array.from({ length: count }, (_, index) => {
    const q = `q${index}`;
    const expression = expressions(random, [q]);
    // Icarus takes the else branch on x, where hardware may take either. So nothing here can divide by zero.
    const any = (depth) => String(expression(depth)).replace(/[/%]/g, '+');
    const target = () => pick([q, `${q}[${below(4)}]`, `${q}[2:1]`, `{${q}[0], ${q}[3:2]}`]);
    const statement = (depth) => {
      const inner = () => statement(below(depth));
      if (depth === 0) return `${target()} <= ${any(1)};`;
      return pick([
        () => `begin ${inner()} ${inner()} end`,
        () => `if (${any(1)}) ${inner()}`,
        () => `if (${any(1)}) begin ${inner()} end else if (${any(0)}) ${inner()} else ${inner()}`,
      ])();
    };
    const edge = `${pick(['posedge', 'negedge'])} clk`;
    const reset = `if (${pick(['!rst_n', '~rst_n', 'rst_n == 0'])}) ${target()} <= ${below(16)}; else`;
    return chance(0.5)
      ? `always @(${edge}) ${statement(3)}`
      : `always @(${edge} or negedge rst_n) ${reset} ${statement(2)}`;
  });
  const outputs = blocks.map((_, index) => `output reg [3:0] q${index} = ${below(16)}`);
  return `module random (input clk, input rst_n, ${INPUTS}, ${outputs.join(', ')});\n${blocks.join('\n')}\n${more}\nendmodule\n`;
}
