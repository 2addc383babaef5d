// Finds the clock and the reset from structure. Names only break ties, and admit a reset that acts through logic.
import { InputError } from '../base/errors';
import { didYouMean } from '../base/near-names';
import { counted } from '../base/words';
import type { Storage } from '../cells/cell-type';
import { combinationalPins } from '../netlist/connectivity';
import { fanin, fanout, netsOnPins, type PinChoice, pinsReadBy } from '../netlist/fanin';
import { bitName, CONSTANT_NET_COUNT, type NetId, type Netlist } from '../netlist/netlist';
import { cellsOfType } from '../netlist/storage';
import type { Clocking } from './circuit';
import { betterLevel, findReset, type ResetChoice, soundsLikeReset } from './find-reset';

/** As on the command line: `NET` or `none`, and for the reset also `NET=0` or `NET=1`, its active level. */
export interface ClockingOverrides {
  clock?: string;
  reset?: string;
}

export interface FoundClocking extends Clocking {
  /** Why this clock and this reset, or why none: a sentence for each. */
  reasons: { clock: string; reset: string };
}

const clockPins: PinChoice = (type) => pinsReadBy(type, type.storage?.clock);
/** A clock goes on through gates, and through the flops that divide it. */
const clockPath: PinChoice = (type) => (type.storage ? clockPins(type) : combinationalPins(type));
const plainWire: PinChoice = (type) => (type.storage || type.inputs.length === 1 ? clockPath(type) : []);

export function findClocking(netlist: Netlist, overrides: ClockingOverrides = {}): FoundClocking {
  const bits = netlist.ports.flatMap((port) => (port.direction === 'input' ? port.nets : []));
  const inputs = [...new Set(bits)].filter((net) => net >= CONSTANT_NET_COUNT);
  const givenReset = readResetOverride(netlist, overrides.reset);
  const { clock, reason } = chooseClock(
    netlist,
    inputs.filter((net) => net !== givenReset?.net),
    overrides.clock,
  );
  const unreset: Clocking = { clock, freeInputs: inputs.filter((net) => net !== clock) };
  if (givenReset && givenReset.net === clock) {
    throw new InputError(`${netlist.netNames[clock]} cannot be both the clock and the reset.`);
  }

  let choice: ResetChoice;
  if (givenReset) {
    const { net, level } = givenReset;
    const activeLevel = level ?? betterLevel(netlist, unreset, net).reset.activeLevel;
    choice = {
      reset: { net, activeLevel },
      reason: `${netlist.netNames[net]}, active at ${activeLevel}, was chosen as the reset.`,
    };
  } else if (overrides.reset === 'none') choice = { reason: 'No reset was asked for.' };
  else if (netlist.conventions.hasNoReset) choice = { reason: 'This format has no reset.' };
  else choice = findReset(netlist, unreset);

  const { reset } = choice;
  const freeInputs = unreset.freeInputs.filter((net) => net !== reset?.net);
  return { clock, reset, freeInputs, reasons: { clock: reason, reset: choice.reason } };
}

function readResetOverride(netlist: Netlist, text?: string): { net: NetId; level?: 0 | 1 } | undefined {
  if (text === undefined || text === 'none') return undefined;
  const [, name, level] = /^(.*?)(?:\s*=\s*([01]))?$/s.exec(text) as RegExpExecArray;
  return { net: inputNamed(netlist, name, 'reset'), level: level === undefined ? undefined : level === '1' ? 1 : 0 };
}

function inputNamed(netlist: Netlist, name: string, role: 'clock' | 'reset'): NetId {
  const ports = netlist.ports.filter(({ direction }) => direction === 'input');
  const bits = new Map(ports.flatMap((port) => port.nets.map((net, place) => [bitName(port, place), net] as const)));
  const bus = ports.find((port) => port.name === name);
  const net = bits.get(name.replace(/^\\/, '').trim()) ?? (bus?.nets.length === 1 ? bus.nets[0] : undefined);
  if (net !== undefined) return net;
  if (bus)
    throw new InputError(`The ${role} must be one bit, and ${name} is a bus. Name a bit, such as ${bitName(bus, 0)}.`);
  const spelling = role === 'reset' ? ' Give it as NET, NET=0, NET=1 or none.' : '';
  throw new InputError(
    `The ${role} must be an input, and there is none named ${name}.${didYouMean(name, bits.keys()) || spelling}`,
  );
}

function chooseClock(netlist: Netlist, inputs: NetId[], override?: string): { clock?: NetId; reason: string } {
  const { clock } = netlist.conventions;
  if (override === 'none') return { reason: 'No clock was asked for.' };
  if (override === undefined && clock !== undefined && clock >= 0) {
    return { clock, reason: 'In this format every flop loads once in each cycle.' };
  }
  if (override === undefined) return findClock(netlist, inputs);
  const given = inputNamed(netlist, override, 'clock');
  return { clock: given, reason: `${netlist.netNames[given]} was chosen as the clock.` };
}

/** The free inputs that reach the clock pin of a flop, or of a latch, through logic alone. */
export function clockingInputs(netlist: Netlist, { freeInputs }: Clocking, kind: Storage['kind']): NetId[] {
  const pins = netsOnPins(netlist, (type) => (type.storage?.kind === kind ? clockPins(type) : []));
  const { nets } = fanin(netlist, pins, combinationalPins);
  return freeInputs.filter((net) => nets[net]);
}

function findClock(netlist: Netlist, inputs: NetId[]): { clock?: NetId; reason: string } {
  const storage = cellsOfType(netlist, (type) => type.storage);
  if (storage.length === 0) return { reason: 'There is no flop or latch, so no clock.' };
  const tree = fanin(netlist, netsOnPins(netlist, clockPins), clockPath);
  const candidates = inputs.filter((net) => tree.nets[net]);
  if (candidates.length === 0) return { reason: 'No input reaches a clock pin.' };

  const pinsReached = (net: NetId, path: PinChoice): number => {
    const { cells } = fanout(netlist, [net], path);
    return storage.reduce((count, cell) => count + cells[cell], 0);
  };
  const counts = candidates.map((net) => pinsReached(net, clockPath));
  const most = counts.reduce((a, b) => Math.max(a, b));
  const tied = candidates.filter((_, index) => counts[index] === most);
  const merit = (net: NetId): number => {
    const name = netlist.netNames[net];
    return (clockLikeness(name) - Number(soundsLikeReset(name))) * (most + 1) + pinsReached(net, plainWire);
  };
  const clock = tied.reduce((best, net) => (merit(net) > merit(best) ? net : best));
  return { clock, reason: `${netlist.netNames[clock]} reaches ${most} of ${counted(storage.length, 'clock pin')}.` };
}

/** `clk` is more like a clock than `clk_en`, which is more so than `gate`. */
function clockLikeness(name: string): number {
  if (!/cl(oc)?k|(^|[^a-z])[a-z]?ck|phi/i.test(name)) return 0;
  return /en|sel|gate|dis|stop|inv/i.test(name) ? 1 : 2;
}
