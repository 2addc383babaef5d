// The "why?" that is being asked. It can be asked from any view, before the Frames view is loaded.
import type { NetId } from '../../src-main/netlist/netlist';
import type { Question } from '../../src-main/workbench/frames/questions';
import { shared } from '../state/shared.svelte';

let asked = $state.raw<{ net: NetId; cycle: number; revision?: number }>();

export const why = {
  /** It is asked afresh of each new trace, and lapses when an edit changes the ids. */
  get question(): Question | undefined {
    const { trace, design } = shared;
    return asked && trace && asked.revision === design?.revision
      ? { trace: trace.id, net: asked.net, cycle: asked.cycle }
      : undefined;
  },

  ask(net: NetId, cycle: number): void {
    asked = { net, cycle, revision: shared.design?.revision };
  },

  close(): void {
    asked = undefined;
  },
};
