import type { Command } from 'commander';
import { counted } from '../../../base/words';
import { findBound } from '../../../solve/bound';
import { openToSolve } from '../open-to-solve';
import { addExamples } from '../options';
import { printResult } from '../output';
import { addAssumptionOptions, addGoalOption, queryOf, type QueryOptions } from '../query-options';
import { aligned } from '../terminal';

export function define(command: Command): void {
  command
    .description("Says from the circuit's structure how many cycles a goal needs, and why.")
    .argument('<file>', 'a netlist or layout')
    .action(printBound);
  addGoalOption(command);
  addAssumptionOptions(command);
  addExamples(command, ['bound chip.v --goal success']);
}

async function printBound(file: string, options: QueryOptions): Promise<void> {
  const report = await findBound(await openToSolve(file, options), queryOf(options));
  printResult(options, report, () => [
    ...aligned([
      [
        'Earliest cycle',
        report.earliestCycle === null ? 'none: the goal never holds' : `${report.earliestCycle} (proved: none sooner)`,
      ],
      ['Shift-chain rule', counted(report.suggestedBound, 'cycle')],
    ]),
    '',
    ...report.reasons,
  ]);
}
