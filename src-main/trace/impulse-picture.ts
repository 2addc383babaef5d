// The impulse response of a key, laid on its grid: each flip goes by its cell, counted in reading order.
import { impulseResponse, type Noticed } from '../analysis/impulse';
import type { Partition } from '../analysis/partitions';
import type { RegisterGroup } from '../analysis/registers/model';
import { InputError } from '../base/errors';
import type { CellId, NetId } from '../netlist/netlist';
import type { Stimulus } from '../sim/stimulus';
import type { Design } from '../solve/query';
import { inputIndexOf, settingsOf, withInputs } from './play';

/** A register or one flop, and the cells whose flips it notices. */
export interface Watcher extends Noticed {
  name: string;
  cells: CellId[];
  /** Most significant first. */
  nets: NetId[];
}

/** The key whose bits are flipped: the trace's own, or one of zeros. */
export type Baseline = 'trace' | 'zeros';

export interface ImpulsePicture {
  baseline: Baseline;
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
  /** Left out, whichever gives the better picture. */
  baseline?: Baseline;
}

function pictureFrom(baseline: Baseline, { design, stimulus: given, nets, cycles, groups }: Probe): ImpulsePicture {
  const { netlist, clocking } = design;
  nets.forEach((net) => inputIndexOf(design, net));
  if (cycles.length === 0) throw new InputError('There is no bit to flip in these cycles.');
  const [from, to] = [cycles[0], cycles[cycles.length - 1]];
  const stimulus =
    baseline === 'trace' ? given : withInputs(design, given, settingsOf(nets, ['0'.repeat(nets.length)], { from, to }));
  const response = impulseResponse(netlist, clocking, { stimulus, inputs: nets, from, to, groups });
  const flips = Array.from(cycles, (cycle, cell) => (cycle - from) * nets.length + (cell % nets.length));
  const cellOf = new Map(flips.map((flip, cell) => [flip, cell]));
  const onGrid = ({ lasting, ever }: Noticed): Noticed => ({
    lasting: lasting.flatMap((flip) => cellOf.get(flip) ?? []),
    ever: ever.flatMap((flip) => cellOf.get(flip) ?? []),
  });
  return {
    baseline,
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

/** A wrong key can fill a counter, which then notices nothing more. From zeros, each bit is seen on its own. */
export function impulsePicture(probe: Probe): ImpulsePicture {
  const picture = pictureFrom(probe.baseline ?? 'trace', probe);
  if (probe.baseline) return picture;
  const fromZeros = pictureFrom('zeros', probe);
  const [own, other] = [picture, fromZeros].map(({ partitions }) => partitions.at(0));
  const isBetter = other && other.kind !== 'signature' && other.partOf.join() !== own?.partOf.join();
  return isBetter ? fromZeros : picture;
}
