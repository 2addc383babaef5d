import type { NetId } from '../../src-main/netlist/netlist';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import { api } from '../state/api';
import { query } from '../state/query.svelte';

/** What a view starts from: the nets of the goal, or of the first output while there is no goal that can be read. */
export async function goalSubject(design: DesignInfo): Promise<{ label: string; nets: NetId[] }> {
  const expression = query.goal.trim();
  const nets = await api.schematic.netsOf({ expression }).catch(() => []);
  if (nets.length > 0) return { label: expression, nets };
  const port = design.ports.find(({ direction }) => direction === 'output') ?? design.ports.at(0);
  return { label: port?.name ?? design.name, nets: port?.nets ?? [] };
}
