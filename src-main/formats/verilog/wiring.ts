// The netlist under construction, with the nets that assigns make one, and what can be settled only at the end.
import { itemsOf } from '../../base/graph';
import { checkLimit, LIMITS } from '../../base/limits';
import { counted } from '../../base/words';
import { type CellType, stateShowing } from '../../cells/cell-type';
import { gateType } from '../../cells/generic';
import { type Bit, X } from '../../cells/logic';
import { isSupplyName } from '../../cells/supply-names';
import type { Locate } from '../../expression/lexer';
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
import { type Assign, withoutBackflow } from './backflow';
import type { Direction } from './design';
import { netsRead } from '../../netlist/two-way';
import { addPorts, type DeclaredPort, netUses } from './ports';
import { addSwitches, type Pull, type Switch } from './switches';

/** Looking for near names is slow, and a design with more unknown names than this lacks a library. */
const MOST_HINTS = 50;

export class Wiring {
  readonly builder: NetlistBuilder;
  readonly switches: Switch[] = [];
  readonly pulls: Pull[] = [];
  private readonly ports: DeclaredPort[] = [];
  /** The representatives of the constants and the inputs. */
  private readonly sources = new Set([NET_ZERO, NET_ONE, NET_UNKNOWN]);
  private readonly powerPins = new Map<NetId, string>();
  private readonly initialValues = new Map<NetId, Bit>();
  private readonly unknowns = new Map<string, { problem: Problem; count: number }>();
  private readonly heldBack: Assign[] = [];
  private serial = 0;
  private moduleCount = 0;
  private assignCount = 0;

  constructor(
    name: string,
    readonly locate: Locate,
  ) {
    this.builder = new NetlistBuilder(name);
  }

  /** For a net or cell that we add. */
  freshName(stem: string): string {
    return `${stem}$${++this.serial}`;
  }

  /** Adds a cell with one output, and returns the new net on it. */
  addGate(type: CellType, inputs: NetId[], stem: string, at: number): NetId {
    const position = this.locate(at);
    const name = this.freshName(stem);
    const output = this.builder.addNet(name, position);
    this.builder.addCell(`${name}_${type.name}`, type, [...inputs, output], position);
    return output;
  }

  countModule(at: number): void {
    checkLimit('moduleInstances', this.moduleCount++, this.locate(at));
  }

  /** All ports come before any assign. */
  addPort(signal: Signal, direction: Direction): void {
    this.ports.push({ signal, direction });
    if (direction === 'input') for (const net of signal.nets) this.sources.add(net);
  }

  /** Two constants or inputs must never become one net. A buffer between them shows up as a second driver. */
  assign(to: NetId, from: NetId, at: number): void {
    if (++this.assignCount > LIMITS.nets.most) checkLimit('nets', this.assignCount, this.locate(at));
    if (from === NO_NET) return;
    const { builder, sources } = this;
    const target = builder.representative(to);
    const source = builder.representative(from);
    if (target !== source && sources.has(target) && sources.has(source)) {
      builder.addCell(this.freshName('assign'), gateType('buf'), [source, target], this.locate(at));
      return;
    }
    builder.join(target, source);
    if (sources.has(target) || sources.has(source)) sources.add(builder.representative(target));
  }

  /** An assign statement. It is held back until it is known whether anything drives its source. */
  assignOneWay(to: NetId, from: NetId, at: number): void {
    if (from === NO_NET || this.sources.has(from)) return this.assign(to, from, at);
    if (this.heldBack.length >= LIMITS.nets.most) checkLimit('nets', this.heldBack.length + 1, this.locate(at));
    this.heldBack.push({ to, from, at });
  }

  notePowerPin(net: NetId, pin: string): void {
    this.powerPins.set(net, pin);
  }

  setInitialValue(net: NetId, value: Bit): void {
    this.initialValues.set(net, value);
  }

  /** One problem stands for all that share its key. */
  addUnknown(
    kind: Problem['kind'],
    key: string,
    describe: (withHint: boolean) => string,
    at: number,
    nets: NetId[],
  ): void {
    const entry = this.unknowns.get(key) ?? {
      problem: {
        kind,
        message: describe(this.unknowns.size < MOST_HINTS),
        position: this.locate(at),
        nets: [],
        cells: [],
      },
      count: 0,
    };
    this.unknowns.set(key, entry);
    entry.count++;
    for (const net of nets) if (net >= CONSTANT_NET_COUNT) entry.problem.nets.push(net);
  }

  finish(): Netlist {
    const { builder, sources } = this;
    if (this.heldBack.length > 0)
      for (const { to, from, at } of withoutBackflow(builder, this.heldBack, this.fedNets())) this.assign(to, from, at);
    if (this.switches.length + this.pulls.length > 0) {
      // The outside may drive an inout that the design reads, and is stronger than a pull.
      const inouts = this.ports.flatMap(({ signal, direction }) => (direction === 'inout' ? signal.nets : []));
      const read = netsRead(builder);
      addSwitches(
        this,
        sources,
        new Set(inouts.map((net) => builder.representative(net)).filter((net) => read.has(net))),
      );
    }
    const useOf = netUses(builder);
    const hasSupplies = addPorts(builder, this.ports, this.powerPins, { useOf, sources });
    // A variable that nothing assigns keeps its initial value.
    for (const [provisional, value] of this.initialValues) {
      const net = builder.representative(provisional);
      if (!sources.has(net) && useOf(net) !== 'driven') builder.join(net, value);
    }
    for (const { problem, count } of this.unknowns.values()) {
      if (count > 1) problem.message += ` It is used ${counted(count, 'time')}.`;
      builder.addProblem(problem);
    }
    const netlist = builder.finish();
    this.applyInitialValues(netlist);
    if (hasSupplies) netlist.signals = netlist.signals.filter((signal) => !isSupply(signal));
    if (this.unknowns.size > 0) netlist.problems = withoutEchoes(netlist.problems);
    return netlist;
  }

  /** The nets that may have a value though no cell drives them. */
  private fedNets(): NetId[] {
    return [
      ...this.sources,
      ...this.powerPins.keys(),
      ...this.initialValues.keys(),
      ...this.switches.map(({ output }) => output),
      ...this.pulls.map(({ net }) => net),
      ...this.ports.flatMap(({ signal, direction }) => (direction === 'inout' ? signal.nets : [])),
      ...[...this.unknowns.values()].flatMap(({ problem }) => problem.nets),
    ];
  }

  private applyInitialValues(netlist: Netlist): void {
    for (const [provisional, value] of this.initialValues) {
      const net = this.builder.finalNet(provisional);
      for (const cell of net === NO_NET ? [] : itemsOf(netlist.drivers, net)) {
        const state = stateShowing(typeOf(netlist, cell).outputs[outputNets(netlist, cell).indexOf(net)], value);
        if (state !== X) netlist.cellInitial[cell] = state;
      }
    }
  }
}

const isSupply = ({ name, nets }: Signal): boolean =>
  nets[0] <= NET_ONE && isSupplyName(name.slice(name.lastIndexOf('.') + 1));

/** A net on an unknown cell or pin only looks undriven. */
function withoutEchoes(problems: Problem[]): Problem[] {
  const touched = new Set(problems.flatMap(({ kind, nets }) => (kind.startsWith('unknown') ? nets : [])));
  return problems.filter(({ kind, nets }) => kind !== 'undriven' || !touched.has(nets[0]));
}
