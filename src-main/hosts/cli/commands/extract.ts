import type { Command } from 'commander';
import { counted, listed } from '../../../base/words';
import { writeVerilog } from '../../../formats/verilog/write';
import { countsOf } from '../../../netlist/counts';
import { declaredName } from '../../../netlist/netlist';
import { requireKnownCells } from '../../../netlist/problems';
import { loadDesign } from '../open-design';
import { addExamples, type CommonOptions } from '../options';
import { printFailure, printResult } from '../output';
import { problemData, problemLines } from '../problems';
import { aligned } from '../terminal';
import { writeOutput } from '../write-output';

const MOST_PORTS = 24;

export function define(command: Command): void {
  command
    .description("Extracts a layout's netlist, reports on its health, and writes it as Verilog.")
    .argument('<layout>', 'a GDSII, OASIS or DEF file')
    .option('-o, --output <file>', 'the Verilog file to write; without it, only the report is given')
    .action(extract);
  addExamples(command, ['extract chip.gds -o chip.v', 'extract chip.oas --lib process.json --lib cells.lib -o chip.v']);
}

async function extract(file: string, options: CommonOptions & { output?: string }): Promise<void> {
  const { netlist, process } = await loadDesign(file, options);
  let { output } = options;
  try {
    requireKnownCells(netlist);
  } catch (error) {
    // The netlist would be incomplete, but the report says what is missing.
    printFailure(error);
    output = undefined;
  }
  if (output !== undefined) await writeOutput(output, writeVerilog(netlist), [file, ...(options.lib ?? [])]);

  const { cellTypes, ...counts } = countsOf(netlist);
  const ports = (direction: string): string[] =>
    netlist.ports.filter((port) => port.direction === direction).map(declaredName);
  const [inputs, outputs] = [ports('input'), ports('output')];
  const facts = [
    ['Design', process ? `${netlist.name} (${process})` : netlist.name],
    ['Inputs', listed(inputs, MOST_PORTS)],
    ['Outputs', listed(outputs, MOST_PORTS)],
    [
      'Size',
      `${counted(counts.nets, 'net')}, ${counted(counts.logicCells, 'logic cell')} of ${counted(cellTypes.length, 'type')}`,
    ],
    ['Written to', output ?? ''],
  ];
  const data = { name: netlist.name, process, output, inputs, outputs, ...counts, problems: problemData(netlist) };
  printResult(options, data, () => [...aligned(facts.filter(([, text]) => text)), '', ...problemLines(netlist)]);
}
