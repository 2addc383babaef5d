// The reset is the input that forces most flops to constants: through set and clear pins or, if it is named like a
// reset, through logic. Each likely input is tried by holding it, so a synchroniser in between does not hide it.
import { counted } from '../base/words';
import { X } from '../cells/logic';
import { combinationalPins } from '../netlist/connectivity';
import { everyInputPin, fanin, fanout, marked, netsOnPins, type PinChoice, pinsReadBy } from '../netlist/fanin';
import { bitName, type CellId, type NetId, type Netlist, typeOf } from '../netlist/netlist';
import { cellsOfType, keepersByNet, storageOf } from '../netlist/storage';
import type { Clocking } from './circuit';
import { type HeldReset, holdReset } from './reset-state';

/** Each try costs as much as encoding the design. */
const MOST_UNNAMED_TRIES = 8;
/** With no more flops than this, counts are close and proofs are cheap, so both levels are tried in full. */
const FEW_FLOPS = 16;
/** From this size on it pays to leave out what an input cannot reach. */
const MANY_CELLS = 4000;

type Reset = NonNullable<Clocking['reset']>;

export interface ResetChoice {
  reset?: Reset;
  reason: string;
}

const overridePins: PinChoice = (type) => pinsReadBy(type, type.storage?.clear, type.storage?.preset);

export const soundsLikeReset = (name: string): boolean =>
  /rst|reset/i.test(name.replace(/(fi|bu|wo|thi)rst|preset(?!_?n)/gi, ''));

const soundsActiveLow = (name: string): boolean =>
  /(rst|reset)_?(n|b|l|x|z)|(^|[^a-z])(n|not)_?(rst|reset)/i.test(name);

export function findReset(netlist: Netlist, unreset: Clocking): ResetChoice {
  const total = cellsOfType(netlist, (type) => type.storage).length;
  if (total === 0) return { reason: 'There is no flop or latch, so no reset.' };
  const named = namedLikeResets(netlist, unreset.freeInputs);
  const overridable = cellsOfType(netlist, (type) => overridePins(type).length).length;
  let best: { reset?: Reset; count: number; held: number } = { count: 0, held: 0 };
  // Of two that force as many, the one on the set and clear pins is the reset, and the other a command.
  const beatsBest = (count: number, held: number): boolean => (count - best.count || held - best.held) > 0;
  const consider = (net: NetId): void => {
    const { reset, forced, held } = betterLevel(netlist, unreset, net, named.has(net));
    const count = named.has(net) ? forced : held;
    if (beatsBest(count, held)) best = { reset, count, held };
  };
  for (const net of named) if (beatsBest(total, overridable)) consider(net);
  if (beatsBest(overridable, overridable)) {
    for (const { net, pinCount } of nearOverridePins(netlist, unreset.freeInputs)) {
      const mayBeBetter = named.size === 0 || best.count === 0 || beatsBest(pinCount, pinCount);
      if (!named.has(net) && mayBeBetter && beatsBest(overridable, overridable)) consider(net);
    }
  }
  const { reset, count } = best;
  if (!reset)
    return { reason: 'No input sets or clears a flop, and none named like a reset forces one through logic.' };
  const name = netlist.netNames[reset.net];
  return {
    reset,
    reason: `${name} at ${reset.activeLevel} forces ${count} of ${counted(total, 'flop')} to constants.`,
  };
}

/** The plainest name first: `rst` before `soft_rst`. A bit of a bus often has a telling name inside the design. */
function namedLikeResets(netlist: Netlist, inputs: NetId[]): Set<NetId> {
  const isInput = new Set(inputs);
  const named: { net: NetId; length: number }[] = [];
  for (const signal of [...netlist.ports, ...netlist.signals]) {
    // Several bits under one such name are more often data, such as a reset vector.
    if (signal.nets.length > 1 || !isInput.has(signal.nets[0])) continue;
    const name = bitName(signal, 0);
    if (soundsLikeReset(name.slice(name.lastIndexOf('.') + 1)))
      named.push({ net: signal.nets[0], length: name.length });
  }
  return new Set(named.sort((a, b) => a.length - b.length).map(({ net }) => net));
}

