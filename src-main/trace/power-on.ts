import type { Bit } from '../cells/logic';
import type { CellId } from '../netlist/netlist';
import { programOf } from '../sim/program';
import { Simulator, type Unknowns } from '../sim/simulator';
import type { Design } from '../solve/query';

/** A simulator that starts at power-on, before any reset. Its reset is the last of its free inputs. */
export function poweredOn({ netlist, clocking: { clock, reset, freeInputs } }: Design, unknowns?: Unknowns): Simulator {
  return new Simulator(netlist, { clock, freeInputs: reset ? [...freeInputs, reset.net] : freeInputs }, unknowns);
}

/** What each flop and latch holds now. */
export const storedBits = ({ netlist }: Design, { values }: Simulator): Map<CellId, Bit> =>
  new Map(programOf(netlist).storage.map(({ cell, state }) => [cell, values[state] as Bit]));
