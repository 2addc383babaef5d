// One frame of the unrolling as a schematic. Each flop is cut in two: its output enters the frame on the left, and its
// next value leaves on the right. Copies of the frame, joined at those ends, are the picture of unrolled time.
import { STATE } from '../../cells/cell-type';
import { variablesOf } from '../../cells/expression';
import { functionType } from '../../cells/generic';
import { type CellId, CONSTANT_NET_COUNT, inputNets, type NetId, outputNets, typeOf } from '../../netlist/netlist';
import { Drafter, type DrawingContext } from '../schematic/drafter';
import type { Drawing, Sheet } from '../schematic/drawing';
import type { ConeTree } from '../schematic/sheet';
import type { Wiring } from '../schematic/wiring';

/** Whether `q@(t+1) = D@t` is the whole truth about a cell. Other flops and latches keep their symbols. */
function isPlainFlop({ wiring, clocking }: DrawingContext, cell: CellId): boolean {
  const { storage, inputs, outputs } = typeOf(wiring.netlist, cell);
  if (storage?.kind !== 'flop' || storage.clock.op !== 'var') return false;
  const sourceOf = (pin: string): NetId => wiring.sources[inputNets(wiring.netlist, cell)[inputs.indexOf(pin)]];
  const [net, ...otherNets] = wiring.netsOf(cell, 'fanout');
  const controls = [storage.clear, storage.preset].flatMap((tree) => (tree ? variablesOf(tree) : [])).map(sourceOf);
  return (
    sourceOf(storage.clock.name) === clocking.clock &&
    controls.every((control) => control < CONSTANT_NET_COUNT || control === clocking.reset?.net) &&
    outputs[outputNets(wiring.netlist, cell).indexOf(net)]?.function.op === 'var' &&
    otherNets.every((other) => wiring.loads(other).length === 0)
  );
}

/**
 * The cells of a cone in the order in which a frame should take them. Flops are the point of the picture, so the
 * way to each and the gate in front of it come before logic that is nearer.
 */
export function flopsFirst(wiring: Wiring, tree: ConeTree, most: number): CellId[] {
  const cells = new Set<CellId>();
  for (const flop of tree.keys()) {
    if (!typeOf(wiring.netlist, flop).storage) continue;
    const way: CellId[] = [];
    for (let cell: CellId | undefined = flop; cell !== undefined && !cells.has(cell); cell = tree.get(cell))
      way.push(cell);
    const feeders = wiring.netsOf(flop, 'fanin').flatMap((net) => wiring.drivers(net));
    const added = [...way.reverse(), ...feeders.filter((cell) => tree.has(cell) && !cells.has(cell))];
    if (cells.size > 0 && cells.size + added.length > most) break;
    for (const cell of added) cells.add(cell);
  }
  return [...new Set([...cells, ...tree.keys()])];
}

export function drawFrame(context: DrawingContext, { cells, nets }: Sheet): Drawing {
  const { wiring } = context;
  const drafter = new Drafter(context, cells);
  // A flop's enable or scan logic drives a net that the netlist lacks, so it takes an id past the last.
  const nextNet = (cell: CellId): NetId => wiring.netlist.netNames.length + cell;
  for (const cell of cells) {
    const { storage, inputs, name: typeName } = typeOf(wiring.netlist, cell);
    if (!storage || !isPlainFlop(context, cell)) {
      drafter.addCell(cell);
      continue;
    }
    const [output] = wiring.netsOf(cell, 'fanout');
    const pins = variablesOf(storage.data);
    const pinNets = pins.map((pin) => (pin === STATE ? output : inputNets(wiring.netlist, cell)[inputs.indexOf(pin)]));
    const isDirect = storage.data.op === 'var';
    if (!isDirect) drafter.addCell(cell, functionType(typeName, pins, storage.data), pinNets, [nextNet(cell)]);
    drafter.addFlag('state', drafter.nameOf(output), output, 'fanout', cell);
    drafter.addFlag('next', drafter.nameOf(output), isDirect ? pinNets[0] : nextNet(cell), 'fanin', cell);
  }
  drafter.addPorts(nets);
  return drafter.finish();
}
