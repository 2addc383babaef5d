// Turns a recorded waveform into a stimulus for a design, and the outputs that it recorded into something to check.
import { InputError } from '../base/errors';
import { readBytes } from '../base/read-file';
import { counted, listed } from '../base/words';
import { type Bit, X } from '../cells/logic';
import { resetState } from '../circuit/reset-state';
import type { Vcd } from '../formats/vcd/model';
import { readVcd } from '../formats/vcd/read';
import type { CellId, NetId } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { patternAssumptions } from './assumptions';
import { spansOf } from './compare';
import { matchPorts } from './match-ports';
import { poweredOn, storedBits } from './power-on';
import { changesOf, type RecordedBit, risingEdges, sampleBit, stepEnds } from './recording';
import { dumpedSignals, STAND_IN_CLOCK } from './vcd-export';
import { portWaves, type Wave } from './wave';

export interface Replay {
  stimulus: Stimulus;
  /** The outputs that the file has, by cycle. */
  recorded: Wave[];
  scope: string;
  /** The file's time at which each cycle was sampled. */
  times: number[];
  /** Whatever had to be assumed. */
  notes: string[];
}

type Records = Map<NetId, RecordedBit>;

/** When each cycle is sampled. What the signals do in a last cycle that no edge ends counts too. */
function samplingTimes(
  { clocking }: Design,
  vcd: Vcd,
  inputs: Records,
  outputs: RecordedBit[],
  notes: string[],
): number[] {
  const standIn = vcd.signals.find(({ name }) => name === STAND_IN_CLOCK);
  const clock = inputs.get(clocking.clock ?? -1) ?? (standIn && { signal: standIn, place: 0 });
  if (!clock) {
    if (clocking.clock !== undefined)
      notes.push('The waveform has no clock, so each change of an input starts a cycle.');
    return stepEnds([...inputs.values()].map(changesOf), vcd.endTime);
  }
  const edges = risingEdges(clock);
  if (edges.length < 2) return edges;
  const [previous, last] = edges.slice(-2);
  const hasNews = (bit: RecordedBit): boolean => bit !== clock && (changesOf(bit).times.at(-1) ?? 0) >= last;
  const runsOn = vcd.endTime - last >= (last - previous) / 2 && [...inputs.values(), ...outputs].some(hasNews);
  return runsOn ? [...edges, vcd.endTime + 1] : edges;
}

/** How many sampled cycles come before the first reset ends, with or without a clock edge in it. */
function cyclesUntilRelease(
  { netlist, clocking: { reset } }: Design,
  inputs: Records,
  times: number[],
  notes: string[],
): number {
  if (!reset) return 0;
  const record = inputs.get(reset.net);
  const changes = record && changesOf(record);
  const first = changes?.values.indexOf(String(reset.activeLevel)) ?? -1;
  if (!changes || first < 0) {
    notes.push(
      `The waveform never applies the reset ${netlist.netNames[reset.net]}. It is replayed as if from just after one.`,
    );
    return 0;
  }
  const countUntil = (end = Infinity): number => {
    let [low, high] = [0, times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (times[middle] <= end) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const skipped = countUntil(changes.times[first]);
  if (skipped > 0)
    notes.push(`${counted(skipped, 'cycle comes', 'cycles come')} before the first reset. Cycle 0 is where it ends.`);
  const unseen = changes.times.find(
    (time, change) =>
      change > first &&
      changes.values[change] === changes.values[first] &&
      countUntil(time) === countUntil(changes.times[change + 1]),
  );
  if (unseen !== undefined)
    notes.push(`The reset at time ${unseen} falls between two clock edges, and is not replayed.`);
  return countUntil(changes.times[first + 1]);
}

/** What the recorded reset cycles leave in the flops that a reset alone leaves unknown. */
function stateAfter(design: Design, columns: Uint8Array[], cycleCount: number): Map<CellId, Bit> | undefined {
  const afterReset = resetState(design.netlist, design.clocking).values;
  const simulator = poweredOn(design);
  for (let cycle = 0; cycle < cycleCount; cycle++) {
    simulator.apply(columns.map((column) => column[cycle]));
    simulator.tick();
  }
  const known = [...storedBits(design, simulator)].filter(([cell, bit]) => bit !== X && afterReset[cell] === X);
  return known.length > 0 ? new Map(known) : undefined;
}

function toStimulus(design: Design, sample: (net: NetId) => Uint8Array, first: number, cycleCount: number): Stimulus {
  const { freeInputs, reset } = design.clocking;
  const columns = freeInputs.map(sample);
  const inputs = new Uint8Array(cycleCount * columns.length);
  columns.forEach((column, input) => {
    for (let cycle = 0; cycle < cycleCount; cycle++) inputs[cycle * columns.length + input] = column[first + cycle];
  });
  if (!reset) return { cycleCount, inputs };
  const resets = sample(reset.net);
  const forces = spansOf(resets.subarray(first), reset.activeLevel).map((span) => ({
    net: reset.net,
    value: reset.activeLevel,
    ...span,
  }));
  return {
    cycleCount,
    inputs,
    forces,
    powerUp: first > 0 ? stateAfter(design, [...columns, resets], first) : undefined,
  };
}

export function replayVcd(
  design: Design,
  file: string,
  scopeName?: string,
  vcd = readVcd(file, readBytes(file)),
): Replay {
  const { netlist, clocking } = design;
  const signals = dumpedSignals(design);
  const { scope, bits } = matchPorts(vcd, file, netlist, signals, scopeName);
  const inputs: Records = new Map();
  const outputs = signals.flatMap((signal, index) => {
    if (signal.direction === 'output') return bits[index].some(Boolean) ? { ...signal, records: bits[index] } : [];
    bits[index].forEach((record, place) => record && inputs.set(signal.nets[place], record));
    return [];
  });

  const notes = vcd.isCutShort ? ['The file is cut short. It is replayed as far as it goes.'] : [];
  const missing = clocking.freeInputs.filter((net) => !inputs.has(net)).map((net) => netlist.netNames[net]);
  if (missing.length > 0) notes.push(`The waveform lacks ${listed(missing)}, taken as x.`);
  const outputRecords = outputs.flatMap(({ records }) => records.filter((record) => record !== undefined));
  const times = samplingTimes(design, vcd, inputs, outputRecords, notes);
  const first = cyclesUntilRelease(design, inputs, times, notes);
  if (first === times.length) {
    const cause =
      first > 0
        ? 'The reset never ends. Check its level, or set it with --reset.'
        : 'The clock never rises. Name another with --clock.';
    throw new InputError(`This waveform has no cycle to replay. ${cause}`, { file });
  }

  const sample = (record?: RecordedBit): Uint8Array =>
    record ? sampleBit(record, times) : new Uint8Array(times.length).fill(X);
  return {
    stimulus: toStimulus(design, (net) => sample(inputs.get(net)), first, times.length - first),
    recorded: outputs.map(({ name, range, records }) => ({
      name,
      range,
      bits: records.map((record) => sample(record).subarray(first)),
    })),
    scope,
    times: times.slice(first),
    notes,
  };
}

export function patternOfVcd(design: Design, file: string): string[] {
  const { stimulus } = replayVcd(design, file);
  return patternAssumptions(design, stimulus, portWaves(design, stimulus));
}
