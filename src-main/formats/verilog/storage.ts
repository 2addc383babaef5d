import { storageType } from '../../cells/generic';
import type { Wire } from '../../expression/gate-graph';
import { NET_ONE, NET_ZERO, type NetId } from '../../netlist/netlist';
import type { Frame } from './frame';

/** A flop or latch whose controls are still expressions, all active at 1. */
export interface StoredBit {
  kind: 'flop' | 'latch';
  name: string;
  output: NetId;
  clock: Wire;
  data: Wire;
  enable?: Wire;
  clear?: Wire;
  preset?: Wire;
  whenBoth?: 0 | 1;
}

/** Adds the cells, with the gates that they share made once. An inverted control becomes a pin that acts at 0. */
export function addStorage(frame: Frame, bits: StoredBit[], stem: string, at: number): void {
  const { graph } = frame.lowering;
  const { builder, locate } = frame.wiring;
  const cells = bits.map((bit) => {
    const wires: Wire[] = [];
    const pin = (wire: Wire | undefined, idle?: Wire): 0 | 1 | undefined => {
      if (wire === undefined || wire === idle) return undefined;
      const inverse = graph.inputOfNot(wire);
      wires.push(inverse ?? wire);
      return inverse === undefined ? 1 : 0;
    };
    const clock = pin(bit.clock);
    wires.push(graph.driven(bit.data));
    const controls = {
      enable: pin(bit.enable, NET_ONE),
      clear: pin(bit.clear, NET_ZERO),
      preset: pin(bit.preset, NET_ZERO),
    };
    return { wires, type: storageType({ kind: bit.kind, clock, ...controls, whenBoth: bit.whenBoth }) };
  });
  const nets = frame.emit(
    cells.flatMap(({ wires }) => wires),
    stem,
    at,
  );
  let next = 0;
  cells.forEach(({ wires, type }, index) => {
    const inputs = nets.slice(next, (next += wires.length));
    builder.addCell(bits[index].name, type, [...inputs, bits[index].output], locate(at));
  });
}
