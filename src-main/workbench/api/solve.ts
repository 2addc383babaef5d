import * as z from 'zod';
import { InputError } from '../../base/errors';
import type { Outcome } from '../../solve/query';
import { writeWitness } from '../../trace/witness';
import type { Document } from '../document';
import { listExamples } from '../examples';
import { bindStimulus } from '../project/named-stimulus';
import { question, solveQuery } from '../project/runs';
import { commandLine } from '../solving/command-line';
import { holdsOf, proposeGoals, proposeMessages } from '../solving/proposals';
import { startRun, traceOfSolution } from '../solving/runs';
import { describeTrace } from '../traces';
import { method, natural } from './method';

const EXTENSIONS = { dimacs: '.cnf', smt2: '.smt2', aiger: '.query.aig' };

const solutionPlace = z.object({ run: natural, solution: natural });

function outcomeOf({ work, design }: Document, id: number): Outcome {
  const run = work.runs.find((other) => other.id === id);
  if (!run?.answer || run.fingerprint !== design.fingerprint)
    throw new InputError('Solve the design as it is now first.');
  const { verdict, cycle = 0, solutions } = run.answer;
  if (verdict === 'unreachable') return { verdict, proof: '' };
  if (verdict !== 'reached') return { verdict: 'unknown', cyclesCovered: 0 };
  return {
    verdict,
    cycle,
    solutions: [{ stimulus: bindStimulus(design, solutions[0].stimulus), neededUndriven: new Map() }],
  };
}

export const solveApi = {
  propose: method(z.void(), (_, { design }) => {
    const example = listExamples().find(({ file }) => file === design.source.file);
    return {
      goals: [...new Set([...(example?.goal ? [example.goal] : []), ...proposeGoals(design.netlist)])],
      holds: holdsOf(design),
      hasWitness: design.netlist.conventions.goals !== undefined,
    };
  }),

  proposeMessages: method(z.void(), (_, { document, design }) =>
    proposeMessages(design.netlist, document.traces.shown),
  ),

  bound: method(solveQuery, (query, { document, runJob }) => runJob('bound', { design: document.plainDesign, query })),

  /** Gives the run's id at once. Its progress and answer come as shared state. */
  start: method(question, (asked, { workbench, document }) => startRun(workbench, document, asked)),

  stop: method(z.object({ run: natural }), ({ run }, { document }) => document.running.get(run)?.controller.abort()),

  remove: method(z.object({ runs: z.array(natural) }), ({ runs }, { document }) => {
    document.work.runs = document.work.runs.filter(({ id, answer }) => !answer || !runs.includes(id));
    if (runs.includes(document.traces.shown?.origin?.run ?? -1)) document.traces.show(undefined);
    document.edited('runs');
  }),

  show: method(solutionPlace, ({ run, solution }, { document }) =>
    document.traces.show(traceOfSolution(document, run, solution)),
  ),

  /** A trace to compare with the one on show. */
  traceOf: method(solutionPlace, ({ run, solution }, { document }) =>
    describeTrace(traceOfSolution(document, run, solution)),
  ),

  commandLine: method(question, (asked, { document, design }) =>
    commandLine(document.plainDesign, design.source, asked),
  ),

  exportQuery: method(
    z.object({ query: solveQuery, format: z.enum(['dimacs', 'smt2', 'aiger']) }),
    async ({ query, format }, { workbench, document, runJob }) => {
      const data = await runJob('exportQuery', { design: document.plainDesign, query, format });
      return workbench.files.saveAs(document.besideDesign(EXTENSIONS[format]), data);
    },
  ),

  exportWitness: method(z.object({ run: natural }), ({ run }, { workbench, document }) =>
    workbench.files.saveAs(document.besideDesign('.wit'), writeWitness(document.plainDesign, outcomeOf(document, run))),
  ),
};
