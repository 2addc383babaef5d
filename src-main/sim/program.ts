// A netlist made ready to run: every cell tree becomes one or more gates of a few inputs, each a lookup table over
// value slots. The first slots are the nets. Gates are in an order in which each comes after those that feed it.
import { type Adjacency, groupPairs } from '../base/graph';
import { type CellType, STATE } from '../cells/cell-type';
import { X } from '../cells/logic';
import { type CellId, NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId, type Netlist, NO_NET } from '../netlist/netlist';
import { cellsOfType, keepersByNet, storageOf } from '../netlist/storage';
import { type Plan, TruthTables, unknownEntry } from './truth-tables';

export type Slot = number;

/** A flop, latch or keeper: the slots that it reads, and the one in which it keeps its state. */
export interface StorageSlots {
  cell: CellId;
  /** Its place in the program's storage. */
  index: number;
  isLatch: boolean;
  state: Slot;
  clock: Slot;
  data: Slot;
  clear: Slot;
  preset: Slot;
  whenBoth: Slot;
}

/** The flops that share a clock slot. Their state and data slots are side by side in `pairs`, for a quick scan. */
export interface Domain {
  clock: Slot;
  flops: StorageSlots[];
  pairs: Int32Array;
}

export interface Program {
  slotCount: number;
  tables: TruthTables;
  /** By gate: the slots that it reads and writes, and its table's entry for all inputs at X. */
  gateInputs: Adjacency;
  gateOutputs: Int32Array;
  unknownEntries: Int32Array;
  storage: StorageSlots[];
  domains: Domain[];
  /**
   * Slot to whatever reads it, as `node << 4 | shift`. The nodes are the gates, then from `firstReactor` on the
   * storage cells, then the domains. `shift` is the place of the slot's two bits in a gate's entry.
   */
  readers: Adjacency;
  firstReactor: number;
  /** The table of what a flop takes, given its clear, preset, `whenBoth` and data. */
  overrideTable: number;
}

/** Whether any driver so far pulls a net high, or low and whether any has a 1 to offer, on or not. */
interface Bus {
  high: Slot;
  low: Slot;
  offered: Slot;
}

const programs = new WeakMap<Netlist, Program>();

export function programOf(netlist: Netlist): Program {
  if (!programs.has(netlist)) programs.set(netlist, new Compiler(netlist).compile());
  return programs.get(netlist) as Program;
}

class Compiler {
  private readonly tables = new TruthTables();
  private readonly gateInputs: Slot[] = [];
  private readonly inputStarts = [0];
  private readonly gateOutputs: Slot[] = [];
  private readonly unknownEntries: number[] = [];
  private readonly readerPairs: number[] = [];
  private readonly stateSlots = new Map<CellId, Slot>();
  private readonly keepers: Map<NetId, CellId>;

  private readonly buses = new Map<NetId, Bus>();
  /** The clock, data, clear and preset of each keeper on a bus. */
  private readonly keeperSlots = new Map<CellId, Slot[]>();
  private readonly oneInputGates = new Map<number, Slot>();
  private slotCount: number;

  constructor(private readonly netlist: Netlist) {
    this.slotCount = netlist.netNames.length;
    this.keepers = keepersByNet(netlist);
  }

  compile(): Program {
    const { netlist, readerPairs, tables } = this;
    const storageCells = cellsOfType(netlist, storageOf);
    for (const cell of storageCells) this.stateSlots.set(cell, this.slotCount++);
    this.addOutputs();
    const storagePlans = netlist.types.map((type) => this.planStorage(type));
    const storage = storageCells.map((cell, index) =>
      this.addStorage(cell, index, storagePlans[netlist.cellTypeIndex[cell]]),
    );
    const domains = domainsOf(storage);

    const firstReactor = 32 * Math.ceil(this.gateOutputs.length / 32);
    storage.forEach(({ isLatch, clock, data, clear, preset }, index) => {
      for (const slot of isLatch ? [clock, data, clear, preset] : [clear, preset]) {
        if (slot !== NET_ZERO) readerPairs.push(slot, (firstReactor + index) << 4);
      }
    });
    domains.forEach(({ clock }, index) => readerPairs.push(clock, (firstReactor + storage.length + index) << 4));
    return {
      slotCount: this.slotCount,
      tables,
      gateInputs: { start: new Int32Array(this.inputStarts), items: new Int32Array(this.gateInputs) },
      gateOutputs: new Int32Array(this.gateOutputs),
      unknownEntries: new Int32Array(this.unknownEntries),
      storage,
      domains,
      readers: groupPairs(readerPairs, this.slotCount),
      firstReactor,
      overrideTable: tables.named('clear ? preset & both : preset | data'),
    };
  }

  /** Cells on a combinational loop are not in the order, so their nets stay X. */
  private addOutputs(): void {
    const { cellTypeIndex, drivers, order, pins, types } = this.netlist;
    const plans = types.map((type) =>
      type.outputs.map((output) => ({
        value: this.tables.plan(output.function, operandsOf(type)),
        enable: output.enable && this.tables.plan(output.enable, operandsOf(type)),
      })),
    );
    const driversSeen = new Int32Array(this.netlist.netNames.length);
    for (let index = 0; index < order.length; index++) {
      const cell = order[index];
      const outputs = plans[cellTypeIndex[cell]];
      for (let output = 0; output < outputs.length; output++) {
        const net = pins.items[pins.start[cell + 1] - outputs.length + output];
        if (net === NO_NET || net <= NET_UNKNOWN) continue;
        const { value, enable } = outputs[output];
        const driverCount = drivers.start[net + 1] - drivers.start[net];
        if (driverCount === 1 && !enable) this.addPlan(value, cell, net);
        else {
          this.addBusDriver(net, this.slotFor(value, cell), enable ? this.slotFor(enable, cell) : NET_ONE);
          if (++driversSeen[net] === driverCount) this.addBus(net);
        }
      }
    }
  }

