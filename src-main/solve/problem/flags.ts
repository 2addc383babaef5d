// Flag constraints: what is known of the text on a bus or a serial pin, as requirements on single characters.
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { counted } from '../../base/words';
import { type Bit, type Logic, ternaryLogic } from '../../cells/logic';
import { countOnes, equal, lessThan, reduce } from '../../expression/arithmetic';
import type { NetExpression, Scope } from '../../expression/condition';
import { parseExpression } from '../../expression/parse';
import { scopeOf } from '../../expression/scope';
import { simulate } from '../../sim/simulate';
import type { Stimulus } from '../../sim/stimulus';
import type { Design, FlagConstraint } from '../query';
import type { Requirement, ValueAt } from './requirement';

/** Inclusive character codes. */
type Range = [number, number];

const PRINTABLE: Range = [0x20, 0x7e];

/** A bit of the signal: its cycle, and its place from the left. */
interface Slot {
  cycle: number;
  place: number;
}

const constantWord = <Value>(logic: Logic<Value>, value: number, width: number): Value[] =>
  Array.from({ length: width }, (_, place) => logic.constant(place < 31 && ((value >> place) & 1) === 1));

const bytesOf = (text: string): number[] => [...new TextEncoder().encode(text)];

function parseCharacterSet(text: string): Range[] {
  const codes = bytesOf(text);
  const ranges: Range[] = [];
  for (let at = 0; at < codes.length; at++) {
    const isRange = codes[at + 1] === 0x2d && at + 2 < codes.length;
    const range: Range = [codes[at], codes[isRange ? (at += 2) : at]];
    if (range[0] > range[1]) throw new InputError(`A range in the character set ${text} runs backwards.`);
    ranges.push(range);
  }
  return ranges;
}

/** Each character's slots, least significant first. */
function charactersOf(slots: Slot[], width: number, flag: FlagConstraint): Slot[][] {
  const size = width > 1 && width <= 8 ? width : (flag.characterBits ?? 8);
  if (slots.length % size !== 0) {
    const span = `${flag.signal} carries ${counted(slots.length, 'bit')} in cycles ${flag.from} to ${flag.to}`;
    throw new InputError(`${span}, which is not a whole number of ${size}-bit characters. Change the cycles.`);
  }
  return Array.from({ length: slots.length / size }, (_, index) => {
    const character = slots.slice(index * size, (index + 1) * size);
    return flag.leastSignificantFirst ? character : character.reverse();
  });
}

function onSlots(
  signal: NetExpression,
  slots: Slot[],
  text: string,
  test: <Value>(logic: Logic<Value>, word: Value[]) => Value,
): Requirement {
  const last = slots.reduce((latest, { cycle }) => Math.max(latest, cycle), 0);
  const holds = <Value>(logic: Logic<Value>, valueAt: ValueAt<Value>): Value =>
    test(
      logic,
      slots.map(({ cycle, place }) => signal.bits(logic, (net) => valueAt(net, cycle))[place]),
    );
  return { text, nets: signal.nets, from: last, to: last, holds };
}

function isInRanges<Value>(logic: Logic<Value>, character: Value[], ranges: Range[]): Value {
  const word = [...character, ...constantWord(logic, 0, 8 - character.length)];
  const isInside = ([low, high]: Range): Value =>
    logic.not(
      logic.or(
        lessThan(logic, word, constantWord(logic, low, 8), false),
        lessThan(logic, constantWord(logic, high, 8), word, false),
      ),
    );
  return reduce(logic, 'or', [logic.constant(false), ...ranges.map(isInside)]);
}

function characterRequirements(signal: NetExpression, characters: Slot[][], flag: FlagConstraint): Requirement[] {
  const within = (character: Slot[], ranges: Range[], what: string): Requirement =>
    onSlots(signal, character, `${flag.signal} ${what}`, (logic, word) => isInRanges(logic, word, ranges));
  const spelled = (text: string, atEnd: boolean): Requirement[] => {
    const codes = bytesOf(text);
    if (codes.length > characters.length) {
      throw new InputError(
        `"${text}" is longer than the ${counted(characters.length, 'character')} on ${flag.signal} in those cycles.`,
      );
    }
    const start = atEnd ? characters.length - codes.length : 0;
    return codes.map((code, index) =>
      within(characters[start + index], [[code, code]], `${atEnd ? 'ends' : 'starts'} with "${text}"`),
    );
  };
  const set = flag.characterSet ? parseCharacterSet(flag.characterSet) : undefined;
  return [
    ...(flag.printable ? characters.map((character) => within(character, [PRINTABLE], 'is printable')) : []),
    ...(set ? characters.map((character) => within(character, set, `is in ${flag.characterSet ?? ''}`)) : []),
    ...spelled(flag.prefix ?? '', false),
    ...spelled(flag.suffix ?? '', true),
  ];
}

function layoutOf(flag: FlagConstraint, scope: Scope): { signal: NetExpression; slots: Slot[]; characters: Slot[][] } {
  const { from, to } = flag;
  if (to < from) throw new InputError(`The cycles ${from} to ${to} of the flag on ${flag.signal} run backwards.`);
  checkLimit('bound', to);
  const signal = parseExpression(flag.signal, scope);
  const width = signal.bits(ternaryLogic, () => 0).length;
  checkLimit('flagBits', (to - from + 1) * width);
  const slots = Array.from({ length: (to - from + 1) * width }, (_, index) => ({
    cycle: from + Math.floor(index / width),
    place: index % width,
  }));
  const isText = [flag.printable, flag.characterSet, flag.prefix, flag.suffix].some(Boolean);
  return { signal, slots, characters: isText ? charactersOf(slots, width, flag) : [] };
}

/** What a flag that is a text reads as in a run, as a sentence. */
export function describeFlag(
  flag: FlagConstraint,
  { netlist, clocking, userSignals }: Design,
  stimulus: Stimulus,
): string[] {
  const { signal, characters } = layoutOf(flag, scopeOf(netlist, userSignals));
  if (characters.length === 0 || flag.to >= stimulus.cycleCount) return [];
  const values = simulate(netlist, clocking, stimulus, signal.nets);
  const bitAt = ({ cycle, place }: Slot): Bit =>
    signal.bits(ternaryLogic, (net) => values.get(net)?.[cycle] as Bit)[place];
  const codes = characters.map((slots) =>
    slots.reduce((code, slot, weight) => code | ((bitAt(slot) & 1) << weight), 0),
  );
  return [
    `In cycles ${flag.from} to ${flag.to}, ${flag.signal} reads ${JSON.stringify(String.fromCharCode(...codes))}.`,
  ];
}

export function flagRequirements(flag: FlagConstraint, scope: Scope): Requirement[] {
  const { signal, slots, characters } = layoutOf(flag, scope);
  const { ones } = flag;
  const requirements = characterRequirements(signal, characters, flag);
  if (ones === undefined) return requirements;
  const hasCount = <Value>(logic: Logic<Value>, word: Value[]): Value => {
    const count = countOnes(logic, word);
    return ones > word.length ? logic.constant(false) : equal(logic, count, constantWord(logic, ones, count.length));
  };
  return [...requirements, onSlots(signal, slots, `${flag.signal} has ${counted(ones, 'one')}`, hasCount)];
}
