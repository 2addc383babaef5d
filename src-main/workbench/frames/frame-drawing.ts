// One frame of the unrolling as a schematic. Each flop is cut in two: its output enters the frame on the left, and its
// next value leaves on the right. Copies of the frame, joined at those ends, are the picture of unrolled time.
import { stateOutput } from '../../analysis/registers/names';
import { STATE, type Storage } from '../../cells/cell-type';
import { type Expression, variablesOf } from '../../cells/expression';
import { functionType } from '../../cells/generic';
import {
  type CellId,
  CONSTANT_NET_COUNT,
  inputNets,
  type NetId,
  NO_NET,
  outputNets,
  typeOf,
} from '../../netlist/netlist';
import { Drafter, type DrawingContext } from '../schematic/drafter';
import type { Drawing, Sheet } from '../schematic/drawing';
import type { ConeTree } from '../schematic/sheet';
import type { Wiring } from '../schematic/wiring';

/** Whether `q@(t+1) = D@t` is the whole truth about a cell. Other flops and latches keep their symbols. */
function isPlainFlop({ wiring, clocking }: DrawingContext, cell: CellId): boolean {
  const { storage, inputs } = typeOf(wiring.netlist, cell);
  if (storage?.kind !== 'flop' || storage.clock.op !== 'var') return false;
  const sourceOf = (pin: string): NetId => wiring.sources[inputNets(wiring.netlist, cell)[inputs.indexOf(pin)]];
  const controls = [storage.clear, storage.preset].flatMap((tree) => (tree ? variablesOf(tree) : [])).map(sourceOf);
  return (
    sourceOf(storage.clock.name) === clocking.clock &&
    controls.every((control) => control < CONSTANT_NET_COUNT || control === clocking.reset?.net)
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

/** Logic inside the flop, such as an enable or an inverted output, is drawn as gates. */
function addCutFlop(drafter: Drafter, wiring: Wiring, cell: CellId, { data }: Storage): void {
  const { netlist } = wiring;
  const { name: typeName, inputs, outputs } = typeOf(netlist, cell);
  // Nets inside the flop are not in the netlist, so they take ids past its last.
  const [innerState, innerNext] = [0, 1].map((place) => netlist.netNames.length + 2 * cell + place);
  const shown = stateOutput(netlist, cell);
  const [state, name] = shown.isInverted
    ? [innerState, netlist.cellNames[cell]]
    : [shown.net, drafter.nameOf(shown.net)];
  const addGates = (tree: Expression, output: NetId): void => {
    const pins = variablesOf(tree);
    const nets = pins.map((pin) => (pin === STATE ? state : inputNets(netlist, cell)[inputs.indexOf(pin)]));
    drafter.addCell(cell, functionType(typeName, pins, tree), nets, [output]);
  };
  outputNets(netlist, cell).forEach((net, pin) => {
    if (net !== NO_NET && net !== state && wiring.loads(net).length > 0) addGates(outputs[pin].function, net);
  });
  const dataPin = data.op === 'var' ? inputs.indexOf(data.name) : -1;
  if (dataPin < 0) addGates(data, innerNext);
  drafter.addFlag('state', name, state, 'fanout', cell);
  drafter.addFlag('next', name, dataPin < 0 ? innerNext : inputNets(netlist, cell)[dataPin], 'fanin', cell);
}

export function drawFrame(context: DrawingContext, { cells, nets }: Sheet): Drawing {
  const drafter = new Drafter(context, cells);
  for (const cell of cells) {
    const { storage } = typeOf(context.wiring.netlist, cell);
    if (storage && isPlainFlop(context, cell)) addCutFlop(drafter, context.wiring, cell, storage);
    else drafter.addCell(cell);
  }
  drafter.addPorts(nets);
  return drafter.finish();
}
