// The netlist under construction, and what can be settled only once all of it is known: which nets the assigns
// make one, which are supplies, which way an inout port points, and which flop an initial value belongs to.
import type { SourcePosition } from '../../base/errors';
import { itemsOf } from '../../base/graph';
import { checkLimit } from '../../base/limits';
import { counted } from '../../base/words';
import { STATE } from '../../cells/cell-type';
import { evaluate } from '../../cells/expression';
import { gateType } from '../../cells/generic';
import { type Bit, ternaryLogic, X } from '../../cells/logic';
import type { Locate } from '../../expression/lexer';
import { isGroundName, isSupplyName } from '../../cells/supply-names';
import { NetlistBuilder } from '../../netlist/builder';
import {
  CONSTANT_NET_COUNT,
  NET_ONE,
  NET_UNKNOWN,
  NET_ZERO,
  type NetId,
  type Netlist,
  NO_NET,
  outputNets,
  type Problem,
  type Signal,
  typeOf,
} from '../../netlist/netlist';
import type { Direction } from './design';

const levelOf = (supplyName: string): NetId => (isGroundName(supplyName) ? NET_ZERO : NET_ONE);

export class Wiring {
  readonly builder: NetlistBuilder;
  private readonly ports: { signal: Signal; direction: Direction }[] = [];
  /** Three numbers for each: target, source and offset in the text. */
  private readonly assigns: number[] = [];
  private readonly powerPinNames = new Map<NetId, string>();
  private readonly initialValues = new Map<NetId, Bit>();
  private readonly unknowns = new Map<string, { problem: Problem; count: number }>();
  private serial = 0;
  private moduleCount = 0;

  constructor(
    name: string,
    readonly locate: Locate,
  ) {
    this.builder = new NetlistBuilder(name);
  }

  /** A name that nothing in the design has, for a net or cell that we add. */
  freshName(stem: string): string {
    return `${stem}$${++this.serial}`;
  }

  countModule(at: number): void {
    checkLimit('moduleInstances', this.moduleCount++, this.locate(at));
  }

  addPort(signal: Signal, direction: Direction): void {
    this.ports.push({ signal, direction });
  }

  assign(target: NetId, source: NetId, at: number): void {
    if (source !== NO_NET) this.assigns.push(target, source, at);
  }

  notePowerPin(net: NetId, pin: string): void {
    this.powerPinNames.set(net, pin);
  }

  setInitialValue(net: NetId, value: Bit): void {
    this.initialValues.set(net, value);
  }

  /** One problem stands for all that share its key. */
  addUnknown(kind: Problem['kind'], key: string, message: () => string, position: SourcePosition, nets: NetId[]): void {
    const entry = this.unknowns.get(key) ?? {
      problem: { kind, message: message(), position, nets: [], cells: [] },
      count: 0,
    };
    this.unknowns.set(key, entry);
    entry.count++;
    for (const net of nets) if (net >= CONSTANT_NET_COUNT) entry.problem.nets.push(net);
  }

  finish(): Netlist {
    const { builder } = this;
    const assigned = this.joinAssigns();
    const supplies = this.settlePorts(assigned);
    for (const { problem, count } of this.unknowns.values()) {
      builder.addProblem({
        ...problem,
        message: problem.message + (count > 1 ? ` It is used ${counted(count, 'time')}.` : ''),
      });
    }
    const netlist = builder.finish();
    if (supplies > 0) {
      netlist.signals = netlist.signals.filter(
        ({ name, nets }) => nets[0] > NET_ONE || !isSupplyName(name.replace(/.*\./, '')),
      );
    }
    this.applyInitialValues(netlist);
    if (this.unknowns.size > 0) dropFollowingProblems(netlist);
    return netlist;
  }

