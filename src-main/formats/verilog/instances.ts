// Connects one instance, or an array of them, to the nets of the module that holds it.
import { checkLimit } from '../../base/limits';
import { didYouMean } from '../../base/near-names';
import { listed } from '../../base/words';
import { pinNames } from '../../cells/cell-type';
import { isSupplyName } from '../../cells/supply-names';
import type { Node } from '../../expression/syntax';
import { bitName, NET_UNKNOWN, NET_ZERO, type NetId, NO_NET } from '../../netlist/netlist';
import type { CellDefinition, Definitions } from './definitions';
import type { Connections, Instance, Module, TruthTable } from './design';
import { Frame, type Override } from './frame';
import { parseConnections } from './parse-instance';
import { addPrimitive, outputCount } from './primitives';
import { addTable } from './truth-table';

/** An instance with its connections, and the names of its elements, leftmost first. A plain instance has one. */
interface Elements {
  frame: Frame;
  instance: Instance;
  connections: Connections;
  names: string[];
}

/** The frames of any modules that it makes are added to `pending`. */
export function addInstance(frame: Frame, instance: Instance, definitions: Definitions, pending: Frame[]): void {
  const connections = parseConnections(frame.design.lexer, instance.connectionsAt);
  const elements = { frame, instance, connections, names: elementNames(frame, instance) };
  if (instance.isPrimitive) return addPrimitives(elements);
  const definition = definitions.find(instance.type);
  if (!definition) addUnknownCell(elements, definitions);
  else if (definition.kind === 'cell') addCells(elements, definition);
  else if (definition.kind === 'module') addModules(elements, definition.module, pending);
  else addPrimitives(elements, definition.table);
}

function addPrimitives(elements: Elements, table?: TruthTable): void {
  const { frame, instance, connections, names } = elements;
  const { pins, values } = connections;
  if (pins?.length) frame.fail(`The terminals of ${instance.type} go by position, output first.`, instance.at);
  const outputs = table ? 1 : outputCount(instance.type, values.length);
  const rows = names.map(() => new Array<NetId>(values.length));
  values.forEach((value, index) => {
    const plain = value ? frame.plainNet(value) : frame.addOpenNet(instance);
    const column = value && plain === undefined ? connect(elements, value, 1, index < outputs) : undefined;
    for (let element = 0; element < rows.length; element++) {
      const net = plain ?? column?.[element][0] ?? NO_NET;
      rows[element][index] = net === NO_NET ? NET_UNKNOWN : net;
    }
  });
  for (let element = 0; element < rows.length; element++) {
    if (table) addTable(frame, table, names[element], rows[element], instance.at);
    else addPrimitive(frame, instance, names[element], rows[element], values[0]);
  }
}

function elementNames(frame: Frame, instance: Instance): string[] {
  const name = frame.prefix + (instance.name ?? frame.wiring.freshName(instance.type));
  const range = frame.range(instance.range);
  if (!range) return [name];
  const length = Math.abs(range.left - range.right) + 1;
  checkLimit('busWidth', length, frame.wiring.locate(instance.at));
  return Array.from({ length }, (_, place) => bitName({ name, range, nets: [] }, place));
}

/**
 * For each element, the nets that a value puts on a port of `width` bits, least significant first.
 * An output's nets are as many as were written, which may be more or fewer.
 */
function connect({ frame, instance, names }: Elements, value: Node, width: number, isOutput: boolean): NetId[][] {
  frame.declareImplicit(value);
  const stem = instance.name ?? instance.type;
  if (names.length === 1) return [isOutput ? frame.targetNets(value) : frame.valueNets(value, width, stem)];
  const nets = isOutput ? frame.targetNets(value) : frame.valueNets(value, undefined, stem);
  if (nets.length === width) return names.map(() => nets);
  if (nets.length !== width * names.length) {
    frame.fail(
      `This has ${nets.length} bits, but an array of ${names.length} takes ${width} or ${width * names.length}.`,
      value.at,
    );
  }
  return names.map((_, element) => nets.slice(nets.length - (element + 1) * width, nets.length - element * width));
}

function pinsOf(elements: Elements, portOrder: string[] | undefined): string[] {
  const { instance, connections } = elements;
  const frame: Frame = elements.frame;
  if (connections.pins) return connections.pins;
  if (!portOrder)
    frame.fail(`The order of ${instance.type}'s pins is not known. Connect them by name, as in .A(net).`, instance.at);
  // Models that are built with their power pins list them last.
  const extras = connections.values.slice(portOrder.length).map((value) => (value?.kind === 'name' ? value.name : ''));
  if (!extras.every(isSupplyName))
    frame.fail(`${instance.type} has only these ports: ${listed(portOrder) || 'none'}.`, instance.at);
  return extras.length > 0 ? [...portOrder, ...extras] : portOrder;
}

