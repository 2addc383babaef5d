// The design's registers. A name that the user has given to flops is a group that they have settled; the rest are found.
import type { NamedFlops, Structure } from '../analysis/registers/model';
import { typeOf } from '../netlist/netlist';
import type { Design } from '../solve/query';
import type { Call } from './api/method';
import { wiringOf } from './schematic/context';

function namedFlops({ netlist, userSignals = [] }: Design): NamedFlops[] {
  const wiring = wiringOf(netlist, true);
  return userSignals.flatMap(({ name, nets }) => {
    const flops = nets.flatMap((net) => wiring.drivers(net)).filter((cell) => typeOf(netlist, cell).storage);
    return flops.length === nets.length ? { name, flops: flops.reverse() } : [];
  });
}

let latest: { key: string; structure: Promise<Structure>; controller: AbortController } | undefined;

/** Several views want this, so the job belongs to none of their calls: it stops when the design or the names change. */
export function structureOf({ document, workbench }: Call): Promise<Structure> {
  const { netlist, clocking, revision } = document.design;
  const fixed = namedFlops(document.plainDesign);
  const key = JSON.stringify([revision, fixed]);
  if (latest?.key === key) return latest.structure;
  latest?.controller.abort();
  const controller = new AbortController();
  const structure = workbench.jobs.run('structure', { netlist, clocking, fixed }, { signal: controller.signal });
  latest = { key, structure, controller };
  structure.catch(() => latest?.structure === structure && (latest = undefined));
  return structure;
}
