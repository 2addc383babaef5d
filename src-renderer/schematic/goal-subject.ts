import type { NetId } from '../../src-main/netlist/netlist';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import { solveForm } from '../solve/form.svelte';
import { api } from '../state/api';

/** What a view starts from: the nets of the goal, or of the first output while there is no goal that can be read. */
export async function goalSubject(design: DesignInfo): Promise<{ label: string; nets: NetId[]; isGoal: boolean }> {
  const expression = solveForm.goal.trim();
  const nets = await api.design.checkExpression({ text: expression }).catch(() => []);
  if (nets.length > 0) return { label: expression, nets, isGoal: true };
  const port = design.ports.find(({ direction }) => direction === 'output') ?? design.ports.at(0);
  return { label: port?.name ?? design.name, nets: port?.nets ?? [], isGoal: false };
}
