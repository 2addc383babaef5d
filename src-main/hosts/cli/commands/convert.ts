import type { Command } from 'commander';
import { InputError } from '../../../base/errors';
import { counted } from '../../../base/words';
import { findClocking } from '../../../circuit/clocking';
import { toAiger } from '../../../circuit/to-aiger';
import type { AigerModel } from '../../../formats/aiger/model';
import { extensionsWith, writerFor } from '../../../formats/table';
import { requireKnownCells } from '../../../netlist/problems';
import { loadDesign } from '../open-design';
import { addExamples, collect, type CommonOptions } from '../options';
import { printResult } from '../output';
import { writeOutput } from '../write-output';

interface ConvertOptions extends CommonOptions {
  output: string;
  goal?: string;
  assume?: string[];
}

export function define(command: Command): void {
  command
    .description(`Writes a design in the format that the output's name says: ${extensionsWith('writer')}.`)
    .argument('<file>', 'a netlist or layout')
    .requiredOption('-o, --output <file>', 'the file to write; add .gz to compress it')
    .option('--goal <expression>', 'for AIGER: write this as the bad state, in place of the outputs')
    .option('--assume <expression>', 'for AIGER: write this as a constraint (repeatable)', collect)
    .action(convert);
  addExamples(command, ['convert chip.blif -o chip.v', 'convert chip.v -o chip.aig --goal success --assume enable']);
}

async function convert(file: string, options: ConvertOptions): Promise<void> {
  const { output, goal, assume } = options;
  const { format, write } = await writerFor(output);
  if ((goal ?? assume) !== undefined && !format.includes('AIGER')) {
    throw new InputError(`${format} has no place for a goal or an assumption. Write .aig or .aag, or leave them out.`);
  }
  const { netlist, userSignals } = await loadDesign(file, options);
  requireKnownCells(netlist);
  const transitionSystem = (): AigerModel =>
    toAiger(netlist, findClocking(netlist, options), { goal, assumptions: assume });
  await writeOutput(output, write({ netlist, userSignals, transitionSystem }), [file, ...(options.lib ?? [])]);
  const logicCells = netlist.cellNames.length;
  printResult(options, { output, format, logicCells }, () => [
    `Wrote ${netlist.name} (${counted(logicCells, 'cell')}) to ${output} as ${format}.`,
  ]);
}
