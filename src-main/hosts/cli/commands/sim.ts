import type { Command } from 'commander';
import { InputError } from '../../../base/errors';
import { counted } from '../../../base/words';
import { parseExpression } from '../../../expression/parse';
import { scopeOf } from '../../../expression/scope';
import type { Signal } from '../../../netlist/netlist';
import { describeRace } from '../../../sim/races';
import { simulateWithRaces } from '../../../sim/simulate';
import type { Stimulus } from '../../../sim/stimulus';
import type { Design } from '../../../solve/query';
import { patternAssumptions, restAssumptions } from '../../../trace/assumptions';
import { findSignal } from '../../../trace/find-signal';
import type { Baseline } from '../../../trace/impulse-picture';
import {
  blankStimulus,
  firstCycleOf,
  forceNotes,
  resized,
  type Setting,
  withForces,
  withInputs,
} from '../../../trace/play';
import { type Replay, replayVcd } from '../../../trace/replay';
import { signalWords, stimulusWords } from '../../../trace/signals';
import { netsOf, type PortWave, portWaves, wavesOf } from '../../../trace/wave';
import { differenceSection, mismatchSection } from '../comparison-report';
import { openDesign } from '../open-design';
import { addExamples, collect, wholeNumber } from '../options';
import { printResult } from '../output';
import { addAssumptionOptions, addEngineOptions, type QueryOptions, queryOf } from '../query-options';
import { baselineOption, parseFlip, parseSetting, type Section } from '../sim-options';
import { addTraceFileOptions, type TraceFileOptions, writeTraceFiles } from '../trace-files';
import { portLines, readingLines } from '../trace-lines';

interface SimOptions extends QueryOptions, TraceFileOptions {
  stimulus?: string;
  scope?: string;
  cycles?: number;
  set?: string[];
  flip?: string[];
  force?: string[];
  watch?: string[];
  against?: string;
  impulse?: string | true;
  baseline?: Baseline;
  solveRest?: boolean;
}

const MOST_RACES = 3;

export function define(command: Command): void {
  command
    .description('Runs a design on the inputs of a waveform, and checks the outputs that it recorded.')
    .argument('<file>', 'a netlist or layout')
    .option('--stimulus <vcd>', 'the waveform to replay; without it, every input starts at 0')
    .option('--scope <name>', "the waveform's scope that holds the ports, in place of the one that is found")
    .option('--cycles <count>', 'run for this long, with the inputs staying as they end', wholeNumber)
    .option('--watch <signal>', 'show and dump an internal signal too (repeatable)', collect)
    .option('--goal <expression>', 'say when this first holds')
    .option('--against <vcd>', 'replay a second waveform, and list where the two traces differ')
    .option('--impulse [input@from..to]', 'flip each bit of the key or of this input, and show which registers notice')
    .addOption(baselineOption())
    .optionsGroup('Changes, each repeatable, in every cycle unless it ends in @5 or @40..44:')
    .option('--set <input=value>', 'set an input; several bits or a "text" go on from the given cycle', collect)
    .option('--flip <input>', 'invert an input', collect)
    .option('--force <net=value>', 'hold a net or flop against its driver', collect)
    .optionsGroup('Solving:')
    .option(
      '--solve-rest',
      'keep the bits that --set and --flip name, and solve --goal within the trace for the others',
    )
    .action(runSim);
  addAssumptionOptions(command);
  addEngineOptions(command);
  addTraceFileOptions(command);
  addExamples(command, [
    'sim chip.v --stimulus answer.vcd --impulse',
    'sim chip.v --stimulus answer.vcd --flip I@7 --force ff3=1@10..12 --goal success',
    'sim chip.v --cycles 140 --set enable=1 --set I=1011@4 --vcd tried.vcd',
    'sim chip.v --cycles 140 --set I=1@7 --solve-rest --goal success',
  ]);
}

function startingStimulus(design: Design, replay: Replay | undefined, cycles: number | undefined): Stimulus {
  if (cycles === 0) throw new InputError('--cycles must be 1 or more.');
  if (replay) return cycles ? resized(replay.stimulus, cycles) : replay.stimulus;
  if (cycles) return blankStimulus(design, cycles);
  throw new InputError('Name a waveform with --stimulus, or a length with --cycles.');
}

function applyChanges(design: Design, start: Stimulus, options: SimOptions): { stimulus: Stimulus; pins: Setting[] } {
  const settings = (options.set ?? []).flatMap((text) => parseSetting(design, start, text));
  const set = withInputs(design, start, settings);
  const flips = (options.flip ?? []).flatMap((text) => parseFlip(design, set, text));
  const forces = (options.force ?? []).flatMap((text) => parseSetting(design, start, text));
  return { stimulus: withForces(withInputs(design, set, flips), forces), pins: [...settings, ...flips] };
}

