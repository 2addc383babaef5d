import type { CellId, Netlist } from '../netlist/netlist';

const CAUSES = {
  data: 'its data changes at the very moment of its clock edge. Unroll takes the new data',
  release: 'an input ends its set or clear at the very moment of its clock edge. Unroll lets it load',
  recovery: 'a flop ends its set or clear at the very moment of its clock edge. Unroll ignores the edge',
  latch: 'what it would take changes at the very moment that it closes. Unroll keeps the old value',
  glitch: 'logic may send a stray pulse to its clock, set or clear. Unroll sends none',
  oscillation: 'it feeds back on itself and does not settle. Unroll makes it x',
};

/** A moment at which a real chip's behaviour rests on delays that the netlist does not give. */
export interface Race {
  cell: CellId;
  cycle: number;
  kind: keyof typeof CAUSES;
}

export const describeRace = (netlist: Netlist, { cell, cycle, kind }: Race): string =>
  `There is a race at ${netlist.cellNames[cell]} in cycle ${cycle}: ${CAUSES[kind]}.`;