function addCells(elements: Elements, { type, places, portOrder }: CellDefinition): void {
  const { frame, instance, names } = elements;
  const { wiring } = frame;
  const pins = pinsOf(elements, portOrder);
  const { values } = elements.connections;
  const pinCount = type.inputs.length + type.outputs.length;
  const rows = names.map(() => new Array<NetId>(pinCount).fill(NO_NET));
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!value) continue;
    const pin = pins[index];
    const bits = places.get(pin);
    const plain = frame.plainNet(value);
    if (bits && rows[0][bits[0]] !== NO_NET) frame.fail(`Pin ${pin} is connected twice.`, instance.at);
    if (bits?.length === 1 && plain !== undefined && rows.length === 1) {
      rows[0][bits[0]] = plain;
    } else if (bits) {
      connect(elements, value, bits.length, bits[0] >= type.inputs.length).forEach((nets, element) => {
        bits.forEach((place, bit) => (rows[element][place] = nets[bit] ?? NO_NET));
        frame.assign(nets.slice(bits.length), [NET_ZERO], value.at);
      });
    } else if (type.powerPins?.includes(pin) || isSupplyName(pin)) {
      frame.declareImplicit(value);
      wiring.notePowerPin(plain ?? frame.plainNet(value) ?? NET_ZERO, pin);
    } else if (!type.isPhysical) {
      addUnknownPin(elements, pin, value, pinNames(type));
    }
  }
  const position = wiring.locate(instance.at);
  for (let element = 0; element < rows.length; element++)
    wiring.builder.addCell(names[element], type, rows[element], position);
}

function addModules(elements: Elements, module: Module, pending: Frame[]): void {
  const { frame, instance, names } = elements;
  const overrides = overridesOf(frame, instance, module);
  const children = names.map((name) => new Frame(frame.design, frame.wiring, module, `${name}.`, overrides));
  const ports = new Map(module.ports.map((port) => [port.name, port]));
  const portOrder = module.ports.map((port) => port.name);
  const pins = pinsOf(elements, portOrder);
  elements.connections.values.forEach((value, index) => {
    const port = ports.get(pins[index]);
    if (!value) return;
    if (!port)
      return isSupplyName(pins[index]) ? undefined : addUnknownPin(elements, pins[index], value, [...ports.keys()]);
    const inner = children.map((child) => child.port(port));
    const isOutput = inner[0].direction === 'output';
    const outer = connect(elements, value, inner[0].signal.nets.length, isOutput);
    // An input is padded with zeros, but an inout that is too wide is left open.
    const reach = inner[0].direction === 'inout' ? frame.lowering.bits(value).length : undefined;
    inner.forEach(({ signal }, element) => {
      const nets = signal.nets.slice().reverse();
      if (isOutput) frame.assign(outer[element], nets, value.at, signal.isSigned);
      else frame.assign(nets.slice(0, reach), outer[element], value.at);
    });
  });
  for (const child of children) pending.push(child);
}

function overridesOf(frame: Frame, { parametersAt, at }: Instance, module: Module): Map<string, Override> {
  const overrides = new Map<string, Override>();
  const names = module.parameters.filter((parameter) => !parameter.isLocal).map((parameter) => parameter.name);
  if (parametersAt === undefined || names.length === 0) return overrides;
  const { lexer } = frame.design;
  lexer.seek(parametersAt);
  if (!lexer.is('(')) lexer.beyondSubset('A parameter without brackets');
  const { pins = names, values } = parseConnections(lexer, lexer.end);
  values.forEach((value, index) => {
    if (!names.includes(pins[index])) frame.fail(`The parameters of ${module.name} are ${listed(names)}.`, at);
    if (value) overrides.set(pins[index], (width) => frame.constant(value, width));
  });
  return overrides;
}

function touchedNets(frame: Frame, values: (Node | undefined)[]): NetId[] {
  return values.flatMap((value) => {
    if (!value) return [];
    frame.declareImplicit(value);
    return frame.lowering.bits(value);
  });
}

function addUnknownPin({ frame, instance: { type, at } }: Elements, pin: string, value: Node, known: string[]): void {
  const describe = (withHint: boolean): string =>
    `${type} has no pin ${pin}.${withHint ? didYouMean(pin, known) : ''} Its pins are ${listed(known, 16)}.`;
  frame.wiring.addUnknown('unknown-pin', `${type} ${pin}`, describe, at, touchedNets(frame, [value]));
}

function addUnknownCell({ frame, instance, connections }: Elements, definitions: Definitions): void {
  const { type, at } = instance;
  if (/^\$[a-z]/.test(type)) frame.beyondSubset(`${type} is one of Yosys's own cells.`, at);
  const describe = (withHint: boolean): string => {
    const cause = frame.design.modules.has(type)
      ? `Module ${type} is empty, so its function is not known.`
      : `Cell ${type} is not known.${withHint ? didYouMean(type, definitions.names()) : ''}`;
    return `${cause} To define it, add a Liberty or Verilog file as a library (--lib FILE).`;
  };
  const values = connections.values.filter((_, index) => !isSupplyName(connections.pins?.[index] ?? ''));
  frame.wiring.addUnknown('unknown-cell', type, describe, at, touchedNets(frame, values));
}
