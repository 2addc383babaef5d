// Taking work away: the waveform, a test bench, a report, and the netlist with the user's names.
import * as z from 'zod';
import type { Outcome } from '../../solve/query';
import { verdictLines } from '../../solve/verdict';
import { type GridReading, namesIn, readText, type TextReading } from '../../trace/decode';
import { gridRows, type Readings } from '../../trace/readings';
import type { Findings } from '../../trace/report';
import type { Document } from '../document';
import type { Run } from '../project/runs';
import type { Trace } from '../traces';
import { historyOf } from '../waves/history';
import { readingsOf } from '../waves/overview';
import { presentIn } from '../waves/rows';
import { gridReading, textReading } from '../waves/schemas';
import { traceSource } from '../waves/sources';
import type { TraceSource } from '../waves/trace-source';
import { type Call, method } from './method';

const ENDINGS = { vcd: '.vcd', testbench: '_bench.v', report: '.html', netlist: '_named.v' };

function findingsOfRun({ question, answer }: Run): Findings {
  if (!answer) return { verdict: ['The run has not ended.'] };
  const { reasons, notes, complete, solutions } = answer;
  const found = { reasons, assumptions: question.query.assumptions };
  if (answer.verdict === 'failed') return { ...found, verdict: notes };
  if (question.kind === 'messages') {
    const count = `${solutions.length}${complete ? '' : ' or more'}`;
    return { ...found, verdict: [`One of ${count} messages that ${question.query.bus} can print.`, ...notes] };
  }
  const outcome = { ...answer, onlyCycle: question.query.at } as Outcome<unknown>;
  return { ...found, verdict: verdictLines({ ...outcome, goal: question.query.goal ?? '', notes }) };
}

function findingsOf({ work, design }: Document, trace: Trace | undefined): Findings {
  const run = trace ? work.runs.find(({ id }) => id === trace.origin?.run) : work.runs[0];
  const isStale = (trace ?? run)?.fingerprint !== design.fingerprint;
  if (!trace) return run && !isStale ? findingsOfRun(run) : { verdict: ['Nothing has been solved on this design.'] };
  const { stimulus, goalCycle, label, replay } = trace;
  if (isStale)
    return { stimulus, verdict: [`A simulation of an earlier stimulus (${label}). The design has changed since.`] };
  const verdict = [`A simulation: ${label}.`, historyOf(trace).outcome ?? [], replay?.notes ?? []].flat();
  return { ...(run ? findingsOfRun(run) : { verdict }), stimulus, goalCycle };
}

async function shownReadings(
  call: Call,
  source: TraceSource,
  text?: TextReading,
  grid?: GridReading,
): Promise<Readings> {
  const guessed = await readingsOf(call, source.trace);
  const [texts, grids] = [text ? [text] : guessed.texts, grid ? [grid] : guessed.grids];
  const find = await source.waves([...texts, ...grids].flatMap(namesIn));
  return {
    texts: texts.map((reading) => ({
      reading,
      direction: source.describe(reading.signal).role === 'input' ? 'input' : 'output',
      passages: readText(reading, find),
    })),
    grids: grids.map((reading) => ({ reading, rows: gridRows(reading, find) })),
  };
}

export const traceFilesApi = {
  /** A VCD holds the `signals` of the waveform's rows too, and a report shows the readings that the window does. */
  save: method(
    z.object({
      kind: z.enum(['vcd', 'testbench', 'report', 'netlist']),
      signals: z.array(z.string()),
      text: textReading.optional(),
      grid: gridReading.optional(),
    }),
    async ({ kind, signals: names, text, grid }, call) => {
      const { document, workbench } = call;
      const trace = document.traces.shown;
      const findings = findingsOf(document, trace);
      const source = trace && traceSource(call, trace);
      if (source && kind === 'report') findings.readings = await shownReadings(call, source, text, grid);
      const signals = source ? presentIn(source, [...new Set(names)]).map((name) => source.signal(name)) : [];
      const data = await call.runJob('traceFile', { kind, design: document.plainDesign, findings, signals });
      return workbench.files.saveAs(document.besideDesign(ENDINGS[kind]), data);
    },
  ),
};
