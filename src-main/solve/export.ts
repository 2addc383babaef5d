// A query as one formula, for solvers elsewhere. It is satisfiable if the goal can hold in the cycles asked about.
import { InputError } from '../base/errors';
import { FALSE } from '../circuit/aig';
import { ClauseWriter } from './encode/clauses';
import { Formula } from './encode/formula';
import { Unrolling } from './encode/unrolling';
import { poseProblem, type Problem, spanOf } from './problem/problem';
import { FIRST_SCENARIOS, withScenarios } from './problem/scenarios';
import type { Design, Query } from './query';
import { findAssumedInputs } from './reduce/constants';
import { holdInputs, unreduced } from './reduce/reduced';
import type { Span } from './search/prepare';
import type { System } from './system/system';

export interface Clauses {
  clauses: number[][];
  variableCount: number;
  /** The inputs that the clauses mention, such as `I@3`, by variable. */
  names: Map<number, string>;
}

export function clausesOf(problem: Problem, system: System, span: Span): Clauses {
  const formula = new Formula();
  const unrolling = new Unrolling(system, formula);
  const clauses: number[][] = [];
  const writer = new ClauseWriter(formula, (clause) => clauses.push(clause));
  const hits = Array.from({ length: span.last - span.first + 1 }, (_, offset) => unrolling.hit(span.first + offset));
  clauses.push([...new Set([FALSE, ...hits])].map((hit) => writer.define(hit)));

  const names = new Map<number, string>();
  for (let frame = 0; frame < unrolling.frameCount; frame++) {
    for (const { net, literal } of problem.circuit.inputs) {
      const term = unrolling.inputIs(literal, frame, 1);
      const variable = term === undefined ? 0 : writer.literalOf(term);
      if (variable > 0) names.set(variable, `${problem.design.netlist.netNames[net]}@${frame}`);
    }
  }
  return { clauses, variableCount: writer.variableCount, names };
}

const onOneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function toDimacs({ clauses, variableCount, names }: Clauses, comments: string[]): string[] {
  return [
    ...[...comments, ...[...names].map(([variable, name]) => `${variable} ${name}`)].map(
      (line) => `c ${onOneLine(line)}`,
    ),
    `p cnf ${variableCount} ${clauses.length}`,
    ...clauses.map((clause) => `${clause.join(' ')} 0`),
  ];
}

function toSmtLib({ clauses, variableCount, names }: Clauses, comments: string[]): string[] {
  const symbols = Array.from({ length: variableCount + 1 }, (_, variable) => `v${variable}`);
  const taken = new Set<string>();
  for (const [variable, name] of names) {
    // A quoted symbol can hold anything but a bar or a backslash.
    const plain = name.replace(/[|\\\p{Cc}]/gu, '_');
    symbols[variable] = taken.has(plain) ? `|${plain} v${variable}|` : `|${plain}|`;
    taken.add(plain);
  }
  const spell = (literal: number): string => (literal > 0 ? symbols[literal] : `(not ${symbols[-literal]})`);
  const inputs = [...names.keys()].map((variable) => symbols[variable]);
  return [
    ...comments.map((line) => `; ${onOneLine(line)}`),
    '(set-option :produce-models true)',
    '(set-logic QF_BV)',
    ...symbols.slice(1).map((symbol) => `(declare-const ${symbol} Bool)`),
    ...clauses.map(
      (clause) => `(assert ${clause.length === 1 ? spell(clause[0]) : `(or ${clause.map(spell).join(' ')})`})`,
    ),
    '(check-sat)',
    ...(inputs.length > 0 ? [`(get-value (${inputs.join(' ')}))`] : []),
  ];
}

export function exportQuery(design: Design, query: Query, format: 'dimacs' | 'smt2'): string {
  const span = spanOf(query);
  if (span.last === Infinity)
    throw new InputError('A formula covers a fixed number of cycles. Give a bound, or a cycle for the goal.');
  const problem = poseProblem(design, query);
  const whole = unreduced(withScenarios(problem, FIRST_SCENARIOS));
  const { system, held } = holdInputs(whole, findAssumedInputs(whole.system));
  const comments = [
    `${design.netlist.name}: satisfiable if ${problem.goal.text} can hold in a cycle from ${span.first} to ${span.last}`,
    ...problem.requirements.map(({ text }) => `assuming ${text}`),
    ...(held.size > 0 ? ['inputs that an assumption holds at one value are left out'] : []),
    ...(problem.adversaries.size > 0
      ? ['unknown power-up values and x are tried as all 0 and as all 1 only: replay a model to be sure']
      : []),
  ];
  const lines = (format === 'dimacs' ? toDimacs : toSmtLib)(clausesOf(problem, system, span), [...new Set(comments)]);
  return `${lines.join('\n')}\n`;
}
