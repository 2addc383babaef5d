// The reset is the input that forces most flops to constants: through set and clear pins or, if it is named like a
// reset, through logic. Each likely input is tried by holding it, so a synchroniser in between does not hide it.
import { counted } from '../base/words';
import { evaluate, type Expression } from '../cells/expression';
import { type Bit, ternaryLogic, X } from '../cells/logic';
import { combinationalPins } from '../netlist/connectivity';
import { everyInputPin, fanin, fanout, netsOnPins, type PinChoice, pinsReadBy } from '../netlist/fanin';
import { bitName, type CellId, inputNets, type NetId, type Netlist, typeOf } from '../netlist/netlist';
import { cellsOfType } from '../netlist/storage';
import type { Clocking } from './circuit';
import { runReset } from './reset-state';

/** Each try costs as much as encoding the design. */
const MOST_UNNAMED_TRIES = 8;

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
  const trial = new Trial(netlist, unreset);
  const total = trial.storage.length;
  if (total === 0) return { reason: 'There is no flop or latch, so no reset.' };
  const named = namedLikeResets(netlist, unreset.freeInputs);
  let best: (Reset & { count: number }) | undefined;
  const consider = (net: NetId): void => {
    const found = trial.bestLevel(net, named.has(net));
    if (found.count > (best?.count ?? 0)) best = found;
  };
  for (const net of named) if (best?.count !== total) consider(net);
  if (2 * (best?.count ?? 0) <= total) {
    for (const net of nearOverridePins(netlist, unreset.freeInputs)) {
      if (!named.has(net) && best?.count !== total) consider(net);
    }
  }
  if (!best) return { reason: 'No input sets or clears a flop, and none named like a reset forces one through logic.' };
  const { net, activeLevel, count } = best;
  const reason = `${netlist.netNames[net]} at ${activeLevel} forces ${count} of ${counted(total, 'flop')} to constants.`;
  return { reset: { net, activeLevel }, reason };
}

/** The level at which an input is the better reset. */
export const bestReset = (netlist: Netlist, unreset: Clocking, net: NetId): Reset =>
  new Trial(netlist, unreset).bestLevel(net, true);

/** A bit of a bus often has a telling name inside the design. */
function namedLikeResets(netlist: Netlist, inputs: NetId[]): Set<NetId> {
  const isInput = new Set(inputs);
  const named = new Set<NetId>();
  for (const signal of [...netlist.ports, ...netlist.signals]) {
    // Several bits under one such name are more often data, such as a reset vector.
    if (signal.nets.length > 1 || !isInput.has(signal.nets[0])) continue;
    const name = bitName(signal, 0);
    if (soundsLikeReset(name.slice(name.lastIndexOf('.') + 1))) named.add(signal.nets[0]);
  }
  return named;
}

/** The inputs that lead to set and clear pins: first those that reach most through gates alone. */
function nearOverridePins(netlist: Netlist, inputs: NetId[]): NetId[] {
  const pins = netsOnPins(netlist, overridePins);
  const pinsReached = (net: NetId): number => {
    const { nets } = fanout(netlist, [net], combinationalPins);
    return pins.reduce((count, pin) => count + nets[pin], 0);
  };
  const direct = fanin(netlist, pins, combinationalPins).nets;
  const indirect = fanin(netlist, pins, everyInputPin).nets;
  const ranked = inputs.filter((net) => indirect[net]).map((net) => ({ net, count: direct[net] && pinsReached(net) }));
  ranked.sort((a, b) => b.count - a.count);
  return ranked.slice(0, MOST_UNNAMED_TRIES).map(({ net }) => net);
}

class Trial {
  readonly storage: CellId[];

  constructor(
    private readonly netlist: Netlist,
    private readonly unreset: Clocking,
  ) {
    this.storage = cellsOfType(netlist, (type) => type.storage);
  }

  /** `count` is how many cells that level forces. A level that forces the same cells as the other forces none. */
  bestLevel(net: NetId, mayUseLogic: boolean): Reset & { count: number } {
    const likely = !mayUseLogic || soundsActiveLow(this.netlist.netNames[net]) ? 0 : 1;
    const first = this.forcedBy({ net, activeLevel: likely }, mayUseLogic);
    const firstCount = first.filter((value) => value !== X).length;
    if (2 * firstCount > this.storage.length) return { net, activeLevel: likely, count: firstCount };
    const unlikely = likely ? 0 : 1;
    const second = this.forcedBy({ net, activeLevel: unlikely }, mayUseLogic);
    const [count, otherCount] = [first, second].map(
      (values) => values.filter((value, index) => value !== X && first[index] !== second[index]).length,
    );
    return otherCount > count ? { net, activeLevel: unlikely, count: otherCount } : { net, activeLevel: likely, count };
  }

  /** What each storage cell is forced to, from any state. */
  private forcedBy(reset: Reset, mayUseLogic: boolean): Bit[] {
    const { netlist, unreset } = this;
    const clocking = { ...unreset, reset, freeInputs: unreset.freeInputs.filter((net) => net !== reset.net) };
    const pins = mayUseLogic ? [] : [...new Set(netsOnPins(netlist, overridePins))];
    const { values, rootValues } = runReset(netlist, clocking, new Uint8Array(netlist.cellNames.length).fill(X), pins);
    const pinValues = new Map(pins.map((net, index) => [net, rootValues[index]]));
    const isHeld = (cell: CellId): boolean => {
      const { inputs, storage } = typeOf(netlist, cell);
      const valueOf = (name: string): Bit => pinValues.get(inputNets(netlist, cell)[inputs.indexOf(name)]) ?? X;
      const isActive = (tree?: Expression): boolean =>
        tree !== undefined && evaluate(tree, ternaryLogic, valueOf) === 1;
      return isActive(storage?.clear) || isActive(storage?.preset);
    };
    return this.storage.map((cell) => (mayUseLogic || isHeld(cell) ? (values[cell] as Bit) : X));
  }
}
