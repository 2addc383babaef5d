import { describePosition } from '../../base/errors';
import { counted } from '../../base/words';
import type { Netlist, Problem } from '../../netlist/netlist';
import { firstOf } from './terminal';

const MOST_PROBLEMS = 20;

export const problemData = ({ problems, netNames, cellNames }: Netlist): object[] =>
  problems.map(({ nets, cells, ...rest }) => ({
    ...rest,
    nets: nets.map((net) => netNames[net]),
    cells: cells.map((cell) => cellNames[cell]),
  }));

export const problemLines = ({ problems }: Netlist): string[] => [
  problems.length > 0 ? counted(problems.length, 'problem') : 'No problems',
  ...firstOf(problems.map(problemLine), MOST_PROBLEMS),
];

function problemLine({ message, position, place }: Problem): string {
  const where = place ? `(${place.join(', ')}) µm` : position && describePosition(position);
  return `  ${where ? `${where}: ` : ''}${message}`;
}
