import type { Command } from 'commander';
import { readBytes } from '../../../base/read-file';
import { counted, listed } from '../../../base/words';
import { formatOf, VCD } from '../../../formats/table';
import { type Counts, countsOf } from '../../../netlist/counts';
import { declaredName, type Netlist } from '../../../netlist/netlist';
import { requireKnownCells } from '../../../netlist/problems';
import { openDesign } from '../open-design';
import { addExamples, type CommonOptions } from '../options';
import { printFailure, printResult } from '../output';
import { problemData, problemLines } from '../problems';
import { aligned, firstOf } from '../terminal';

type OpenedDesign = Awaited<ReturnType<typeof openDesign>>;

const MOST_PORTS = 24;
const MOST_TYPES = 10;

export function define(command: Command): void {
  command
    .description("Gives a design's ports, cells, clock, reset and problems, or a VCD file's signals.")
    .argument('<file>', 'a netlist, layout or VCD file')
    .action(printInfo);
  addExamples(command, ['info chip.v', 'info chip.v --lib cells.lib --json', 'info run.vcd']);
}

async function printInfo(file: string, options: CommonOptions): Promise<void> {
  const bytes = readBytes(file);
  if (formatOf(file, bytes) === VCD) return (await import('./info-vcd')).printVcdInfo(file, bytes, options);
  const design = await openDesign(file, options, bytes);
  const counts = countsOf(design.netlist);
  printResult(options, designData(design, counts), () => designLines(design, counts));
  try {
    requireKnownCells(design.netlist);
  } catch (error) {
    // The counts are not to be trusted, but what was read still helps to find the right library.
    printFailure(error);
  }
}

function designData({ netlist, clocking, format, tops }: OpenedDesign, counts: Counts): object {
  const { netNames, conventions } = netlist;
  const { clock, reset, reasons } = clocking;
  return {
    name: netlist.name,
    format,
    tops: tops ?? [netlist.name],
    ...counts,
    cellTypes: Object.fromEntries(counts.cellTypes),
    ports: netlist.ports.map(({ name, direction, nets, range }) => ({ name, direction, width: nets.length, range })),
    clock: clock === undefined ? null : netNames[clock],
    reset: reset ? { net: netNames[reset.net], activeLevel: reset.activeLevel } : null,
    reasons,
    goals: conventions.goals,
    assumptions: conventions.assumptions,
    problems: problemData(netlist),
  };
}

function designLines({ netlist, clocking, format, tops = [] }: OpenedDesign, counts: Counts): string[] {
  const { goals = [], assumptions = [] } = netlist.conventions;
  const facts = [
    ['Design', `${netlist.name} (${format})`],
    ['Other tops', listed(tops.filter((top) => top !== netlist.name))],
    ['Inputs', portList(netlist, 'input')],
    ['Outputs', portList(netlist, 'output')],
    ['Clock', clocking.reasons.clock],
    ['Reset', clocking.reasons.reset],
    ['Properties', listed(goals)],
    ['Constraints', listed(assumptions)],
    ['Size', `${counted(counts.nets, 'net')}, ${cellSummary(counts)}`],
    ['Left out', counts.physicalCells > 0 ? counted(counts.physicalCells, 'fill, tap, decap or diode cell') : ''],
  ];
  const types = counts.cellTypes
    .slice(0, MOST_TYPES + 1)
    .map(([name, count]) => [String(count).padStart(String(counts.cellTypes[0][1]).length), name]);
  return [
    ...aligned(facts.filter(([, text]) => text)),
    '',
    counted(counts.cellTypes.length, 'cell type'),
    ...firstOf(aligned(types, '  '), MOST_TYPES, counts.cellTypes.length),
    '',
    ...problemLines(netlist),
  ];
}

function portList({ ports }: Netlist, direction: 'input' | 'output'): string {
  return listed(ports.filter((port) => port.direction === direction).map(declaredName), MOST_PORTS) || 'none';
}

function cellSummary({ logicCells, combinationalCells, flops, latches, clockGates }: Counts): string {
  const kinds = [
    counted(combinationalCells, 'combinational', 'combinational'),
    counted(flops, 'flop'),
    ...(latches > 0 ? [counted(latches, 'latch', 'latches')] : []),
    ...(clockGates > 0 ? [counted(clockGates, 'clock gate')] : []),
  ];
  return `${counted(logicCells, 'logic cell')} (${kinds.join(', ')})`;
}
