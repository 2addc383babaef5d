// A cell's function as plain Verilog: assigns for its outputs, and an always block for its state.
import { type CellType, STATE, type Storage } from '../../cells/cell-type';
import { type Expression, expressionLogic, printExpression } from '../../cells/expression';
import { type Bit, X } from '../../cells/logic';
import type { Identifiers } from './names';

export interface CellText {
  type: CellType;
  /** What is on each pin, in the type's order. An open output has nothing. */
  pins: (string | undefined)[];
  /** The stem of the variables that it needs. */
  name: string;
  initial: Bit;
}

export function behaviourLines({ type, pins, name, initial }: CellText, identifiers: Identifiers): string[] {
  const state = type.storage ? identifiers.take(name) : '';
  const print = (tree: Expression): string =>
    printExpression(tree, (pin) => (pin === STATE ? state : (pins[type.inputs.indexOf(pin)] as string)));
  const lines: string[] = [];
  /** An edge can be taken only of a net, so anything more gets a wire of its own. */
  const control = (tree: Expression, role: string): Control => {
    const inner = tree.op === 'not' ? tree.a : tree;
    if (inner.op === 'var' && !print(inner).startsWith("1'b")) return { net: print(inner), isHigh: inner === tree };
    const net = identifiers.take(`${name}_${role}`);
    lines.push(`wire ${net} = ${print(tree)};`);
    return { net, isHigh: true };
  };
  if (type.storage) {
    lines.push(`reg ${state}${initial === X ? '' : ` = 1'b${initial}`};`);
    const block = alwaysBlock(type.storage, state, print, control);
    lines.push(block);
  }
  type.outputs.forEach((output, index) => {
    const target = pins[type.inputs.length + index];
    const value = output.enable
      ? `(${print(output.enable)}) ? (${print(output.function)}) : 1'bz`
      : print(output.function);
    if (target) lines.push(`assign ${target} = ${value};`);
  });
  return lines;
}

interface Control {
  net: string;
  isHigh: boolean;
}

const edgeOf = ({ net, isHigh }: Control): string => `${isHigh ? 'posedge' : 'negedge'} ${net}`;
const testOf = ({ net, isHigh }: Control): string => `if (${isHigh ? '' : '!'}${net})`;

function alwaysBlock(
  { kind, clock, data, clear, preset, whenBoth }: Storage,
  state: string,
  print: (tree: Expression) => string,
  control: (tree: Expression, role: string) => Control,
): string {
  // The control that loses is masked, so that it has an edge to act on when the winner lets go.
  const [winner, loser] = whenBoth === 1 ? [preset, clear] : [clear, preset];
  const masked = winner && loser && kind === 'flop' ? expressionLogic.and(loser, expressionLogic.not(winner)) : loser;
  const overrides = [winner, masked].flatMap((tree, index) => {
    const value = (index === 0) === (whenBoth === 1) ? 1 : 0;
    return tree ? { ...control(tree, value ? 'set' : 'clear'), value } : [];
  });
  const branches = overrides.map((override) => `${testOf(override)} ${state} <= 1'b${override.value}; else `).join('');
  const trigger = control(clock, 'clock');
  if (kind === 'latch') return `always @* ${branches}${testOf(trigger)} ${state} <= ${print(data)};`;
  const hasEnable = data.op === 'mux' && data.whenZero.op === 'var' && data.whenZero.name === STATE;
  const load = hasEnable
    ? `if (${print(data.select)}) ${state} <= ${print(data.whenOne)};`
    : `${state} <= ${print(data)};`;
  return `always @(${[trigger, ...overrides].map(edgeOf).join(', ')}) ${branches}${load}`;
}
