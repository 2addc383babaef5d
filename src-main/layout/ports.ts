// A layout names its ports bit by bit, and seldom says which way they go.
import type { NetlistBuilder } from '../netlist/builder';
import type { NetId, Port, Signal } from '../netlist/netlist';

type Direction = Port['direction'];

export interface PortBit {
  name: string;
  /** Bits that are on one net have the same number here. */
  wire: number;
  /** Whether a cell or a supply drives the net, and whether cells are known only to read it. */
  isDriven: boolean;
  isRead: boolean;
  declared?: Direction;
}

interface Bus {
  name: string;
  /** With their indices; a scalar has none. */
  bits: { bit: PortBit; index?: number }[];
}

const BUS_BIT = /^(.+)[[<](-?\d{1,9})[\]>]$/s;
const OUTPUT_NAME = /out|^o$|_o$|^o_|(^|_)oeb?$/i;
const INPUT_NAME = /in|^i$|_i$|^i_|cl(oc)?k|r(e?se?)t|(^|_)en|sel/i;
/** A bus with gaps is filled up, unless it would be mostly gaps. */
const MOST_GAPS_PER_BIT = 4;

/** Adds the ports, inputs first, with buses regrouped. Returns each bit's new net. */
export function addPorts(builder: NetlistBuilder, bits: PortBit[]): Map<PortBit, NetId> {
  const buses = regroup(bits);
  const directions = inferDirections(buses);
  const isOneWay = ({ bits: [first, ...rest] }: Bus): boolean =>
    rest.every(({ bit }) => directions.get(bit) === directions.get(first.bit));
  const ports = buses.flatMap((bus) => (isOneWay(bus) ? bus : asScalars(bus)));
  const nets = new Map<PortBit, NetId>();
  for (const direction of ['input', 'output'] as const) {
    for (const port of ports.filter(({ bits: [{ bit }] }) => directions.get(bit) === direction)) {
      const range = rangeOf(port);
      const signal = builder.addSignal(port.name, range);
      builder.addPort(signal, direction);
      for (const { bit, index = 0 } of port.bits) nets.set(bit, signal.nets[(range?.left ?? 0) - index]);
    }
  }
  return nets;
}

/** The names that the ports' buses and bits take up. */
export const namesTakenBy = (bits: PortBit[]): string[] =>
  bits.flatMap(({ name }) => [name, BUS_BIT.exec(name)?.[1] ?? name]);

const asScalars = ({ bits }: Bus): Bus[] => bits.map(({ bit }) => ({ name: bit.name, bits: [{ bit }] }));

function rangeOf({ bits }: Bus): Signal['range'] {
  const [left, right] = [bits[0].index, bits[bits.length - 1].index];
  return left === undefined || right === undefined ? undefined : { left, right };
}

/** Puts `pad2` before `pad10`. */
const sortKey = ({ name }: Bus): string => name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));

function regroup(bits: PortBit[]): Bus[] {
  const buses = new Map<string, Bus>();
  for (const bit of bits) {
    const [, name = bit.name, index] = BUS_BIT.exec(bit.name) ?? [];
    if (!buses.has(name)) buses.set(name, { name, bits: [] });
    buses.get(name)?.bits.push({ bit, index: index === undefined ? undefined : Number(index) });
  }
  const sorted = [...buses.values()].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  return sorted.flatMap((bus) => {
    bus.bits.sort((a, b) => (b.index ?? 0) - (a.index ?? 0));
    const indices = new Set(bus.bits.map(({ index }) => index));
    const { left = 0, right = 0 } = rangeOf(bus) ?? {};
    const isSound = indices.size === bus.bits.length && !indices.has(undefined);
    return isSound && left - right < indices.size * (MOST_GAPS_PER_BIT + 1) ? bus : asScalars(bus);
  });
}

/** A driven bit is an output, and a bit that is only read is an input. For the rest, the bus or the name decides. */
function inferDirections(buses: Bus[]): Map<PortBit, Direction> {
  const directions = new Map<PortBit, Direction>();
  const inputsByWire = new Map<number, PortBit[]>();
  for (const { name, bits } of buses) {
    const hasDrivenBit = bits.some(({ bit }) => bit.isDriven);
    const hasReadBit = bits.some(({ bit }) => bit.isRead && !bit.isDriven);
    const isNamedOutput = OUTPUT_NAME.test(name);
    const whenRead = hasDrivenBit && isNamedOutput ? 'output' : 'input';
    // In doubt it is an output, which is reported as undriven. As an input, the solver could set a goal at will.
    const whenUnused = !hasDrivenBit && (hasReadBit || (!isNamedOutput && INPUT_NAME.test(name))) ? 'input' : 'output';
    for (const { bit } of bits) {
      directions.set(bit, bit.declared ?? (bit.isDriven ? 'output' : bit.isRead ? whenRead : whenUnused));
      if (directions.get(bit) !== 'input' || bit.declared) continue;
      if (!inputsByWire.get(bit.wire)?.push(bit)) inputsByWire.set(bit.wire, [bit]);
    }
  }
  // Of the ports on one wire, only one can drive it.
  for (const inputs of inputsByWire.values()) {
    const driver = inputs.find(({ name }) => !OUTPUT_NAME.test(name.replace(BUS_BIT, '$1'))) ?? inputs[0];
    for (const bit of inputs) if (bit !== driver) directions.set(bit, 'output');
  }
  return directions;
}
