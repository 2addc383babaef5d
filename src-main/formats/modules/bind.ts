// Works out, once for each module, what its instances are: cells of a library, or other modules.
import { InputError } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { didYouMean } from '../../base/near-names';
import { type CellLibrary, type CellType, pinPlaces } from '../../cells/cell-type';
import { isGroundName, isSupplyName } from '../../cells/supply-names';
import { bitName, NET_ONE, NET_ZERO, NO_NET, type Problem } from '../../netlist/netlist';
import { type Cell, FIRST_WIRE, type Instance, type Module, type Wire } from './module';

export interface BoundModule {
  module: Module;
  cells: Cell[];
  /** Each link is a wire of the child and the wire of this module that it is connected to. */
  children: { name: string; child: BoundModule; links: [Wire, Wire][] }[];
  /** Their nets are this module's wires. */
  problems: Problem[];
  driven: Set<Wire>;
  /** The constant that each power or ground wire is. */
  supplies: Map<Wire, Wire>;
  /** With everything inside it. An instance of a module counts as a cell, so that empty ones have a limit too. */
  cellCount: number;
  wireCount: number;
}

/** Each hint looks through every name of the library. */
const MOST_HINTS = 50;

export class Binder {
  private hintCount = 0;
  private readonly bound = new Map<Module, BoundModule>();
  private readonly open = new Set<Module>();
  private readonly pinsByOwner = new Map<CellType | Module, Map<string, number[]>>();

  constructor(
    private readonly modules: Map<string, Module>,
    private readonly library: CellLibrary,
  ) {}

  bind(module: Module): BoundModule {
    const known = this.bound.get(module);
    if (known) return known;
    checkLimit('nesting', this.open.add(module).size, module.position);
    const result: BoundModule = {
      module,
      cells: [...module.cells],
      children: [],
      problems: [],
      driven: new Set(),
      supplies: new Map(),
      cellCount: module.cells.length + module.instances.length,
      wireCount: Math.max(module.wireNames.length - FIRST_WIRE, module.signals.length),
    };
    const unknown = new Map<string, Instance[]>();
    for (const instance of module.instances) {
      const child = this.modules.get(instance.typeName);
      const type = !child || child.yieldsToLibrary ? this.library.find(instance.typeName) : undefined;
      if (type) this.addCell(result, instance, type);
      else if (child && !child.isBlackBox) this.addChild(result, instance, child);
      else if (!unknown.get(instance.typeName)?.push(instance)) unknown.set(instance.typeName, [instance]);
    }
    for (const instances of unknown.values()) result.problems.push(this.unknownCell(instances));
    if (module.ports.some(({ direction }) => direction !== 'input')) noteDrivenPorts(result);
    checkLimit('cells', result.cellCount, module.position);
    checkLimit('nets', result.wireCount, module.position);
    this.open.delete(module);
    this.bound.set(module, result);
    return result;
  }

  private addCell(parent: BoundModule, instance: Instance, type: CellType): void {
    const wires = new Array<Wire>(type.inputs.length + type.outputs.length).fill(NO_NET);
    const pins = this.pinsOf(type, () => pinPlaces(type));
    for (const [name, connected] of instance.connections) {
      if (pins.has(name)) pins.get(name)?.forEach((pin, bit) => (wires[pin] = connected[bit] ?? NO_NET));
      else if (isSupplyName(name)) {
        if (connected[0] >= FIRST_WIRE) parent.supplies.set(connected[0], isGroundName(name) ? NET_ZERO : NET_ONE);
      } else if (!type.powerPins?.includes(name) && !type.isPhysical) {
        parent.problems.push(unknownPin(instance, name, pins));
      }
    }
    parent.cells.push({ name: instance.name, type, wires, position: instance.position() });
  }

  private addChild(parent: BoundModule, instance: Instance, module: Module): void {
    if (this.open.has(module))
      throw new InputError(`Module ${module.name} holds an instance of itself.`, instance.position());
    const child = this.bind(module);
    const pins = this.pinsOf(module, () => modulePins(module));
    const links: [Wire, Wire][] = [];
    for (const [name, connected] of instance.connections) {
      if (!pins.has(name)) parent.problems.push(unknownPin(instance, name, pins));
      pins
        .get(name)
        ?.slice(0, connected.length)
        .forEach((inner, bit) => links.push([inner, connected[bit]]));
    }
    for (const [inner, outer] of links) {
      if (child.driven.has(inner)) parent.driven.add(outer);
      if (child.supplies.has(inner) && outer >= FIRST_WIRE)
        parent.supplies.set(outer, child.supplies.get(inner) as Wire);
    }
    parent.children.push({ name: instance.name, child, links });
    parent.cellCount += child.cellCount;
    parent.wireCount += child.wireCount;
  }

  private pinsOf(owner: CellType | Module, list: () => Map<string, number[]>): Map<string, number[]> {
    if (!this.pinsByOwner.has(owner)) this.pinsByOwner.set(owner, list());
    return this.pinsByOwner.get(owner) as Map<string, number[]>;
  }

  private unknownCell(instances: Instance[]): Problem {
    const [{ typeName, name, position }] = instances;
    const near =
      this.modules.has(typeName) || this.hintCount++ >= MOST_HINTS
        ? ''
        : didYouMean(typeName, [...this.modules.keys(), ...this.library.names()]);
    return {
      kind: 'unknown-cell',
      message: `The type of ${name}, ${typeName}, is not known.${near} Add its Liberty file or Verilog definition as a library (--lib).`,
      position: position(),
      nets: instances.flatMap(({ connections }) => [...connections.values()].flat()),
      cells: [],
    };
  }
}

function noteDrivenPorts({ module, cells, driven }: BoundModule): void {
  const portWires = new Set(module.ports.flatMap(({ nets }) => nets));
  const joined = new Map<Wire, Wire[]>();
  const link = (from: Wire, to: Wire): unknown => joined.get(from)?.push(to) ?? joined.set(from, [to]);
  for (const [a, b] of module.joins) {
    link(a, b);
    link(b, a);
  }
  for (const { type, wires } of cells) {
    for (const wire of wires.slice(type.inputs.length)) if (portWires.has(wire) || joined.has(wire)) driven.add(wire);
  }
  for (const wire of driven) for (const other of joined.get(wire) ?? []) driven.add(other);
}

function modulePins({ ports }: Module): Map<string, Wire[]> {
  const bits = ports.flatMap((port) =>
    port.nets.map((wire, place): [string, Wire[]] => [bitName(port, place), [wire]]),
  );
  return new Map([...bits, ...ports.map(({ name, nets }): [string, Wire[]] => [name, [...nets].reverse()])]);
}

function unknownPin(instance: Instance, pin: string, pins: Map<string, unknown>): Problem {
  return {
    kind: 'unknown-pin',
    message: `${instance.name} is a ${instance.typeName}, which has no pin ${pin}.${didYouMean(pin, pins.keys())}`,
    position: instance.position(),
    nets: instance.connections.get(pin) ?? [],
    cells: [],
  };
}