  /** Two constants or inputs must never become one net. A buffer between them shows up as a second driver. */
  private joinAssigns(): Set<NetId> {
    const { builder, assigns } = this;
    const inputs = this.ports.filter(({ direction }) => direction === 'input').flatMap(({ signal }) => signal.nets);
    const sources = new Set([NET_ZERO, NET_ONE, NET_UNKNOWN, ...inputs]);
    const assigned = new Set<NetId>();
    for (let index = 0; index < assigns.length; index += 3) {
      const target = builder.representative(assigns[index]);
      const source = builder.representative(assigns[index + 1]);
      if (target === source) continue;
      if (sources.has(target) && sources.has(source)) {
        builder.addCell(this.freshName('assign'), gateType('buf'), [source, target], this.locate(assigns[index + 2]));
        continue;
      }
      builder.join(target, source);
      if (sources.has(target) || sources.has(source)) sources.add(builder.representative(target));
    }
    for (const net of sources) assigned.add(builder.representative(net));
    return assigned;
  }

  /** Ties the supplies to constants, and adds the other ports. Returns how many supplies there were. */
  private settlePorts(sources: Set<NetId>): number {
    const { builder } = this;
    const suspects = this.ports.filter(({ signal, direction }) => direction === 'inout' || isSupplyName(signal.name));
    const isNeeded = suspects.length + this.powerPinNames.size + this.initialValues.size > 0;
    const useOf = isNeeded ? builder.netUses() : (): undefined => undefined;
    const supplies = new Map<NetId, string>();
    for (const [net, pin] of this.powerPinNames) supplies.set(builder.representative(net), pin);
    const outputs = new Set(
      this.ports
        .flatMap(({ signal, direction }) => (direction === 'output' ? signal.nets : []))
        .map((net) => builder.representative(net)),
    );
    for (const { signal, direction } of suspects) {
      const net = builder.representative(signal.nets[0]);
      const isIdleInput = direction === 'input' && !useOf(net) && !outputs.has(net);
      if (!signal.range && isSupplyName(signal.name) && (direction === 'inout' || isIdleInput))
        supplies.set(net, signal.name);
    }
    for (const net of supplies.keys()) if (useOf(net) === 'driven') supplies.delete(net);

    for (const { signal, direction } of this.ports) {
      const nets = signal.nets.map((net) => builder.representative(net));
      if (direction !== 'output' && nets.every((net) => supplies.has(net))) {
        const level = levelOf(supplies.get(nets[0]) as string) === NET_ONE ? 1 : 0;
        (builder.conventions.supplies ??= []).push({ name: signal.name, level });
        continue;
      }
      const isDriven = (net: NetId): boolean => useOf(net) === 'driven' || sources.has(net);
      builder.addPort(signal, direction !== 'inout' ? direction : nets.some(isDriven) ? 'output' : 'input');
      if (direction === 'inout') for (const net of nets) sources.add(net);
      if (direction !== 'output') for (const net of nets) supplies.delete(net);
    }
    for (const [net, name] of supplies) if (net >= CONSTANT_NET_COUNT) builder.join(net, levelOf(name));
    // A variable that nothing assigns keeps its initial value.
    for (const [provisional, value] of this.initialValues) {
      const net = builder.representative(provisional);
      if (useOf(net) !== 'driven' && !sources.has(net)) builder.join(net, value);
    }
    return supplies.size;
  }

  private applyInitialValues(netlist: Netlist): void {
    for (const [provisional, value] of this.initialValues) {
      const net = this.builder.finalNet(provisional);
      for (const cell of net === NO_NET ? [] : itemsOf(netlist.drivers, net)) {
        const { storage, outputs } = typeOf(netlist, cell);
        const output = outputs[outputNets(netlist, cell).indexOf(net)].function;
        const shown = (state: Bit): Bit => evaluate(output, ternaryLogic, (name) => (name === STATE ? state : X));
        if (storage) netlist.cellInitial[cell] = shown(0) === value ? 0 : shown(1) === value ? 1 : X;
      }
    }
  }
}

/** A net on an unknown cell or pin only looks undriven. */
function dropFollowingProblems(netlist: Netlist): void {
  const touched = new Set(netlist.problems.flatMap(({ kind, nets }) => (kind.startsWith('unknown') ? nets : [])));
  netlist.problems = netlist.problems.filter(({ kind, nets }) => kind !== 'undriven' || !touched.has(nets[0]));
}
