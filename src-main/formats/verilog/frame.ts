// One instance of a module while it is being flattened: its names, and the way from its expressions to nets.
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { resize } from '../../expression/arithmetic';
import { FLOATING, type Wire } from '../../expression/gate-graph';
import { BeyondSubset } from '../../expression/lexer';
import { toInteger } from '../../expression/literal';
import { Lowering, type Operand } from '../../expression/lower';
import type { NameNode, Node } from '../../expression/syntax';
import { bitIndex, CONSTANT_NET_COUNT, NET_ZERO, type NetId, type Signal } from '../../netlist/netlist';
import { addGateCells } from '../gate-cells';
import type { Design, Direction, Instance, Module, ModulePort, Range } from './design';
import type { Wiring } from './wiring';

/** Gives the value that an instance sets for a parameter, at the parameter's width if it has one. */
export type Override = (width?: number) => { bits: Wire[]; isSigned: boolean };

export class Frame {
  readonly lowering: Lowering;
  private readonly operands = new Map<string, Operand>();

  constructor(
    readonly design: Design,
    readonly wiring: Wiring,
    readonly module: Module,
    /** Empty at the top, and otherwise the instance's path with a dot after it. */
    readonly prefix: string,
    overrides = new Map<string, Override>(),
  ) {
    const { operands } = this;
    wiring.countModule(module.at);
    if (module.behavioural) throw new BeyondSubset(module.behavioural.error.message, module.behavioural.error.position);
    this.lowering = new Lowering(
      {
        find: (name) => operands.get(name),
        names: () => operands.keys(),
        refuse: (node) => this.refuseReference(node),
      },
      wiring.locate,
    );
    for (const { name, value, range: written, isSigned } of module.parameters) {
      const range = this.range(written);
      const width = range && Math.abs(range.left - range.right) + 1;
      checkLimit('busWidth', width ?? 1, wiring.locate(value.at));
      const given = overrides.get(name)?.(width) ?? this.constant(value, width);
      operands.set(name, { name, range, nets: given.bits.reverse(), isSigned: isSigned || (!range && given.isSigned) });
    }
    for (const { name, at, range, repeatedRange, isSigned } of module.declarations.values()) {
      const signal = wiring.builder.addSignal(prefix + name, this.range(range), wiring.locate(at));
      if (repeatedRange && JSON.stringify(this.range(repeatedRange)) !== JSON.stringify(signal.range)) {
        this.fail(`${name} was declared with another range. Make the two alike.`, repeatedRange.left.at);
      }
      operands.set(name, isSigned ? { ...signal, isSigned } : signal);
    }
  }

  range(range: Range | undefined): Signal['range'] {
    return range && { left: this.lowering.integer(range.left), right: this.lowering.integer(range.right) };
  }

  constant(node: Node, width?: number): ReturnType<Override> {
    const value = width ? { bits: this.lowering.bits(node, width), isSigned: false } : this.lowering.value(node);
    if (value.bits.some((bit) => bit < FLOATING || bit >= CONSTANT_NET_COUNT))
      this.beyondSubset('This must be a constant.', node.at);
    return value;
  }

  port({ name, value }: ModulePort): { signal: Operand; direction: Direction } {
    let first = value;
    while (first?.kind === 'concatenation') first = first.parts[0];
    const direction = this.module.declarations.get(first && 'name' in first ? first.name : name)?.direction ?? 'inout';
    if (!value) return { signal: this.operands.get(name) as Operand, direction };
    const nets = this.targetNets(value).reverse();
    const signal = {
      name: this.prefix + name,
      nets,
      range: nets.length > 1 ? { left: nets.length - 1, right: 0 } : undefined,
    };
    if (value.kind === 'select' && value.name === name && value.separator === ':' && value.second)
      signal.range = this.range({ left: value.first, right: value.second });
    if (nets.length > 0 && !this.operands.has(name)) this.wiring.builder.addAlias(signal);
    return { signal, direction };
  }

  /** A name that is first met on a pin or on the left of an assign is a wire of one bit. */
  declareImplicit(node: Node): void {
    if (node.kind === 'concatenation') for (const part of node.parts) this.declareImplicit(part);
    if (node.kind !== 'name' || this.operands.has(node.name)) return;
    const { builder, locate } = this.wiring;
    this.refuseReference(node);
    this.operands.set(node.name, builder.addSignal(this.prefix + node.name, undefined, locate(node.at)));
  }

  /** For a name that is not declared here. */
  private refuseReference({ name, at }: Omit<NameNode, 'kind'>): void {
    if (name.includes('.') && this.design.source.text[at] !== '\\') this.fail(describeReference(name), at);
  }

  /** For a terminal that is left empty. */
  addOpenNet({ name, type, at }: Instance): NetId {
    return this.wiring.builder.addNet(this.wiring.freshName(this.prefix + (name ?? type)), this.wiring.locate(at));
  }

  /** The net that a name or a plain bit select stands for. Nearly every pin takes this short way. */
  plainNet(node: Node): NetId | undefined {
    if (node.kind !== 'name' && node.kind !== 'select') return undefined;
    const signal = this.operands.get(node.name);
    if (node.kind === 'name')
      return signal?.nets.length === 1 && signal.nets[0] >= CONSTANT_NET_COUNT ? signal.nets[0] : undefined;
    if (!signal?.range || node.second || node.first.kind !== 'literal') return undefined;
    const index = toInteger(node.first.literal) ?? NaN;
    const place = Math.abs(index - signal.range.left);
    return bitIndex(signal, place) === index && signal.nets[place] >= CONSTANT_NET_COUNT
      ? signal.nets[place]
      : undefined;
  }

  /** The nets that an assignment or an output drives, least significant first. */
  targetNets(node: Node): NetId[] {
    const plain = this.plainNet(node);
    const nets = plain === undefined ? this.lowering.bits(node) : [plain];
    if (nets.every((net) => net >= CONSTANT_NET_COUNT)) return nets;
    if (node.kind === 'select' || node.kind === 'concatenation')
      this.beyondSubset('The index of a target must be a constant in its range.', node.at);
    this.fail('Only a net, a part of a bus or a concatenation of them can be driven.', node.at);
  }

  /** The node's value on `width` nets, or at its own width; least significant first, and NO_NET where it is z. */
  valueNets(node: Node, width: number | undefined, stem: string): NetId[] {
    const plain = width === 1 ? this.plainNet(node) : undefined;
    return plain === undefined ? this.emit(this.lowering.bits(node, width), stem, node.at) : [plain];
  }

  assign(targets: NetId[], sources: NetId[], at: number, isSigned = false): void {
    const extended = resize(sources, targets.length, isSigned ? sources[sources.length - 1] : NET_ZERO);
    targets.forEach((target, place) => this.wiring.assign(target, extended[place], at));
  }

  /** Makes cells of the gates behind these wires, named after `stem`, and returns their nets. */
  emit(wires: Wire[], stem: string, at: number): NetId[] {
    return addGateCells(this.lowering.graph, wires, (type, ...inputs) =>
      this.wiring.addGate(type, inputs, this.prefix + stem, at),
    );
  }

  fail(message: string, at: number): never {
    throw new InputError(message, this.wiring.locate(at));
  }

  beyondSubset(message: string, at: number): never {
    throw new BeyondSubset(message, this.wiring.locate(at));
  }
}

export const describeReference = (name: string): string =>
  `${name} reaches into another module, which no circuit can do. Pass it through a port.`;

/** The name after which the gates that drive a target are called. */
export function stemOf(target: Node): string {
  return target.kind === 'concatenation' ? stemOf(target.parts[0]) : 'name' in target ? target.name : 'net';
}
