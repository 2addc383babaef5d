// Finds nets, buses and cells by part of their name, in one pass that keeps only the best few.
import { type CellId, CONSTANT_NET_COUNT, type NetId, outputNets, type Signal, typeOf } from '../netlist/netlist';
import type { Design } from '../solve/query';

export interface NameMatch {
  kind: 'name' | 'port' | 'bus' | 'net' | 'cell';
  name: string;
  /** Its direction, width or cell type. */
  detail: string;
  /** For a cell, its outputs. */
  nets: NetId[];
  cell?: CellId;
}

export interface NameSearch {
  text: string;
  most: number;
  includeCells: boolean;
}

const widthOf = ({ range }: Signal): string => (range ? `[${range.left}:${range.right}]` : '');

/** Whole names first, then those that start with the text, then the rest; in each, the user's names and ports first. */
export function searchNames(
  { netlist, userSignals = [] }: Design,
  { text, most, includeCells }: NameSearch,
): NameMatch[] {
  const wanted = text.toLowerCase();
  const ranks: NameMatch[][] = [[], [], []];
  const seen = new Set<string>();
  const consider = (kind: NameMatch['kind'], name: string, describe: () => Omit<NameMatch, 'kind' | 'name'>): void => {
    const at = name.toLowerCase().indexOf(wanted);
    if (at < 0) return;
    const rank = ranks[at > 0 ? 2 : name.length > wanted.length ? 1 : 0];
    if (rank.length >= most || (kind !== 'cell' && seen.has(name))) return;
    seen.add(name);
    rank.push({ kind, name, ...describe() });
  };

  for (const signal of userSignals)
    consider('name', signal.name, () => ({ detail: widthOf(signal), nets: signal.nets }));
  for (const port of netlist.ports)
    consider('port', port.name, () => ({ detail: `${port.direction} ${widthOf(port)}`.trim(), nets: port.nets }));
  for (const signal of netlist.signals)
    consider(signal.range ? 'bus' : 'net', signal.name, () => ({ detail: widthOf(signal), nets: signal.nets }));
  for (let net = CONSTANT_NET_COUNT; net < netlist.netNames.length; net++)
    consider('net', netlist.netNames[net], () => ({ detail: '', nets: [net] }));
  for (let cell = 0; includeCells && cell < netlist.cellNames.length; cell++) {
    consider('cell', netlist.cellNames[cell], () => ({
      detail: typeOf(netlist, cell).name,
      nets: Array.from(outputNets(netlist, cell)).filter((net) => net >= 0),
      cell,
    }));
  }
  return ranks.flat().slice(0, most);
}
