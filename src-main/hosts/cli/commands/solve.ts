import type { Command } from 'commander';
import { InputError } from '../../../base/errors';
import type { Design, Query } from '../../../solve/query';
import { solve } from '../../../solve/solve';
import { verdictLines } from '../../../solve/verdict';
import { openToSolve } from '../open-to-solve';
import { addExamples, type CommonOptions, wholeNumber } from '../options';
import { printResult } from '../output';
import {
  addAssumptionOptions,
  addEngineOptions,
  addFlagOptions,
  addGoalOption,
  EXIT_NOT_REACHED,
  EXIT_UNKNOWN,
  queryOf,
  type QueryOptions,
  reportProgress,
} from '../query-options';
import { resultData, resultLines, withWaves } from '../solve-report';
import { addTraceFileOptions, type TraceFileOptions, writeTraceFiles } from '../trace-files';
import { writeOutput } from '../write-output';

interface SolveCommandOptions extends QueryOptions, TraceFileOptions {
  pattern?: string;
  bound?: number;
  at?: number;
  tail?: number;
  all?: boolean;
  limit?: number;
  crossCheck?: boolean;
  reductions: boolean;
  witness?: string;
  export?: string;
}

const DEFAULT_SOLUTION_LIMIT = 1000;

const EXIT_CODES = {
  reached: 0,
  'not-within-bound': EXIT_NOT_REACHED,
  unreachable: EXIT_NOT_REACHED,
  unknown: EXIT_UNKNOWN,
};

export function define(command: Command): void {
  command
    .description('Finds the earliest cycle in which a goal can hold, and the inputs that get there.')
    .argument('<file>', 'a netlist or layout')
    .action(runSolve);
  addGoalOption(command);
  addAssumptionOptions(command);
  command
    .option('--pattern <vcd>', "assume a waveform's pattern of enables after its reset")
    .option('--bound <cycles>', 'search only cycles 0 to N-1, in place of deepening without end', wholeNumber)
    .option('--at <cycle>', 'reach the goal in exactly this cycle', wholeNumber)
    .option('--all', "list every solution in the goal's cycle")
    .option('--limit <count>', `with --all, list no more than this (default: ${DEFAULT_SOLUTION_LIMIT})`, wholeNumber)
    .option('--tail <cycles>', 'run on this long after the goal, in place of until the outputs go quiet', wholeNumber);
  addEngineOptions(command);
  command
    .option('--cross-check', 'check the verdict with the other engine')
    .option('--no-reductions', 'search the circuit as it is')
    .option('--witness <file>', "write an AIGER file's result in AIGER's witness format")
    .option('--export <file>', 'write the query as DIMACS (.cnf) or SMT-LIB 2 (.smt2) in place of solving it');
  addTraceFileOptions(command);
  addFlagOptions(command);
  addExamples(command, [
    'solve chip.v --goal success',
    'solve chip.gds --goal success --all --vcd answer.vcd',
    `solve chip.v --goal 'O == "T"' --assume enable --assume '!I@0..3' --bound 200`,
    'solve lock.v --goal open --flag key@0..15 --printable --prefix CTF{',
  ]);
}

async function exportTo(out: string, design: Design, query: Query, inputs: string[]): Promise<void> {
  const extension = /\.(cnf|dimacs|smt2?)(\.gz)?$/i.exec(out)?.[1].toLowerCase();
  if (!extension) throw new InputError('Name a .cnf file for DIMACS, or a .smt2 file for SMT-LIB 2.', { file: out });
  const { exportQuery } = await import('../../../solve/export');
  await writeOutput(out, exportQuery(design, query, extension.startsWith('smt') ? 'smt2' : 'dimacs'), inputs);
}

async function runSolve(file: string, options: SolveCommandOptions): Promise<void> {
  const design = await openToSolve(file, options);
  const inputs = [file, ...(options.lib ?? [])];
  const { bound, at, tail, crossCheck, reductions: reduce } = options;
  const solutionLimit = options.limit ?? (options.all ? DEFAULT_SOLUTION_LIMIT : undefined);
  const query: Query = { ...queryOf(options), bound, at, tail, crossCheck, reduce, solutionLimit };
  if (options.pattern !== undefined) {
    const { patternOfVcd } = await import('../../../trace/replay');
    query.assumptions = [...(query.assumptions ?? []), ...patternOfVcd(design, options.pattern)];
    inputs.push(options.pattern);
  }
  if (options.export !== undefined) {
    await exportTo(options.export, design, query, inputs);
    return printResult(options, { written: options.export }, () => [`Wrote ${options.export}.`]);
  }
  await solveAndReport(design, query, options, inputs);
}

/** `inputs` are the files that must not be written over. */
export async function solveAndReport(
  design: Design,
  query: Query,
  options: CommonOptions & TraceFileOptions & { witness?: string },
  inputs: string[],
): Promise<void> {
  const result = await solve(design, query, reportProgress);
  const report = withWaves(design, result);
  process.exitCode = EXIT_CODES[result.verdict];
  printResult(options, options.json ? resultData(report, query.solutionLimit !== undefined) : {}, () =>
    resultLines(report),
  );
  const answer = result.verdict === 'reached' && { stimulus: result.solutions[0].stimulus, goalCycle: result.cycle };
  const findings = {
    verdict: verdictLines(result),
    assumptions: query.assumptions,
    reasons: result.reasons,
    ...answer,
  };
  await writeTraceFiles(design, findings, options, inputs);
  if (options.witness !== undefined) {
    const { writeWitness } = await import('../../../trace/witness');
    await writeOutput(options.witness, writeWitness(design, result), inputs);
  }
}
