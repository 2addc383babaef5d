import path from 'node:path';
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { X } from '../../cells/logic';
import { bitName, NET_ONE, NET_UNKNOWN, NET_ZERO, type Signal } from '../../netlist/netlist';
import { type Instance, Module, type Wire } from '../modules/module';
import { withThreeStateDrivers } from './floating';
import { isObject, type JsonFile, type JsonObject } from './json';
import { lowerCell } from './lower';
import { bitsOfConstant, WordCell } from './word-cell';

/** Marks a module that only spells out a library's cell for tools that do not know it. */
export const CELL_MODEL = 'cell_model';

const CONSTANTS = new Map<unknown, Wire>([
  ['0', NET_ZERO],
  ['1', NET_ONE],
  ['x', NET_UNKNOWN],
  ['z', NET_UNKNOWN],
]);
const SOURCE = /^([^|]+\.s?vh?):(\d{1,9})(?:\.(\d{1,9}))?/;

/** Yosys keeps the backslash of a user's name that starts with a digit or a dollar. */
const plainName = (name: string): string => (name.startsWith('\\') ? name.slice(1) : name);

export const hasAttribute = (owner: JsonObject, name: string): boolean =>
  isObject(owner.attributes) && bitsOfConstant(owner.attributes[name]).includes(1);

export class ModuleReader {
  private readonly module: Module;
  /** By Yosys's number for a bit. */
  private readonly wires = new Map<number, Wire>();
  private readonly files = new Map<string, string>();

  constructor(
    private readonly json: JsonFile,
    name: string,
    private readonly body: JsonObject,
  ) {
    this.module = new Module(name, json.positionOf('modules', name));
  }

  read(): Module {
    const { module, body } = this;
    module.isBlackBox = hasAttribute(body, 'blackbox');
    module.yieldsToLibrary = module.isBlackBox || hasAttribute(body, 'whitebox') || hasAttribute(body, CELL_MODEL);
    // A wire takes the first name that it is met by: a port's, then one that a person wrote, then one that Yosys made up.
    for (const [name, port] of this.entries('ports')) this.addPort(name, port);
    const portNames = new Set(this.entries('ports').map(([name]) => name));
    const wires = this.entries('netnames');
    for (const isMadeUp of [false, true]) {
      for (const [name, wire] of wires)
        if (name.startsWith('$') === isMadeUp) this.addWire(name, wire, !isMadeUp && !portNames.has(name));
    }
    for (const [name, cell] of withThreeStateDrivers(this.entries('cells'), [...wires, ...this.entries('ports')]))
      this.addCell(name, cell);
    return module;
  }

  private addPort(name: string, port: JsonObject): void {
    const { direction } = port;
    if (direction !== 'input' && direction !== 'output' && direction !== 'inout') {
      this.fail(`The direction of port ${name} must be input, output or inout.`, 'ports', name);
    }
    const signal = this.signal('ports', name, port);
    if (signal.nets.length === 0) return;
    this.module.signals.push(signal);
    this.module.ports.push({ ...signal, direction });
  }

  private addWire(name: string, wire: JsonObject, isListed: boolean): void {
    const signal = this.signal('netnames', name, wire);
    if (isListed && signal.nets.length > 0) this.module.signals.push(signal);
    const init = isObject(wire.attributes) ? wire.attributes.init : undefined;
    if (init === undefined) return;
    const bits = bitsOfConstant(init);
    signal.nets.forEach((net, place) => {
      // As a number, a first value has no leading zeros.
      const bit = bits[signal.nets.length - 1 - place] ?? (typeof init === 'number' ? 0 : X);
      if (bit !== X) this.module.initials.set(net, bit);
    });
  }

  private signal(section: string, name: string, wire: JsonObject): Signal {
    const { bits, offset = 0, upto } = wire;
    if (!Array.isArray(bits) || typeof offset !== 'number' || (offset | 0) !== offset) {
      this.fail(`${name} must have a list of bits, and a whole number as its offset.`, section, name);
    }
    checkLimit('busWidth', bits.length, this.module.position);
    const last = offset + bits.length - 1;
    const range = upto ? { left: offset, right: last } : { left: last, right: offset };
    const signal: Signal = {
      name: plainName(name),
      nets: [],
      range: bits.length > 1 || offset !== 0 ? range : undefined,
    };
    const position = this.sourceOf(wire);
    signal.nets = bits.map((_, place) => {
      const bit: unknown = bits[bits.length - 1 - place];
      const net = this.wire(bit, signal, place) ?? this.failBit(section, name);
      if (typeof bit === 'number') this.module.wirePositions[net] ??= position;
      return net;
    });
    return signal;
  }

  /** A new wire is named after its place in `signal`. */
  private wire(bit: unknown, signal?: Signal, place = 0): Wire | undefined {
    if (typeof bit !== 'number') return CONSTANTS.get(bit);
    let wire = this.wires.get(bit);
    if (wire === undefined)
      this.wires.set(bit, (wire = this.module.addWire(signal ? bitName(signal, place) : `$${bit}`)));
    return wire;
  }

  private addCell(name: string, cell: JsonObject): void {
    const { type: typeName, parameters, connections = {} } = cell;
    if (typeof typeName !== 'string' || !isObject(connections))
      this.fail(`Cell ${name} must have a type and connections.`, 'cells', name);
    const position = (): SourcePosition =>
      this.sourceOf(cell) ?? this.json.positionOf('modules', this.module.name, 'cells', name);
    const instance: Instance = { name, typeName, connections: new Map(), position };
    const wireOf = (bit: unknown): Wire => this.wire(bit) ?? this.failBit('cells', name);
    for (const pin in connections) {
      const bits = connections[pin];
      if (!Array.isArray(bits)) this.failBit('cells', name);
      instance.connections.set(plainName(pin), bits.map(wireOf));
    }
    const isLowered =
      typeName.startsWith('$') &&
      lowerCell(this.module, new WordCell(instance, isObject(parameters) ? parameters : {}));
    if (!isLowered) this.module.instances.push(instance);
  }

  /** The place in the Verilog that Yosys read, which is named relative to the JSON file. */
  private sourceOf({ attributes }: JsonObject): SourcePosition | undefined {
    const source = isObject(attributes) && typeof attributes.src === 'string' ? SOURCE.exec(attributes.src) : null;
    if (!source) return undefined;
    const [, name, line, column = '1'] = source;
    let file = this.files.get(name);
    if (!file)
      this.files.set(
        name,
        (file = path.isAbsolute(name) ? name : path.join(path.dirname(this.module.position.file), name)),
      );
    return Number(line) > 0 ? { file, line: Number(line), column: Number(column) } : undefined;
  }

  private entries(section: string): [string, JsonObject][] {
    const items = this.body[section] ?? {};
    if (!isObject(items)) this.fail(`The ${section} of a module must be an object.`);
    // On an object with many keys, this is several times as fast as Object.entries.
    return Object.keys(items).map((name) => {
      const item = items[name];
      return [name, isObject(item) ? item : this.fail(`${name} must be an object.`, section)];
    });
  }

  private failBit(section: string, name: string): never {
    this.fail(`The bits of ${name} must be lists of numbers, "0", "1", "x" and "z".`, section, name);
  }

  private fail(message: string, ...keys: string[]): never {
    throw new InputError(message, this.json.positionOf('modules', this.module.name, ...keys));
  }
}
