// A Liberty statetable gives the next state row by row, and the first row that matches wins. This takes those
// that describe one latch (as in clock gates) or one flop, perhaps with a second node that is the first's inverse.
import { STATE, type Storage } from '../../cells/cell-type';
import { fromTruthTable } from '../../cells/reshape';
import { type Expression, expressionLogic, variable } from '../../cells/expression';

const MOST_INPUTS = 8;

interface Row {
  inputs: string[];
  current: string[];
  next: string[];
}

export interface TableStorage {
  storage: Storage;
  /** What each of the table's nodes stands for. */
  nodes: Expression[];
}

/** What the first node becomes: L, H, N for no change, or something else where the table does not say. */
type Step = (assignment: number, edge?: string) => string;

export function storageOfTable(inputs: Expression[], nodeCount: number, table: string): TableStorage | undefined {
  const rows = parseRows(table);
  const fits = (row: Row): boolean =>
    row.inputs.length === inputs.length && row.current.length === nodeCount && row.next.length === nodeCount;
  if (inputs.length > MOST_INPUTS || nodeCount < 1 || nodeCount > 2 || !rows.every(fits)) return undefined;
  if (rows.some(({ current }) => current.some((symbol) => symbol !== '-'))) return undefined;
  if (nodeCount === 2 && !rows.every(({ next }) => ['LH', 'HL', 'NN'].includes(next.join('')))) return undefined;

  const step: Step = (assignment, edge) =>
    rows.find((row) => row.inputs.every((symbol, input) => matches(symbol, (assignment >> input) & 1, edge)))
      ?.next[0] ?? 'X';
  const edges = new Set(
    rows.flatMap((row) => row.inputs.flatMap((symbol, input) => (/^[RF]$/.test(symbol) ? `${symbol}${input}` : []))),
  );
  if (edges.size > 1) return undefined;
  const [edge] = edges;
  const storage = edge ? flop(inputs, step, edge[0], Number(edge[1])) : latch(inputs, step);
  return storage && { storage, nodes: [variable(STATE), expressionLogic.not(variable(STATE))] };
}

/** `L/H` and `H/L` stand for two rows: one with every left half, one with every right half. */
function parseRows(table: string): Row[] {
  const lines = table
    .replaceAll('\\', ' ')
    .split(',')
    .filter((line) => line.trim());
  return lines.flatMap((line) =>
    [0, 1].map((half): Row => {
      const [inputs = [], current = [], next = []] = line.split(':').map((part) =>
        part
          .trim()
          .split(/\s+/)
          .map((symbol) => symbol.split('/')[half] ?? symbol),
      );
      return { inputs, current, next };
    }),
  );
}

function matches(symbol: string, level: number, edge?: string): boolean {
  if (symbol === 'R' || symbol === 'F') return edge === symbol;
  if (symbol.startsWith('~')) return edge !== symbol[1];
  return symbol === '-' || symbol === (level ? 'H' : 'L');
}

const isWhollyGiven = (inputs: Expression[], step: (assignment: number) => string): boolean =>
  Array.from({ length: 1 << inputs.length }, (_, assignment) => step(assignment)).every((next) => /^[LHN]$/.test(next));

function latch(inputs: Expression[], step: Step): Storage | undefined {
  if (!isWhollyGiven(inputs, step)) return undefined;
  // Where one input alone opens the latch, the data is read with it open, and so does not depend on it.
  const assignments = Array.from({ length: 1 << inputs.length }, (_, assignment) => assignment);
  const opened = (assignment: number): number =>
    [assignment, ...inputs.map((_, input) => assignment ^ (1 << input))].find((near) => step(near) !== 'N') ??
    assignment;
  const data = assignments.map((assignment) => step(opened(assignment)) === 'H');
  return {
    kind: 'latch',
    clock: fromTruthTable(inputs, (assignment) => step(assignment) !== 'N'),
    data: fromTruthTable(inputs, (assignment) => data[assignment]),
  };
}

function flop(inputs: Expression[], step: Step, edge: string, clock: number): Storage | undefined {
  const atEdge = (assignment: number): string =>
    step(edge === 'R' ? assignment | (1 << clock) : assignment & ~(1 << clock), edge);
  if (!isWhollyGiven(inputs, step) || !isWhollyGiven(inputs, atEdge)) return undefined;
  const stateBit = 1 << inputs.length;
  const data = fromTruthTable([...inputs, variable(STATE)], (assignment) => {
    const next = atEdge(assignment % stateBit);
    return next === 'N' ? assignment >= stateBit : next === 'H';
  });
  const [clear, preset] = ['L', 'H'].map((level) => fromTruthTable(inputs, (assignment) => step(assignment) === level));
  return {
    kind: 'flop',
    clock: edge === 'R' ? inputs[clock] : expressionLogic.not(inputs[clock]),
    data,
    ...(clear.op !== 'const' && { clear }),
    ...(preset.op !== 'const' && { preset }),
  };
}
