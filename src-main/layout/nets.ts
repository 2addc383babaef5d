// Turns connected nodes into a netlist. What the file names keeps its name. Other cells are numbered by their place
// on the die, and a net is named after the cell that drives it: u12 drives n12.
import { InputError } from '../base/errors';
import { UniqueNames } from '../base/unique-names';
import { listed } from '../base/words';
import { type CellType, pinNames } from '../cells/cell-type';
import type { NetlistBuilder } from '../netlist/builder';
import { type NetId, NO_NET } from '../netlist/netlist';
import type { Structure } from './drawing';
import { addPorts, namesTakenBy, type PortBit } from './ports';
import type { Process } from './process';
import { constantOf, findSupplies, isSupplyName } from './supplies';
import type { Instance, Wiring } from './wiring';

export interface LogicCell {
  instance: Instance;
  type: CellType;
  /** The root node of each pin, in the type's order. */
  roots: number[];
}

export interface Nets {
  /** By cell id. */
  cells: LogicCell[];
  /** By root node: the builder's provisional net, or NO_NET. */
  netOfRoot: Int32Array;
  supplies: Uint8Array;
}

const DRIVEN = 1;
const READ = 2;
const IN_DOUBT = 4;

export function buildNets(builder: NetlistBuilder, wiring: Wiring, process: Process): Nets {
  joinPortPieces(wiring, process);
  const supplies = findSupplies(wiring, process);
  nameBarePins(wiring, supplies);
  const cells = logicCells(builder, wiring, process);
  const netOfRoot = new Int32Array(wiring.board.nodeCount).fill(NO_NET);
  const attach = (root: number, net: NetId): void => {
    if (netOfRoot[root] === NO_NET) netOfRoot[root] = net;
    else builder.join(netOfRoot[root], net);
  };

  const uses = new Uint8Array(netOfRoot.length);
  for (const { instance, type, roots } of cells) {
    const asInput = instance.role.kind === 'unknown' ? IN_DOUBT : READ;
    roots.forEach((root, pin) => (uses[root] |= pin < type.inputs.length ? asInput : DRIVEN));
  }
  const bits = portBits(wiring, process, uses, supplies);
  addPorts(builder, bits).forEach((net, { wire }) => attach(wire, net));

  // Cells and nets share one space of names, as in Verilog.
  const names = new UniqueNames();
  for (const name of namesTakenBy(bits)) if (!names.has(name)) names.take(name);
  wiring.labels.forEach(({ text }, index) => {
    const root = rootUnder(wiring, index);
    if (root < 0 || uses[root] === 0 || supplies[root] !== 0 || names.has(text)) return;
    attach(root, builder.addSignal(names.take(text)).nets[0]);
  });
  const cellNames = cells.map(({ instance: { name } }) => name && names.take(name));
  const nameNet = (root: number, name: string): void => {
    if (netOfRoot[root] === NO_NET && supplies[root] === 0) attach(root, builder.addSignal(names.take(name)).nets[0]);
  };
  cells.forEach(({ type: { inputs, outputs }, roots }, cell) =>
    outputs.forEach(({ name }, index) =>
      nameNet(roots[inputs.length + index], index === 0 ? `n${cell}` : `n${cell}_${name}`),
    ),
  );
  cells.forEach(({ type, roots }, cell) => {
    type.inputs.forEach((name, pin) => nameNet(roots[pin], `n${cell}_${name}`));
    for (const root of roots) if (supplies[root] !== 0) attach(root, constantOf(supplies[root]));
    builder.addCell(
      cellNames[cell] ?? names.take(`u${cell}`),
      type,
      roots.map((root) => netOfRoot[root]),
    );
  });
  for (const { wire } of bits) if (supplies[wire] !== 0) attach(wire, constantOf(supplies[wire]));
  return { cells, netOfRoot, supplies };
}

/** The root node under a label, or -1. */
export function rootUnder({ connections }: Wiring, label: number): number {
  const node = connections.probed[label];
  return node < 0 ? -1 : connections.rootOf(node);
}

/** A port may have pins in several places, which are joined outside of the chip. */
function joinPortPieces({ labels, connections }: Wiring, process: Process): void {
  const nodes = new Map<string, number>();
  labels.forEach(({ text, isPort }, index) => {
    const node = connections.probed[index];
    if (!isPort || node < 0 || text === '' || isSupplyName(text, process)) return;
    connections.join(nodes.get(text) ?? node, node);
    nodes.set(text, node);
  });
}

/** `pad0`, `pad1` and so on, from the bottom of the die up. */
function nameBarePins(wiring: Wiring, supplies: Uint8Array): void {
  const bare = wiring.labels.flatMap((label, index) =>
    label.text === '' ? { label, root: rootUnder(wiring, index) } : [],
  );
  const numbers = new Map<number, number>();
  for (const { label, root } of bare.sort((a, b) => a.label.y - b.label.y || a.label.x - b.label.x)) {
    label.isPort = root >= 0 && supplies[root] === 0;
    if (!label.isPort) continue;
    if (!numbers.has(root)) numbers.set(root, numbers.size);
    label.text = `pad${numbers.get(root)}`;
  }
}

function portBits(wiring: Wiring, process: Process, uses: Uint8Array, supplies: Uint8Array): PortBit[] {
  const bits = new Map<string, PortBit>();
  wiring.labels.forEach(({ text, isPort }, index) => {
    const wire = rootUnder(wiring, index);
    if (!isPort || wire < 0 || (isSupplyName(text, process) && (supplies[wire] !== 0 || uses[wire] === 0))) return;
    const isDriven = (uses[wire] & DRIVEN) !== 0 || supplies[wire] !== 0;
    bits.set(text, { name: text, wire, isDriven, isRead: (uses[wire] & (READ | IN_DOUBT)) === READ });
  });
  return [...bits.values()];
}

/** Physical cells are only counted. An unknown cell becomes a box whose pins are all inputs. */
function logicCells(builder: NetlistBuilder, { instances, connections }: Wiring, process: Process): LogicCell[] {
  const kinds = new Map<Structure, { type: CellType; nodes: number[] }>();
  const cells: LogicCell[] = [];
  for (const instance of instances) {
    let kind = kinds.get(instance.structure);
    if (!kind) {
      const type = instance.role.kind === 'cell' ? instance.role.type : unknownType(instance, process);
      kinds.set(instance.structure, (kind = { type, nodes: type.isPhysical ? [] : pinNodes(instance, type) }));
    }
    const { type, nodes } = kind;
    if (type.isPhysical) builder.addCell('', type, []);
    else cells.push({ instance, type, roots: nodes.map((node) => connections.rootOf(instance.firstNode + node)) });
  }
  return cells;
}

function unknownType({ structure, master }: Instance, process: Process): CellType {
  const inputs = [...master.pins.keys()].filter((name) => !isSupplyName(name, process)).sort();
  return { name: structure.name, inputs, outputs: [], isPhysical: inputs.length === 0 && master.pins.size > 0 };
}

function pinNodes({ structure, master }: Instance, type: CellType): number[] {
  const missing = pinNames(type).filter((name) => !master.pins.has(name));
  if (missing.length === 0) return pinNames(type).map((name) => master.pins.get(name) as number);
  throw new InputError(
    `Cell ${structure.name} has no label on a conductor for ${listed(missing)}, so its pins cannot be told apart. ` +
      'Open a copy of the layout that keeps the labels inside its cells.',
  );
}
