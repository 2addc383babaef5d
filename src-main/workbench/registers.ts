// The design's registers. A name that the user has given to flops is a group that they have settled; the rest are found.
import type { NamedFlops, Structure } from '../analysis/registers/model';
import { typeOf } from '../netlist/netlist';
import type { Design } from '../solve/query';
import type { Call } from './api/method';
import { latest } from './latest';
import { wiringOf } from './schematic/context';

function namedFlops({ netlist, userSignals = [] }: Design): NamedFlops[] {
  const wiring = wiringOf(netlist, true);
  return userSignals.flatMap(({ name, nets }) => {
    const flops = nets.flatMap((net) => wiring.drivers(net)).filter((cell) => typeOf(netlist, cell).storage);
    return flops.length === nets.length ? { name, flops: flops.reverse() } : [];
  });
}

const latestStructure = latest<Structure>();

export function structureOf({ document, workbench }: Call): Promise<Structure> {
  const { netlist, clocking, revision } = document.design;
  const fixed = namedFlops(document.plainDesign);
  return latestStructure([revision, fixed], (signal) =>
    workbench.jobs.run('structure', { netlist, clocking, fixed }, { signal }),
  );
}
