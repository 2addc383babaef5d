import path from 'node:path';
import type { Command } from 'commander';
import { describePosition, type SourcePosition } from '../../../base/errors';
import { counted } from '../../../base/words';
import { formatByExtension, VCD } from '../../../formats/table';
import { compareNetlists } from '../../../netlist/compare';
import type { Difference } from '../../../netlist/compare/first-difference';
import { cellPosition, type Netlist, netPosition } from '../../../netlist/netlist';
import { loadDesign } from '../open-design';
import { addExamples, type CommonOptions } from '../options';
import { printResult } from '../output';

const EXIT_CODES = { alike: 0, different: 1, undecided: 3 };

export function define(command: Command): void {
  command
    .description(
      'Says whether the logic cells of two designs are wired alike, whatever their inner names. ' +
        'Exits with 0 if they are, and with 1 and the first difference if not.',
    )
    .argument('<a>', 'a netlist or layout, or a VCD to compare cycle by cycle')
    .argument('<b>', 'another')
    .option('--top-b <module>', 'the top of the second design, if --top is only for the first')
    .action(compare);
  addExamples(command, ['compare chip.gds chip.v']);
}

async function compare(a: string, b: string, options: CommonOptions & { topB?: string }): Promise<void> {
  if ([a, b].every((file) => formatByExtension(file) === VCD))
    return (await import('./compare-vcd')).compareVcds(a, b, options);
  const first = await loadDesign(a, options);
  const second = await loadDesign(b, { ...options, top: options.topB ?? options.top });
  const netlists: [Netlist, Netlist] = [first.netlist, second.netlist];
  const titles: [string, string] =
    path.basename(a) === path.basename(b) ? [a, b] : [path.basename(a), path.basename(b)];
  const comparison = compareNetlists(netlists, titles);
  const { verdict } = comparison;
  process.exitCode = EXIT_CODES[verdict];
  const logicCells = netlists.map(({ cellNames }) => cellNames.length);
  if (comparison.verdict !== 'different') {
    return printResult(options, { verdict, logicCells }, () => [
      verdict === 'alike'
        ? `Wired alike: all ${counted(logicCells[0], 'logic cell')} match, pin for pin.`
        : 'Undecided: no difference was found, but the designs are too symmetric to match in full.',
    ]);
  }
  const { message } = comparison.difference;
  const places = netlists.map((netlist, side) => placeOf(netlist, comparison.difference, side));
  printResult(options, { verdict, logicCells, difference: { message, places } }, () => [
    `Not wired alike${logicCells[0] === logicCells[1] ? '' : ` (${counted(logicCells[0], 'logic cell')} against ${logicCells[1]})`}. The first difference:`,
    ...message.split(/(?<=\.) (?=In )/).map((sentence) => `  ${sentence}`),
    ...places.flatMap(({ position }) => (position ? `  See ${describePosition(position)}` : [])),
  ]);
}

function placeOf(
  netlist: Netlist,
  { nets, cells }: Difference,
  side: number,
): { net?: string; cell?: string; position?: SourcePosition } {
  const [net, cell] = [nets[side], cells[side]];
  return {
    net: netlist.netNames[net ?? -1],
    cell: netlist.cellNames[cell ?? -1],
    position:
      cell !== undefined ? cellPosition(netlist, cell) : net !== undefined ? netPosition(netlist, net) : undefined,
  };
}
