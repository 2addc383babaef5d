// What is worth showing of a trace, guessed from its values alone.
import {
  finderOf,
  type GridReading,
  type Passage,
  readStream,
  readText,
  spellStream,
  type Stream,
  type TextReading,
  type WaveFinder,
} from './decode';
import { changeCount, gridWidth, keyStream, serialPins } from './guess-key';
import { guessText } from './guess-text';
import { bitWaves, cycleCountOf, type PortWave, type Wave } from './wave';

export interface FoundText {
  reading: TextReading;
  /** A key goes in; a message comes out. */
  direction: 'input' | 'output';
  passages: Passage[];
}

export interface FoundGrid {
  reading: GridReading;
  /** The bits, with `-` for don't-care, cut into rows. */
  rows: string[];
}

export interface Readings {
  /** Messages first, then keys. */
  texts: FoundText[];
  /** Serial keys, the busiest first. */
  grids: FoundGrid[];
}

const SHORTEST_KEY = 6;
const LONGEST_KEY = 2048;
const FEWEST_CHANGES_OF_A_LONG_KEY = 6;
/** Guessing looks at no more than this, so that it costs the same on any trace. */
const MOST_CYCLES = 20_000;
const MOST_SERIAL_CYCLES = 4000;
const MOST_SERIAL_PINS = 16;
const MOST_BUSES = 16;

export function gridRows(reading: GridReading, find: WaveFinder): string[] {
  const bits = spellStream(readStream(reading, find).samples, '01xx----');
  return bits.match(new RegExp(`.{1,${reading.width}}`, 'g')) ?? [];
}

const firstChangeOf = ({ bits }: Wave): number =>
  Math.min(...bits.map((samples) => samples.findIndex((sample) => sample !== samples[0]) >>> 0));

/** A pin is read from a whole character before its first change, and for less long, as it has many more codings. */
function guessMessage(wave: Wave, find: WaveFinder, rivals = 1): TextReading | undefined {
  const first = firstChangeOf(wave);
  if (first >= cycleCountOf(wave) && wave.bits.length <= 8) return undefined;
  const most = wave.bits.length > 1 ? Math.ceil((8 * MOST_CYCLES) / Math.max(8, wave.bits.length)) : MOST_SERIAL_CYCLES;
  const isLong = cycleCountOf(wave) > most;
  const from = isLong && first < cycleCountOf(wave) ? Math.max(0, first - 8) : 0;
  return guessText({ signal: wave.name, from, to: isLong ? from + most : undefined }, find, rivals);
}

function guessMessages(outputs: PortWave[], find: WaveFinder): TextReading[] {
  const buses = outputs.filter(({ bits }) => bits.length > 1).slice(0, MOST_BUSES);
  const onBuses = buses.flatMap((bus) => guessMessage(bus, find) ?? []);
  const others = outputs.filter(({ name, bits }) => bits.length <= 8 && !onBuses.some(({ signal }) => signal === name));
  const pins = others
    .flatMap(bitWaves)
    .filter((pin) => firstChangeOf(pin) < cycleCountOf(pin))
    .slice(0, MOST_SERIAL_PINS);
  return [...onBuses, ...pins.flatMap((pin) => guessMessage(pin, find, pins.length) ?? [])];
}

/** The cycle before the reset comes again, where a replayed waveform holds several runs. */
export function endOfFirstRun(ports: PortWave[]): number {
  const fixed = ports.flatMap((port) =>
    port.bits.filter((_, place) => port.direction === 'input' && !port.isFree[place]),
  );
  const changes = fixed.map((samples) =>
    samples.subarray(0, MOST_CYCLES + 1).findIndex((sample) => sample !== samples[0]),
  );
  return Math.min(MOST_CYCLES, ...changes.filter((cycle) => cycle > 0).map((cycle) => cycle - 1));
}

const found = (direction: FoundText['direction'], readings: TextReading[], find: WaveFinder): FoundText[] =>
  readings.map((reading) => ({ reading, direction, passages: readText(reading, find) }));

export function guessReadings(ports: PortWave[]): Readings {
  const find = finderOf(ports);
  const { texts, grids } = guessKeys(ports);
  const messages = guessMessages(
    ports.filter((port) => port.direction === 'output'),
    find,
  );
  return { texts: [...found('output', messages, find), ...texts], grids };
}

/** The readings of the inputs alone. */
export function guessKeys(ports: PortWave[]): Readings {
  const find = finderOf(ports);
  const lastCycle = endOfFirstRun(ports);
  const pins = serialPins(ports).slice(0, MOST_SERIAL_PINS);
  const outputs = ports.filter((port) => port.direction === 'output');
  const buses = ports.filter((port) => port.bits.length > 1 && !port.isFree.includes(false)).slice(0, MOST_BUSES);
  const streams = [...pins, ...buses].flatMap((key): Stream | [] => keyStream(key, pins, outputs, lastCycle) ?? []);
  const keys = streams.filter(({ signal }) => !streams.some(({ enable }) => enable?.signal === signal));
  const keyTexts = keys.flatMap((stream) => guessText(stream, find) ?? []);

  const grids = keys.flatMap((stream): FoundGrid | [] => {
    const { length } = readStream(stream, find).samples;
    const { bits } = find(stream.signal);
    const isSlow = changeCount(bits[0]) < Math.min(length / 16, FEWEST_CHANGES_OF_A_LONG_KEY);
    if (length < SHORTEST_KEY || length > LONGEST_KEY || bits.length > 1 || isSlow) return [];
    const text = keyTexts.find(({ signal, from }) => signal === stream.signal && from === stream.from);
    const reading = { ...stream, width: gridWidth(length, text?.characterBits) };
    return { reading, rows: gridRows(reading, find) };
  });
  return { texts: found('input', keyTexts, find), grids };
}

export const describeText = ({ reading, direction }: FoundText, { cycles }: Passage): string =>
  `${direction === 'input' ? 'Spelt by' : 'Printed on'} ${reading.signal} from cycle ${cycles[0]}.`;
