import type { NetId } from '../../src-main/netlist/netlist';
import { api } from './api';
import { selection } from './selection.svelte';
import { shared } from './shared.svelte';

let values = $state.raw<{ bits: Uint8Array; revision?: number }>();

export const cycleValues = {
  /** By net, its `Bit` in the selected cycle of the trace on show. */
  get byNet(): Uint8Array | undefined {
    return shared.trace && values?.revision === shared.design?.revision ? values?.bits : undefined;
  },

  /** Such as `1`, `x`, `0x41` or `01x0`. Empty without a trace. */
  describe(nets: readonly NetId[]): string {
    const { byNet } = this;
    const bits = byNet ? nets.map((net) => '01x'[byNet[net]]).join('') : '';
    if (bits.length < 2 || bits.includes('x')) return /^x+$/.test(bits) ? 'x' : bits;
    return `0x${BigInt(`0b${bits}`)
      .toString(16)
      .padStart(Math.ceil(bits.length / 4), '0')}`;
  },
};

/** Keeps `cycleValues` up to date, with one call at a time however fast the cursor moves. */
export function followCycleValues(): void {
  let isAsking = $state(false);
  let asked = '';
  $effect(() => {
    const { trace, design } = shared;
    const wanted = [trace?.id, design?.revision, selection.cycle].join();
    if (!trace || isAsking || wanted === asked) return;
    asked = wanted;
    isAsking = true;
    api.trace
      .valuesInCycle({ id: trace.id, cycle: selection.cycle })
      .then(
        (bits) => (values = { bits, revision: design?.revision }),
        () => (values = undefined),
      )
      .finally(() => (isAsking = false));
  });
}
