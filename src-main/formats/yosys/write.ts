// Library cells stay instances, each with a module that spells out its function, so that the file needs no library.
import { itemsOf } from '../../base/graph';
import { type CellType, pinNames } from '../../cells/cell-type';
import { type Bit, X } from '../../cells/logic';
import { CONSTANT_NET_COUNT, type NetId, type Netlist, NO_NET, typeOf } from '../../netlist/netlist';
import type { WriteRequest } from '../format';
import { yosysGates } from './gates';
import { type JsonBit, ModuleWriter, type Part } from './module-writer';
import { CELL_MODEL } from './read-module';

const CONSTANT_BITS = ['0', '1', 'x'] as const;
const FIRST_BIT = 2;

const bitOf = (net: NetId): JsonBit => (net < CONSTANT_NET_COUNT ? (CONSTANT_BITS[net] ?? 'x') : net);

/** A library's cells list their supply pins, even if there are none. */
const isFromLibrary = (type: CellType): boolean => type.powerPins !== undefined;

export function writeYosysJson({ netlist }: Pick<WriteRequest, 'netlist'>): Buffer {
  const parts = [
    `{\n  "creator": "Unroll",\n  "modules": {\n    ${JSON.stringify(netlist.name.replace(/\s/g, '_'))}: `,
    ...topModule(netlist),
    ...netlist.types
      .filter(isFromLibrary)
      .flatMap((type) => [`,\n    ${JSON.stringify(type.name)}: `, ...cellModel(type)]),
    '\n  }\n}\n',
  ];
  return Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
}

function topModule(netlist: Netlist): Part[] {
  const { ports, signals, netNames } = netlist;
  const writer = new ModuleWriter(netNames.length);
  const portNames = new Set(ports.map(({ name }) => name));
  for (const port of ports) writer.addSignal(port, port.nets.map(bitOf), port.direction);
  for (const signal of signals) if (!portNames.has(signal.name)) writer.addSignal(signal, signal.nets.map(bitOf));
  const isNamed = new Set([...ports, ...signals].flatMap(({ nets }) => nets));
  for (let net = CONSTANT_NET_COUNT; net < netNames.length; net++)
    if (!isNamed.has(net)) writer.addSignal({ name: netNames[net] }, [net]);

  netlist.cellNames.forEach((name, cell) => {
    const type = typeOf(netlist, cell);
    const bits = Array.from(itemsOf(netlist.pins, cell), (net) => (net === NO_NET ? undefined : bitOf(net)));
    const initial = netlist.cellInitial[cell] as Bit;
    if (yosysGates.find(type.name) && bits.at(-1) !== undefined) writer.addInstance(name, type, bits, initial);
    else if (isFromLibrary(type) && initial === X) writer.addInstance(name, type, bits);
    else writer.addGates(name, type, bits, initial);
  });
  return writer.toJson('top');
}

function cellModel(type: CellType): Part[] {
  const pins = pinNames(type);
  const bits = pins.map((_, pin) => FIRST_BIT + pin);
  const writer = new ModuleWriter(FIRST_BIT + pins.length);
  pins.forEach((name, pin) => writer.addSignal({ name }, [bits[pin]], pin < type.inputs.length ? 'input' : 'output'));
  writer.addGates('$cell', type, bits);
  return writer.toJson(CELL_MODEL);
}
