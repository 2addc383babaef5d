// Words to bits, by Verilog's rules. Width and sign are found bottom-up, as a Term; the bits are then built
// top-down, because most operators work at the width of their context.
import { InputError } from '../base/errors';
import { checkLimit, LIMITS } from '../base/limits';
import { didYouMean } from '../base/near-names';
import { counted } from '../base/words';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, NO_NET, type Signal } from '../netlist/netlist';
import * as words from './arithmetic';
import { FLOATING, GateGraph, type Wire } from './gate-graph';
import { BeyondSubset, type Locate } from './lexer';
import { integerLiteral, toInteger } from './literal';
import {
  applyBinary,
  applyComparison,
  applyReduction,
  applyShift,
  gateEstimate,
  isComparison,
  isShift,
} from './operators';
import { rangeOf, Window } from './select';
import type { ChainNode, NameNode, Node, SelectNode } from './syntax';

export interface Operand extends Signal {
  isSigned?: boolean;
}

export interface Names {
  find(name: string): Operand | undefined;
  names(): Iterable<string>;
  /** May throw better words for a name that was not found. */
  refuse?(node: NameNode | SelectNode): void;
}

interface Term {
  width: number;
  isSigned: boolean;
  /** Least significant first, at a width of at least its own. */
  build(width: number, isSigned: boolean): Wire[];
}

function termOf(bits: Wire[], isSigned = false, fills = false): Term {
  return {
    width: bits.length,
    isSigned,
    build: (width, extendsSign) => words.resize(bits, width, extendsSign || fills ? bits[bits.length - 1] : NET_ZERO),
  };
}

const ownBits = (term: Term): Wire[] => term.build(term.width, term.isSigned);

/** The width and sign at which these terms are combined. */
const shared = (terms: Term[]): Pick<Term, 'width' | 'isSigned'> => ({
  width: terms.reduce((most, term) => Math.max(most, term.width), 0),
  isSigned: terms.every((term) => term.isSigned),
});

export class Lowering {
  readonly graph = new GateGraph();

  constructor(
    private readonly scope: Names,
    private readonly locate: Locate,
  ) {}

  /** Least significant first: at the node's own width, or as if assigned to `width` bits. */
  bits(node: Node, width?: number): Wire[] {
    const term = this.term(node);
    return term.build(Math.max(term.width, width ?? 0), term.isSigned).slice(0, width);
  }

  value(node: Node): { bits: Wire[]; isSigned: boolean } {
    const term = this.term(node);
    return { bits: ownBits(term), isSigned: term.isSigned };
  }

  truth(node: Node): Wire {
    return words.reduce(this.graph, 'or', this.bits(node));
  }

  integer(node: Node): number {
    const value = toInteger(node.kind === 'literal' ? node.literal : this.value(node));
    return value ?? this.fail('This must be a constant.', node);
  }

  private term(node: Node): Term {
    this.checkSize('cells', this.graph.size, node);
    switch (node.kind) {
      case 'literal':
        return termOf(node.literal.bits, node.literal.isSigned, node.literal.fills);
      case 'name': {
        const signal = this.find(node);
        return termOf(this.present(signal.nets.slice().reverse(), signal, node), signal.isSigned);
      }
      case 'select':
        return termOf(this.select(node));
      case 'concatenation':
        return termOf(this.concatenate(node));
      case 'unary':
        return this.unary(node.operator, node.operand);
      case 'choice':
        return this.choice(node.conditions, node.values);
      case 'chain':
        return this.chain(node);
    }
  }

  private find(node: NameNode | SelectNode): Operand {
    const { name } = node;
    const operand = this.scope.find(name);
    if (operand) return operand;
    this.scope.refuse?.(node);
    this.fail(`No net is named ${name}.${didYouMean(name, this.scope.names())}`, node);
  }

  /** A bus that was put together from single nets can have gaps. Parameters, though, may hold z. */
  private present(bits: Wire[], signal: Operand, node: Node): Wire[] {
    if (signal.isSigned !== undefined || !bits.includes(NO_NET)) return bits;
    this.fail(`Some bits of ${signal.name} are not in the design. Select those that are.`, node);
  }

  private select(node: SelectNode): Wire[] {
    const index = node.first.kind === 'literal' ? node.first.literal : this.value(node.first);
    const first = toInteger(index);
    const whole = this.scope.find(node.name);
    const element = !whole?.range && !node.second ? this.scope.find(`${node.name}[${first}]`) : undefined;
    if (element) return element.nets.slice().reverse();

    const signal = whole ?? this.find(node);
    const window = this.window(node, signal);
    if (first === undefined) {
      this.checkSize('cells', (signal.nets.length + window.width) * window.width, node);
      return window.movedBy(this.graph, index.bits, index.isSigned);
    }
    // An index that is worked out from parameters may stray, in a branch that those parameters never take.
    if (!window.fitsAt(first) && node.first.kind === 'literal')
      this.fail(`This selects bits that do not exist: ${declared(node, signal)}`, node);
    return this.present(window.at(first), signal, node);
  }

