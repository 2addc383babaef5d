import type { Command } from 'commander';
import { InputError } from '../../../base/errors';
import type { Stimulus } from '../../../sim/stimulus';
import type { Design } from '../../../solve/query';
import type { Baseline } from '../../../trace/impulse-picture';
import { portWaves } from '../../../trace/wave';
import { impulseSection } from '../impulse-report';
import { openDesign } from '../open-design';
import { addExamples } from '../options';
import { printResult } from '../output';
import {
  addAssumptionOptions,
  addEngineOptions,
  addGoalOption,
  queryOf,
  type QueryOptions,
  reportProgress,
} from '../query-options';
import { baselineOption } from '../sim-options';

interface ImpulseOptions extends QueryOptions {
  stimulus?: string;
  baseline?: Baseline;
}

export function define(command: Command): void {
  command
    .description(
      "Flips each bit of a key in turn, and shows which registers notice. The run is a goal's answer or a waveform; " +
        'sim --impulse does the same on a run that you set bit by bit.',
    )
    .argument('<file>', 'a netlist or layout')
    .argument('[input]', 'the input to flip, as I or I@0..63, in place of the key that is found')
    .option('--stimulus <vcd>', 'start from this waveform, in place of solving a goal')
    .addOption(baselineOption())
    .action(printImpulse);
  addGoalOption(command);
  addAssumptionOptions(command);
  addEngineOptions(command);
  addExamples(command, ['impulse chip.gds --goal success', 'impulse chip.v I@0..120 --stimulus tried.vcd']);
}

async function startingRun(design: Design, options: ImpulseOptions): Promise<Stimulus> {
  if (options.stimulus !== undefined) {
    return (await import('../../../trace/replay')).replayVcd(design, options.stimulus).stimulus;
  }
  if (options.goal === undefined && !design.netlist.conventions.goals) {
    throw new InputError('Name a run to start from: a goal with --goal, or a waveform with --stimulus.');
  }
  const result = await (await import('../../../solve/solve')).solve(design, queryOf(options), reportProgress);
  if (result.verdict === 'reached') return result.solutions[0].stimulus;
  throw new InputError(`There is no answer to start from: the verdict is ${result.verdict}. Try --stimulus.`);
}

async function printImpulse(file: string, input: string | undefined, options: ImpulseOptions): Promise<void> {
  const design = await openDesign(file, options);
  const stimulus = await startingRun(design, options);
  const { data, lines } = impulseSection(
    design,
    stimulus,
    portWaves(design, stimulus),
    input ?? true,
    options.baseline,
  );
  printResult(options, data, () => lines);
}
