import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/near-names';
import { stateShowing } from '../../cells/cell-type';
import { type Bit, X } from '../../cells/logic';
import { NetlistBuilder } from '../../netlist/builder';
import { CONSTANT_NET_COUNT, NET_ONE, NET_ZERO, type NetId, NO_NET } from '../../netlist/netlist';
import { addOutsideDrivers } from '../../netlist/two-way';
import type { ReadRequest, ReadResult } from '../format';
import { Binder, type BoundModule } from './bind';
import { type Cell, FIRST_WIRE, IMPLIED_CLOCK, type Module, type Wire } from './module';

/** `preferredTop` is what the file itself says. */
export function flatten(modules: Module[], request: ReadRequest, preferredTop?: Module): ReadResult {
  const byName = new Map(modules.map((module) => [module.name, module]));
  const binder = new Binder(byName, request.library);
  const candidates = modules.filter(({ yieldsToLibrary }) => !yieldsToLibrary);
  const top = request.top === undefined ? (preferredTop ?? largestRoot(candidates, binder)) : byName.get(request.top);
  if (!top) {
    const cause = request.top === undefined ? 'This file holds no design.' : `There is no module ${request.top}.`;
    throw new InputError(cause + didYouMean(request.top ?? '', byName.keys()), { file: request.file, line: 1 });
  }
  return { netlist: new Flattener(binder.bind(top)).run(), tops: candidates.map(({ name }) => name) };
}

function largestRoot(modules: Module[], binder: Binder): Module | undefined {
  const used = new Set(modules.flatMap(({ instances }) => instances.map(({ typeName }) => typeName)));
  const roots = modules.filter(({ name }) => !used.has(name));
  // A module without ports is a test bench.
  const size = (module: Module): number => (module.ports.length > 0 ? binder.bind(module).cellCount : -1);
  return roots.sort((a, b) => size(b) - size(a))[0] ?? modules[0];
}

class Flattener {
  private readonly builder: NetlistBuilder;

  constructor(private readonly top: BoundModule) {
    this.builder = new NetlistBuilder(top.module.name);
  }

  /** Level by level, so that a net keeps the name that it has highest up. */
  run(): ReadResult['netlist'] {
    const { builder, top } = this;
    const topNets = this.addNets(top, '');
    const ports = this.addPorts(topNets);
    const queue = [{ bound: top, prefix: '', nets: topNets }];
    for (const { bound, prefix, nets } of queue) {
      this.addContents(bound, prefix, nets);
      for (const { name, child, links } of bound.children) {
        const childPrefix = `${prefix}${name}.`;
        const childNets = this.addNets(child, childPrefix);
        for (const [inner, outer] of links) builder.join(childNets[inner], nets[outer]);
        queue.push({ bound: child, prefix: childPrefix, nets: childNets });
      }
    }
    const inputs = ports.flatMap(({ direction, nets }) => (direction === 'input' ? nets : []));
    const drivenInouts = ports.filter(({ direction }) => direction === 'inout');
    addOutsideDrivers(builder, drivenInouts, [NET_ZERO, NET_ONE, ...inputs]);
    return builder.finish();
  }

  private addNets({ module }: BoundModule, prefix: string): NetId[] {
    return module.wireNames.map((name, wire) => {
      if (wire < FIRST_WIRE) return wire < CONSTANT_NET_COUNT ? wire : NO_NET;
      return this.builder.addNet(prefix + name, module.wirePositions[wire]);
    });
  }

  /** Returns the ports on the builder's nets. An inout that the design does not drive is an input. */
  private addPorts(nets: NetId[]): Module['ports'] {
    const { module, driven, supplies } = this.top;
    return module.ports.flatMap(({ direction, ...port }) => {
      if (direction !== 'output' && port.nets.every((wire) => supplies.has(wire))) return [];
      const isOutput = direction === 'output' || (direction === 'inout' && port.nets.some((wire) => driven.has(wire)));
      const signal = { ...port, nets: port.nets.map((wire) => nets[wire]) };
      this.builder.addPort(signal, isOutput ? 'output' : 'input');
      return { ...signal, direction: isOutput ? direction : 'input' };
    });
  }

  private addContents({ module, cells, problems, supplies }: BoundModule, prefix: string, nets: NetId[]): void {
    const { builder } = this;
    const netOf = (wire: Wire): NetId =>
      wire === IMPLIED_CLOCK ? this.impliedClock() : wire === NO_NET ? NO_NET : nets[wire];
    for (const { name, range, nets: wires } of module.signals)
      builder.addAlias({ name: prefix + name, range, nets: wires.map(netOf) });
    for (const [a, b] of [...module.joins, ...supplies]) builder.join(netOf(a), netOf(b));
    for (const cell of cells) {
      builder.addCell(prefix + cell.name, cell.type, cell.wires.map(netOf), cell.position, initialOf(cell, module));
    }
    for (const problem of problems) builder.addProblem({ ...problem, nets: problem.nets.map(netOf) });
  }

  private impliedClock(): NetId {
    const { builder } = this;
    if (builder.conventions.clock !== undefined) return builder.conventions.clock;
    const signal = builder.addSignal(builder.unusedName('clock'));
    builder.addPort(signal, 'input');
    return (builder.conventions.clock = signal.nets[0]);
  }
}

/** The stored bit that gives the declared first value on one of the cell's outputs. */
function initialOf({ type, wires }: Cell, { initials }: Module): Bit {
  if (!type.storage) return X;
  for (const [index, output] of type.outputs.entries()) {
    const state = stateShowing(output, initials.get(wires[type.inputs.length + index]) ?? X);
    if (state !== X) return state;
  }
  return X;
}