  private window(node: SelectNode, signal: Signal): Window {
    const { left, right } = rangeOf(signal);
    const step = left >= right ? 1 : -1;
    const second = node.second ? this.integer(node.second) : 1;
    const isRange = node.separator === ':';
    const width = isRange ? step * (this.integer(node.first) - second) + 1 : second;
    if (width < 1 && isRange) this.fail(`This range runs the wrong way: ${declared(node, signal)}`, node);
    if (width < 1) this.fail('The width must be 1 or more.', node);
    this.checkSize('busWidth', width, node);
    return new Window(signal, width, !isRange && (node.separator === '-:' ? step < 0 : step > 0));
  }

  private concatenate(node: Node & { kind: 'concatenation' }): Wire[] {
    const bits: Wire[] = [];
    for (let index = node.parts.length - 1; index >= 0; index--) {
      for (const bit of this.bits(node.parts[index])) bits.push(bit);
      this.checkSize('busWidth', bits.length, node);
    }
    if (!node.times) return bits;
    const times = this.integer(node.times);
    if (times < 0) this.fail('A replication count cannot be negative.', node);
    this.checkSize('busWidth', times * Math.max(bits.length, 1), node);
    return words.filled(times, bits).flat();
  }

  private unary(operator: string, node: Node): Term {
    const operand = this.term(node);
    const inContext = (apply: (bits: Wire[]) => Wire[]): Term => ({
      ...operand,
      build: (width, isSigned) => apply(operand.build(width, isSigned)),
    });
    switch (operator) {
      case '+':
        return operand;
      case '~':
        return inContext((bits) => words.invert(this.graph, bits));
      case '-':
        return inContext((bits) => words.negateIf(this.graph, NET_ONE, bits));
      case '$signed':
      case '$unsigned':
        return termOf(ownBits(operand), operator === '$signed');
      case '$clog2':
        return termOf(integerLiteral(Math.ceil(Math.log2(Math.max(this.integer(node), 1)))).bits, true);
      case '$countones':
        return termOf(words.resize(words.countOnes(this.graph, ownBits(operand)), 32, NET_ZERO), true);
      default:
        return termOf([applyReduction(this.graph, operator, ownBits(operand))]);
    }
  }

  private choice(conditions: Node[], values: Node[]): Term {
    const selects = conditions.map((condition) => this.truth(condition));
    const terms = values.map((value) => this.term(value));
    return {
      ...shared(terms),
      build: (width, isSigned) => {
        this.checkSize('cells', this.graph.size + width * selects.length, conditions[0]);
        return selects.reduceRight(
          (otherwise, select, index) =>
            words.choose(this.graph, select, terms[index].build(width, isSigned), otherwise),
          terms[selects.length].build(width, isSigned),
        );
      },
    };
  }

  private chain(node: ChainNode): Term {
    const { graph } = this;
    const { operators, operands } = node;
    if (operators[0] === '&&' || operators[0] === '||') {
      const truths = operands.map((operand) => this.truth(operand));
      return termOf([words.reduce(graph, operators[0] === '&&' ? 'and' : 'or', truths)]);
    }
    const terms = operands.map((operand) => this.term(operand));
    if (isComparison(operators[0])) {
      return terms.reduce((a, b, index) => {
        const { width, isSigned } = shared([a, b]);
        const [left, right] = [a.build(width, isSigned), b.build(width, isSigned)];
        if (/^[=!]==/.test(operators[index - 1])) this.refuseUnknown([left, right], node);
        return termOf([applyComparison(graph, operators[index - 1], left, right, isSigned)]);
      });
    }
    const keepsLeftType = isShift(operators[0]);
    return {
      ...shared(keepsLeftType ? [terms[0]] : terms),
      build: (width, isSigned) =>
        operators.reduce(
          (left, operator, index) => {
            const right = terms[index + 1];
            this.checkSize('cells', graph.size + gateEstimate(operator, width, right.width), node);
            if (!keepsLeftType) return applyBinary(graph, operator, left, right.build(width, isSigned), isSigned);
            const amount = ownBits(right);
            if (operator === '**' && right.isSigned && amount[amount.length - 1] !== NET_ZERO) {
              throw new BeyondSubset('An exponent must not be negative.', this.locate(node.at));
            }
            return applyShift(graph, operator, left, amount, isSigned);
          },
          terms[0].build(width, isSigned),
        ),
    };
  }

  private refuseUnknown(sides: Wire[][], node: Node): void {
    if (!sides.some((bits) => bits.includes(NET_UNKNOWN) || bits.includes(FLOATING))) return;
    throw new BeyondSubset('No circuit can test for x or z. To ignore bits, use ==?.', this.locate(node.at));
  }

  private checkSize(limit: 'cells' | 'busWidth', amount: number, node: Node): void {
    if (amount > LIMITS[limit].most) checkLimit(limit, amount, this.locate(node.at));
  }

  private fail(message: string, node: Node): never {
    throw new InputError(message, this.locate(node.at));
  }
}

function declared({ name }: SelectNode, signal: Signal): string {
  const { left, right } = rangeOf(signal);
  return signal.range ? `${name} is declared as [${left}:${right}].` : `${name} has ${counted(left + 1, 'bit')}.`;
}