  private addBusDriver(net: NetId, value: Slot, isOn: Slot): void {
    const { high, low, offered } = this.buses.get(net) ?? { high: NET_ZERO, low: NET_ZERO, offered: NET_ZERO };
    this.buses.set(net, {
      high: this.addFunction('high | on & value', [high, isOn, value]),
      low: this.addFunction('low | on & !value', [low, isOn, value]),
      offered: this.addFunction('offered | value', [offered, value]),
    });
  }

  private addBus(net: NetId): void {
    const { high, low, offered } = this.buses.get(net) as Bus;
    const keeper = this.keepers.get(net);
    const floating = keeper === undefined ? NET_UNKNOWN : (this.stateSlots.get(keeper) as Slot);
    this.addFunction('high & (!low | contended) | !high & !low & floating', [high, low, NET_UNKNOWN, floating], net);
    if (keeper === undefined) return;
    // As a latch that is open while the bus is driven, a keeper shows its races like any other.
    const isDriven = this.addFunction('high | low', [high, low]);
    const data = this.addFunction('driven ? net : offered', [isDriven, net, offered]);
    this.keeperSlots.set(keeper, [isDriven, data, NET_ZERO, NET_ZERO]);
  }

  private addFunction(text: string, inputs: Slot[], output = this.slotCount++): Slot {
    return this.addGate(this.tables.named(text), inputs, output);
  }

  private planStorage(type: CellType): (Plan | undefined)[] {
    const storage = storageOf(type);
    const trees = storage ? [storage.clock, storage.data, storage.clear, storage.preset] : [];
    return trees.map((tree) => tree && this.tables.plan(tree, operandsOf(type)));
  }

  private addStorage(cell: CellId, index: number, plans: (Plan | undefined)[]): StorageSlots {
    const { storage } = this.netlist.types[this.netlist.cellTypeIndex[cell]];
    const [clock, data, clear, preset] =
      this.keeperSlots.get(cell) ?? plans.map((plan) => (plan ? this.slotFor(plan, cell) : NET_ZERO));
    const state = this.stateSlots.get(cell) as Slot;
    // The constant nets are numbered like their values.
    const whenBoth = storage?.whenBoth ?? X;
    return { cell, index, isLatch: storage?.kind !== 'flop', state, clock, data, clear, preset, whenBoth };
  }

  /** A slot that holds the plan's value. Flops on one inverted clock or reset share the inverter. */
  private slotFor(plan: Plan, cell: CellId): Slot {
    const [{ table, operands }] = plan;
    if (plan.length > 1 || operands.length !== 1) return this.addPlan(plan, cell, this.slotCount++);
    const input = this.operandSlot(cell, operands[0]);
    if (table === this.tables.named('a')) return input;
    const key = table * 2 ** 28 + input;
    if (!this.oneInputGates.has(key)) this.oneInputGates.set(key, this.addGate(table, [input], this.slotCount++));
    return this.oneInputGates.get(key) as Slot;
  }

  private addPlan(plan: Plan, cell: CellId, output: Slot): Slot {
    const firstResult = this.slotCount;
    this.slotCount += plan.length - 1;
    for (let step = 0; step < plan.length; step++) {
      const { table, operands } = plan[step];
      const inputs = operands.map((operand) =>
        operand < 0 ? firstResult + ~operand : this.operandSlot(cell, operand),
      );
      this.addGate(table, inputs, step === plan.length - 1 ? output : firstResult + step);
    }
    return output;
  }

  private addGate(table: number, inputs: Slot[], output: Slot): Slot {
    for (let place = 0; place < inputs.length; place++) {
      this.gateInputs.push(inputs[place]);
      this.readerPairs.push(inputs[place], (this.gateOutputs.length << 4) | (2 * place));
    }
    this.inputStarts.push(this.gateInputs.length);
    this.gateOutputs.push(output);
    this.unknownEntries.push(table + unknownEntry(inputs.length));
    return output;
  }

  private operandSlot(cell: CellId, operand: number): Slot {
    const { start, items } = this.netlist.pins;
    return operand === 0 ? (this.stateSlots.get(cell) as Slot) : items[start[cell] + operand - 1];
  }
}

const operandsOf = (type: CellType): string[] => [STATE, ...type.inputs];

function domainsOf(storage: StorageSlots[]): Domain[] {
  const byClock = new Map<Slot, StorageSlots[]>();
  for (const slots of storage) {
    if (slots.isLatch) continue;
    if (!byClock.has(slots.clock)) byClock.set(slots.clock, []);
    byClock.get(slots.clock)?.push(slots);
  }
  return [...byClock].map(([clock, flops]) => {
    const pairs = new Int32Array(2 * flops.length);
    flops.forEach(({ state, data }, index) => {
      pairs[2 * index] = state;
      pairs[2 * index + 1] = data;
    });
    return { clock, flops, pairs };
  });
}
