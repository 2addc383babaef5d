// The one selection, which every view shows and any view may set.
import type { CellId, NetId } from '../../src-main/netlist/netlist';
import type { TraceInfo } from '../../src-main/workbench/traces';
import { shared } from './shared.svelte';

export interface Selected {
  /** A net, a bus (left to right), a cone's nets, or a selected cell's outputs. */
  nets: readonly NetId[];
  cells: readonly CellId[];
  /** What to call it. */
  label: string;
  /** The id of the view that made it, so that the view need not move to what was clicked in it. */
  origin?: string;
}

const NOTHING: Selected = { nets: [], cells: [], label: '' };

let chosen = $state.raw({ selected: NOTHING, design: shared.design });
let chosenCycle = $state(0);

export function carryOver(ids: readonly number[], oldNames: string[], newNames: string[]): number[] {
  const newIds = new Map(ids.map((id) => [oldNames[id], -1]));
  newNames.forEach((name, id) => newIds.has(name) && newIds.set(name, id));
  return [...newIds.values()].filter((id) => id >= 0);
}

/** An edit changes the ids, so the selection is carried over by name. */
const current = $derived.by((): Selected => {
  const { selected, design: before } = chosen;
  const now = shared.design;
  if (before === now) return selected;
  if (!before || before.source.file !== now?.source.file) return NOTHING;
  const nets = carryOver(selected.nets, before.netNames, now.netNames);
  const cells = carryOver(selected.cells, before.cellNames, now.cellNames);
  return nets.length + cells.length > 0 ? { ...selected, nets, cells } : NOTHING;
});

let compared = $state.raw<{ trace?: TraceInfo; revision?: number }>({});

export const selection = {
  get current(): Selected {
    return current;
  },

  /** Always within the trace, if there is one. */
  get cycle(): number {
    return Math.max(0, Math.min(chosenCycle, (shared.trace?.cycleCount ?? Infinity) - 1));
  },
  set cycle(cycle: number) {
    chosenCycle = cycle;
  },

  /** A second trace, whose differences from `shared.trace` are to be marked. */
  get comparedTrace(): TraceInfo | undefined {
    return compared.revision === shared.design?.revision ? compared.trace : undefined;
  },
  set comparedTrace(trace: TraceInfo | undefined) {
    compared = { trace, revision: shared.design?.revision };
  },

  /** With no argument, clears the selection. */
  select({ nets = [], cells = [], label, origin }: Partial<Selected> = {}): void {
    const { design } = shared;
    const firstName = cells.length > 0 ? design?.cellNames[cells[0]] : design?.netNames[nets[0]];
    const others = (cells.length || nets.length) - 1;
    label ??= others > 0 ? `${firstName} and ${others} more` : (firstName ?? '');
    chosen = { selected: { nets, cells, label, origin }, design };
  },
};
