// One flat module. Library cells stay instances, plain gates become Verilog's own, and the rest is spelled out.
import { itemsOf } from '../../base/graph';
import { builtinLibrary } from '../../cells/builtin';
import { type CellType, pinNames } from '../../cells/cell-type';
import { type GateKind, gateType } from '../../cells/generic';
import { type Bit, X } from '../../cells/logic';
import { bitIndex, CONSTANT_NET_COUNT, type NetId, type Netlist, NO_NET, type Signal } from '../../netlist/netlist';
import { haveSameFunction } from './fuse-cell';
import { Identifiers } from './names';
import { behaviourLines } from './write-cell';

const GATE_KINDS: GateKind[] = ['and', 'nand', 'or', 'nor', 'xor', 'xnor'];

/** How the cells of one type are written. With neither field, their behaviour is spelled out. */
interface Style {
  primitive?: string;
  module?: { name: string; pins: string[] };
}

/** The identifiers that `writeVerilog` gives the module and its ports. */
export function writtenNames({ name, ports }: Netlist): { module: string; ports: string[] } {
  const identifiers = new Identifiers();
  return { module: new Identifiers().take(name), ports: ports.map((port) => identifiers.take(port.name)) };
}

/** A net in one of `userSignals` goes by that name, unless it is a port. */
export function writeVerilog(
  netlist: Netlist,
  userSignals: readonly Signal[] = [],
  { definesEveryCell = false } = {},
): string {
  const moduleNames = new Identifiers();
  const moduleName = moduleNames.take(netlist.name);
  const definitions: string[] = [];
  const styles = netlist.types.map((type) => styleOf(type, moduleNames, definitions, definesEveryCell));
  const identifiers = new Identifiers();
  const { ports, declarations, aliases, netTexts } = declareNets(netlist, userSignals, identifiers);

  const cells = netlist.cellNames.flatMap((name, cell) => {
    const type = netlist.types[netlist.cellTypeIndex[cell]];
    const { primitive, module } = styles[netlist.cellTypeIndex[cell]];
    const pins = Array.from(itemsOf(netlist.pins, cell), (net) => (net === NO_NET ? undefined : netTexts[net]));
    const initial = netlist.cellInitial[cell] as Bit;
    if (primitive && pins.at(-1))
      return `${primitive} ${identifiers.take(name)} (${[pins.pop(), ...pins].join(', ')});`;
    if (!module || initial !== X) return behaviourLines({ type, pins, name, initial }, identifiers);
    const connections = module.pins.map((pin, index) => `.${pin}(${pins[index] ?? ''})`);
    return `${module.name} ${identifiers.take(name)} (${connections.join(', ')});`;
  });
  return [moduleText(moduleName, ports, [declarations, cells, aliases]), ...definitions].join('\n');
}

function moduleText(name: string, ports: string[], paragraphs: string[][]): string {
  const body = paragraphs.filter((lines) => lines.length > 0).map((lines) => `  ${lines.join('\n  ')}\n`);
  return `module ${name} (\n  ${ports.join(',\n  ')}\n);\n${body.join('\n')}endmodule\n`;
}

/** The vendors publish models of the built-in cells. A cell from the user's Liberty file gets one here. */
function styleOf(type: CellType, moduleNames: Identifiers, definitions: string[], definesEveryCell: boolean): Style {
  const builtin = builtinLibrary.find(type.name);
  const isBuiltin = builtin !== undefined && haveSameFunction(builtin, type);
  if (!isBuiltin && !type.powerPins) {
    const kinds: GateKind[] = type.inputs.length > 1 ? GATE_KINDS : ['buf', 'not'];
    const gates = kinds.map((kind) => gateType(kind, type.inputs.length || 1));
    const match = gates.findIndex((gate) => gate.name === type.name && JSON.stringify(gate) === JSON.stringify(type));
    return { primitive: kinds[match] };
  }
  const identifiers = new Identifiers();
  const module = { name: moduleNames.take(type.name), pins: pinNames(type).map((pin) => identifiers.take(pin)) };
  if (!isBuiltin || definesEveryCell) {
    const ports = module.pins.map((pin, index) => `${index < type.inputs.length ? 'input' : 'output'} ${pin}`);
    const lines = behaviourLines({ type, pins: module.pins, name: 'state', initial: X }, identifiers);
    definitions.push(`(* cell_model *)\n${moduleText(module.name, ports, [lines])}`);
  }
  return { module };
}

/** Each net lives in the first signal that holds it. Its other names are assigned from there. */
function declareNets(
  netlist: Netlist,
  userSignals: readonly Signal[],
  identifiers: Identifiers,
): { ports: string[]; declarations: string[]; aliases: string[]; netTexts: string[] } {
  const netTexts = new Array<string>(netlist.netNames.length);
  for (let net = 0; net < CONSTANT_NET_COUNT; net++) netTexts[net] = netlist.netNames[net];
  const aliases: string[] = [];
  const place = (signal: Signal, identifier: string): void =>
    signal.nets.forEach((net, index) => {
      const text = rangeOf(signal)
        ? `${identifier}[${bitIndex({ ...signal, range: rangeOf(signal) }, index)}]`
        : identifier;
      if (netTexts[net] !== undefined) aliases.push(`assign ${text} = ${netTexts[net]};`);
      else if (net !== NO_NET) netTexts[net] = text;
    });

  const portNames = netlist.ports.map((port) => identifiers.take(port.name));
  for (const direction of ['input', 'output']) {
    netlist.ports.forEach((port, index) => port.direction === direction && place(port, portNames[index]));
  }
  const declarations: string[] = [];
  const declare = (signal: Signal): void => {
    const identifier = identifiers.take(signal.name);
    declarations.push(declaration('wire', signal, identifier) + ';');
    place(signal, identifier);
  };
  userSignals.forEach(declare);
  const renamed = new Set<NetId>(userSignals.flatMap((signal) => signal.nets));
  const isPort = new Set(netlist.ports.map((port) => port.name));
  for (const signal of netlist.signals) {
    if (!isPort.has(signal.name) && !signal.nets.every((net) => renamed.has(net))) declare(signal);
  }
  netlist.netNames.forEach((name, net) => netTexts[net] ?? declare({ name, nets: [net] }));
  const ports = netlist.ports.map((port, index) => declaration(port.direction, port, portNames[index]));
  return { ports, declarations, aliases, netTexts };
}

const rangeOf = ({ range, nets }: Signal): Signal['range'] =>
  range ?? (nets.length > 1 ? { left: nets.length - 1, right: 0 } : undefined);

function declaration(keyword: string, signal: Signal, identifier: string): string {
  const range = rangeOf(signal);
  return `${keyword} ${range ? `[${range.left}:${range.right}] ` : ''}${identifier}`;
}