/** The inputs that lead to set and clear pins: first those that reach most through gates alone. */
function nearOverridePins(netlist: Netlist, inputs: NetId[]): { net: NetId; pinCount: number }[] {
  const pins = netsOnPins(netlist, overridePins);
  const pinsReached = (net: NetId): number => {
    const { nets } = fanout(netlist, [net], combinationalPins);
    return pins.reduce((count, pin) => count + nets[pin], 0);
  };
  const direct = fanin(netlist, pins, combinationalPins).nets;
  const indirect = fanin(netlist, pins, everyInputPin).nets;
  const ranked = inputs
    .filter((net) => indirect[net])
    .map((net) => ({ net, pinCount: direct[net] && pinsReached(net) }));
  ranked.sort((a, b) => b.pinCount - a.pinCount);
  return ranked.slice(0, MOST_UNNAMED_TRIES);
}

interface Trial {
  reset: Reset;
  /** How many flops it brings to constants, and how many of those it holds by their set and clear pins. */
  forced: number;
  held: number;
}

/**
 * Set and clear pins have the first say on an input's active level, then the count of flops, then speed: a design
 * that runs by itself into a fixed state takes longer over it than its reset does.
 */
export function betterLevel(netlist: Netlist, unreset: Clocking, net: NetId, mayUseLogic = true): Trial {
  const cells = storageConcerned(netlist, net);
  const places = cells.map((_, index) => index).filter((index) => typeOf(netlist, cells[index]).storage);
  const freeInputs = unreset.freeInputs.filter((other) => other !== net);
  const hold = (activeLevel: 0 | 1): HeldReset =>
    holdReset(netlist, { clock: unreset.clock, reset: { net, activeLevel }, freeInputs }, cells);
  // What is the same at both levels is not this input's doing.
  const trial = (activeLevel: 0 | 1, other?: HeldReset): Trial => {
    const run = hold(activeLevel);
    const isHeld = (index: number): boolean => run.isSetOrCleared(index) && !other?.isSetOrCleared(index);
    const isForced = (index: number): boolean =>
      run.valueAt(index) !== X && run.valueAt(index) !== other?.valueAt(index);
    const forced = places.filter((index) => isHeld(index) || isForced(index)).length;
    return { reset: { net, activeLevel }, forced, held: places.filter(isHeld).length };
  };
  const name = netlist.netNames[net];
  const alone = trial(0);
  const isPlainlyLow = soundsActiveLow(name) && alone.forced > FEW_FLOPS;
  if (2 * (isPlainlyLow ? alone.forced : alone.held) > places.length) return alone;
  let [low, high] = [trial(0, hold(1)), trial(1, hold(0))];
  if (mayUseLogic && low.held + high.held === 0 && (low.forced + high.forced === 0 || places.length <= FEW_FLOPS)) {
    hold(0).findHiddenConstants();
    hold(1).findHiddenConstants();
    [low, high] = [trial(0, hold(1)), trial(1, hold(0))];
  }
  const lead = high.held - low.held || high.forced - low.forced || hold(0).cycles - hold(1).cycles;
  return lead > 0 || (lead === 0 && !soundsActiveLow(name)) ? high : low;
}

/** The storage that an input can reach, and all that feeds it. */
function storageConcerned(netlist: Netlist, net: NetId): CellId[] {
  const cells = cellsOfType(netlist, storageOf);
  if (netlist.cellNames.length < MANY_CELLS || keepersByNet(netlist).size > 0) return cells;
  const cone = fanin(netlist, marked(fanout(netlist, [net], everyInputPin).nets), everyInputPin);
  return cells.filter((cell) => cone.cells[cell]);
}
