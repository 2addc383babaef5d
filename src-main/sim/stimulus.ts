import type { Bit } from '../cells/logic';
import type { CellId, NetId } from '../netlist/netlist';

/** All that is needed to run a design again. Any net's values follow from it by simulation. */
export interface Stimulus {
  cycleCount: number;
  /** A `Bit` for each cycle and free input, at `cycle * freeInputs.length + input`. */
  inputs: Uint8Array;
  /** Laid out like `inputs`: 1 where the goal does not need the bit. The simulator ignores it. */
  dontCare?: Uint8Array;
  /** Values in cycle 0 for flops and latches that reset leaves unknown. The others of them stay X. */
  powerUp?: Map<CellId, Bit>;
  /** Values for undriven nets. The others of them stay X. */
  undriven?: Map<NetId, Bit>;
  /** The value that x constants and floating or contended buses take. X if left out. */
  noise?: Bit;
  /** Nets held at a value against their drivers, in cycles `from` to `to` inclusive. */
  forces?: { net: NetId; value: Bit; from: number; to: number }[];
}

/** The sampled `Bit` of each watched net in each cycle. */
export type NetValues = Map<NetId, Uint8Array>;
