// The impulse response of a key, laid on its grid: each flip goes by its cell, counted in reading order.
import { impulseResponse, type Noticed } from '../analysis/impulse';
import type { Partition } from '../analysis/partitions';
import type { RegisterGroup } from '../analysis/registers/model';
import { InputError } from '../base/errors';
import type { CellId, NetId } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { inputIndexOf } from './play';

/** A register or one flop, and the cells whose flips it notices. */
export interface Watcher extends Noticed {
  name: string;
  cells: CellId[];
  /** Most significant first. */
  nets: NetId[];
}

export interface ImpulsePicture {
  /** The cycle at whose start lasting differences are read. */
  observeAt: number;
  registers: (Watcher & { kind: RegisterGroup['kind']; flops: Watcher[] })[];
  partitions: Partition[];
}

interface Probe {
  design: Design;
  stimulus: Stimulus;
  nets: NetId[];
  /** The cycle of each cell, as `readStream` gives it for a signal with these nets. */
  cycles: Int32Array;
  groups: RegisterGroup[];
}

export function impulsePicture({ design, stimulus, nets, cycles, groups }: Probe): ImpulsePicture {
  const { netlist, clocking } = design;
  nets.forEach((net) => inputIndexOf(design, net));
  if (cycles.length === 0) throw new InputError('There is no bit to flip in these cycles.');
  const [from, to] = [cycles[0], cycles[cycles.length - 1]];
  const response = impulseResponse(netlist, clocking, { stimulus, inputs: nets, from, to, groups });
  const flips = Array.from(cycles, (cycle, cell) => (cycle - from) * nets.length + (cell % nets.length));
  const cellOf = new Map(flips.map((flip, cell) => [flip, cell]));
  const onGrid = ({ lasting, ever }: Noticed): Noticed => ({
    lasting: lasting.flatMap((flip) => cellOf.get(flip) ?? []),
    ever: ever.flatMap((flip) => cellOf.get(flip) ?? []),
  });
  return {
    observeAt: response.observeAt,
    registers: response.groups.map((group, index) => {
      const { name, kind, flops: cells, nets: bits } = groups[index];
      const flops = group.flops.map((flop, bit) => ({
        name: netlist.netNames[bits[bit]],
        cells: [flop.cell],
        nets: [bits[bit]],
        ...onGrid(flop),
      }));
      return { name, kind, cells, nets: [...bits].reverse(), flops, ...onGrid(group) };
    }),
    partitions: response.partitions.map((partition) => ({
      ...partition,
      partOf: flips.map((flip) => partition.partOf[flip]),
    })),
  };
}
