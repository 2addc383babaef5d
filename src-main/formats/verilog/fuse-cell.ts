// A small module that models a cell becomes one cell type, so that its instances keep their names and count as one.
import { type CellOutput, type CellType, pinNames, STATE, type Storage } from '../../cells/cell-type';
import { evaluate, type Expression, expressionLogic, variable, variablesOf } from '../../cells/expression';
import { type Bit, type Logic, wordLogic, X } from '../../cells/logic';
import { storingTrueState } from '../../cells/true-state';
import {
  type CellId,
  inputNets,
  NET_ONE,
  NET_UNKNOWN,
  NET_ZERO,
  type NetId,
  type Netlist,
  NO_NET,
  outputNets,
  typeOf,
} from '../../netlist/netlist';

const MOST_INPUTS = 12;
const MOST_TREE_NODES = 200;
const MASTER = ' master';

/** Undefined unless the netlist is a few gates around at most one flop or latch, or a master and slave pair. */
export function fuseCell(netlist: Netlist): CellType | undefined {
  const inputs = netlist.ports.filter(({ direction }) => direction === 'input');
  const stateCells = netlist.cellNames.map((_, cell) => cell).filter((cell) => typeOf(netlist, cell).storage);
  const isSmall = inputs.length <= MOST_INPUTS && netlist.cellNames.length <= MOST_TREE_NODES && stateCells.length <= 2;
  if (!isSmall || netlist.problems.length > 0 || netlist.ports.some(({ range }) => range)) return undefined;
  if (netlist.pins.items.includes(NET_UNKNOWN) || netlist.types.some(({ isKeeper }) => isKeeper)) return undefined;
  const candidates = stateCells.length < 2 ? [stateCells] : [stateCells, stateCells.slice().reverse()];
  for (const [slave, master] of candidates) {
    const type = compose(netlist, slave, master);
    if (!type) continue;
    const initial = slave === undefined ? X : (netlist.cellInitial[slave] as Bit);
    return initial === X ? storingTrueState(type) : { ...type, initial };
  }
  return undefined;
}

function compose(netlist: Netlist, slave: CellId | undefined, master: CellId | undefined): CellType | undefined {
  const sizes = new Map<Expression, number>();
  const drives = new Map<NetId, Omit<CellOutput, 'name'>>(
    [NET_ZERO, NET_ONE].map((net) => [net, { function: expressionLogic.constant(net === NET_ONE) }]),
  );
  const inputs = netlist.ports.filter(({ direction }) => direction === 'input');
  for (const { name, nets } of inputs) drives.set(nets[0], { function: variable(name) });
  let isFaithful = true;
  const inCell = (cell: CellId, tree: Expression): Expression =>
    evaluate(tree, measuring(sizes), (pin) => {
      if (pin === STATE) return variable(cell === master ? MASTER : STATE);
      const drive = drives.get(inputNets(netlist, cell)[typeOf(netlist, cell).inputs.indexOf(pin)]);
      isFaithful &&= drive !== undefined && !drive.enable;
      return drive?.function ?? variable(pin);
    });
  for (const cell of netlist.order) {
    typeOf(netlist, cell).outputs.forEach((output, index) => {
      const net = outputNets(netlist, cell)[index];
      isFaithful &&= !drives.has(net);
      if (net !== NO_NET)
        drives.set(net, {
          function: inCell(cell, output.function),
          enable: output.enable && inCell(cell, output.enable),
        });
    });
  }
  const storageOf = (cell: CellId): Storage => {
    const { kind, clock, data, clear, preset, whenBoth } = typeOf(netlist, cell).storage as Storage;
    return {
      kind,
      whenBoth,
      clock: inCell(cell, clock),
      data: inCell(cell, data),
      clear: clear && inCell(cell, clear),
      preset: preset && inCell(cell, preset),
    };
  };
  const stores = [slave, master].flatMap((cell) => (cell === undefined ? [] : storageOf(cell)));
  const outputs = netlist.ports
    .filter(({ direction }) => direction === 'output')
    .map(({ name, nets }) => ({ name, ...drives.get(nets[0]) }));
  if (
    !isFaithful ||
    outputs.some((output) => !output.function) ||
    [...sizes.values()].some((size) => size > MOST_TREE_NODES)
  )
    return undefined;

  const storage = stores.length > 1 ? asFlop(stores[1], stores[0]) : (stores[0] as Storage | undefined);
  const type: CellType = {
    name: netlist.name,
    inputs: inputs.map(({ name }) => name),
    outputs: outputs as CellOutput[],
    storage,
  };
  const readsState = (tree?: Expression): boolean => tree !== undefined && variablesOf(tree).includes(STATE);
  if (stores.length > 0 && (!storage || [storage.clock, storage.clear, storage.preset].some(readsState)))
    return undefined;
  if (type.outputs.length === 0 || treesOf(type).some((tree) => tree && variablesOf(tree).includes(MASTER)))
    return undefined;
  return type;
}

/** Builds trees, and notes how large each would be if written out. */
function measuring(sizes: Map<Expression, number>): Logic<Expression> {
  const measured =
    (op: 'not' | 'and' | 'or' | 'xor' | 'mux') =>
    (...operands: Expression[]): Expression => {
      const tree = expressionLogic[op](operands[0], operands[1], operands[2]);
      if (!sizes.has(tree))
        sizes.set(
          tree,
          operands.reduce((sum, operand) => sum + (sizes.get(operand) ?? 1), 1),
        );
      return tree;
    };
  return {
    ...expressionLogic,
    not: measured('not'),
    and: measured('and'),
    or: measured('or'),
    xor: measured('xor'),
    mux: measured('mux'),
  };
}

/** Two plain latches on opposite levels, the second fed only by the first, are a flop. */
function asFlop(master: Storage, slave: Storage): Storage | undefined {
  const arePlain = [master, slave].every(({ kind, clear, preset }) => kind === 'latch' && !clear && !preset);
  if (!arePlain || !areEqual(master.clock, expressionLogic.not(slave.clock))) return undefined;
  if (variablesOf(slave.data).join() !== MASTER) return undefined;
  return { kind: 'flop', clock: slave.clock, data: evaluate(slave.data, expressionLogic, () => master.data) };
}

function areEqual(a: Expression | undefined, b: Expression | undefined): boolean {
  if (!a || !b) return a === b;
  const difference = expressionLogic.xor(a, b);
  const names = variablesOf(difference);
  return Array.from({ length: 2 ** names.length }).every(
    (_, setting) => evaluate(difference, wordLogic, (name) => -((setting >> names.indexOf(name)) & 1)) === 0,
  );
}

function treesOf({ outputs, storage }: CellType): (Expression | undefined)[] {
  const sorted = outputs.slice().sort((a, b) => (a.name < b.name ? -1 : 1));
  return [
    ...sorted.flatMap(({ function: tree, enable }) => [enable ? expressionLogic.and(tree, enable) : tree, enable]),
    storage?.clock,
    storage?.data,
    storage?.clear,
    storage?.preset,
  ];
}

export function haveSameFunction(a: CellType, b: CellType): boolean {
  const shape = (type: CellType): string => {
    const { kind, clear, preset, whenBoth } = type.storage ?? {};
    return [
      type.inputs.length,
      ...type.inputs.slice().sort(),
      ...pinNames(type).sort(),
      kind,
      clear && preset && whenBoth,
      type.initial,
    ].join();
  };
  const trees = treesOf(b);
  return shape(a) === shape(b) && treesOf(a).every((tree, index) => areEqual(tree, trees[index]));
}