/** The ports, then the watched signals as if they were outputs, and what the run itself has to say. */
function run(
  design: Design,
  stimulus: Stimulus,
  watched: Signal[],
  goalText?: string,
): Section & { waves: PortWave[]; goalCycle?: number } {
  const { netlist, clocking } = design;
  const goal = goalText === undefined ? undefined : parseExpression(goalText, scopeOf(netlist, design.userSignals));
  const nets = [...netsOf([...netlist.ports, ...watched]), ...(goal?.nets ?? [])];
  const { values, races } = simulateWithRaces(netlist, clocking, stimulus, nets);
  const inner = wavesOf(design, stimulus, watched, values).map((wave): PortWave => ({
    ...wave,
    direction: 'output',
    isFree: [],
  }));
  const goalCycle = goal && firstCycleOf(goal, values, stimulus.cycleCount);
  const notes = [
    ...forceNotes(design, stimulus),
    ...races.slice(0, MOST_RACES).map((race) => describeRace(netlist, race)),
  ];
  const goalLine =
    goalCycle === undefined ? `${goalText} holds in no cycle.` : `${goalText} first holds in cycle ${goalCycle}.`;
  return {
    waves: [...portWaves(design, stimulus, values), ...inner],
    goalCycle,
    data: {
      cycles: stimulus.cycleCount,
      isForced: forceNotes(design, stimulus).length > 0,
      ...(goal && { goalCycle: goalCycle ?? null }),
    },
    lines: [
      `Simulated ${counted(stimulus.cycleCount, 'cycle')} of ${netlist.name}.`,
      ...notes,
      ...(goal ? [goalLine] : []),
    ],
  };
}

function patternSection(design: Design, { stimulus }: Replay, waves: PortWave[]): Section {
  const pattern = patternAssumptions(design, stimulus, waves.slice(0, design.netlist.ports.length));
  return {
    data: { pattern },
    lines: pattern.length > 0 ? [`Its enable pattern, which solve --pattern assumes: ${pattern.join(', ')}`] : [],
  };
}

async function runSim(file: string, options: SimOptions): Promise<void> {
  const design = await openDesign(file, options);
  const inputs = [file, options.stimulus, options.against, ...(options.lib ?? [])].filter((name) => name !== undefined);
  const replay = options.stimulus === undefined ? undefined : replayVcd(design, options.stimulus, options.scope);
  const start = startingStimulus(design, replay, options.cycles);
  const { stimulus, pins } = applyChanges(design, start, options);
  if (options.solveRest) {
    if (options.force)
      throw new InputError('The solver works on the design as it is. Leave out --force or --solve-rest.');
    const original = { stimulus: start, goalCycle: replay && run(design, start, [], options.goal).goalCycle };
    const assumptions = [...(options.assume ?? []), ...restAssumptions(design, stimulus, pins, original)];
    const query = { ...queryOf(options), assumptions, bound: stimulus.cycleCount };
    return (await import('./solve')).solveAndReport(design, query, options, inputs);
  }

  const watched = (options.watch ?? []).map((name) => findSignal(design, name));
  const { waves, goalCycle, ...summary } = run(design, stimulus, watched, options.goal);
  const isChanged = pins.length > 0 || options.force !== undefined;
  const mismatches = replay && mismatchSection(waves, replay);
  const verdict = [...summary.lines, ...(replay?.notes ?? []), ...(mismatches?.lines.slice(0, 1) ?? [])];
  const sections: Section[] = [
    {
      data: { mismatches: 0, ...summary.data, notes: verdict.slice(1) },
      lines: [...summary.lines, ...(replay?.notes ?? [])],
    },
    ...(mismatches ? [mismatches] : []),
    ...(replay && !isChanged ? [patternSection(design, replay, waves)] : []),
  ];
  if (options.against !== undefined) {
    const other = run(design, replayVcd(design, options.against, options.scope).stimulus, watched);
    sections.push(differenceSection(waves, other.waves, options.against));
  }
  if (options.impulse) {
    sections.push(
      (await import('../impulse-report')).impulseSection(design, stimulus, waves, options.impulse, options.baseline),
    );
  } else if (!options.json) sections.push({ data: {}, lines: [...readingLines(waves), ...portLines(waves)] });

  const words = options.json && { signals: signalWords(waves), stimulus: stimulusWords(waves) };
  printResult(options, Object.assign({}, ...sections.map(({ data }) => data), words), () =>
    sections.flatMap(({ lines }) => lines),
  );
  await writeTraceFiles(design, { verdict, stimulus, goalCycle }, options, inputs, watched);
}
