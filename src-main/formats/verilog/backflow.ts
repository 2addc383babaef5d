// An assign makes one net of two, though in Verilog a value passes through it only one way. That shows where a net
// that nothing drives is assigned onto one that something else does: joined, the floating net would take that value.
import { groupPairs, itemsOf } from '../../base/graph';
import type { NetlistBuilder } from '../../netlist/builder';
import type { NetId } from '../../netlist/netlist';
import { netUses } from './ports';

export interface Assign {
  to: NetId;
  from: NetId;
  at: number;
}

/** Leaves out the assigns from a floating net to a driven one. `fed` are the nets with a source other than a cell. */
export function withoutBackflow(builder: NetlistBuilder, assigns: Assign[], fed: NetId[]): Assign[] {
  const useOf = netUses(builder);
  const ends = assigns.flatMap(({ to, from }) => [builder.representative(from), builder.representative(to)]);
  const targets = groupPairs(ends, builder.netCount);
  const driven = new Set(fed.map((net) => builder.representative(net)));
  for (const net of ends) if (useOf(net) === 'driven') driven.add(net);
  for (const net of driven) for (const target of itemsOf(targets, net)) driven.add(target);
  return assigns.filter((_, index) => driven.has(ends[2 * index]) || !driven.has(ends[2 * index + 1]));
}
