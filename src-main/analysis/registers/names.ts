import { type CellId, NET_UNKNOWN, type NetId, type Netlist, NO_NET, outputNets, typeOf } from '../../netlist/netlist';
import { STATE } from '../../cells/cell-type';
import { evaluate } from '../../cells/expression';
import { ternaryLogic, X } from '../../cells/logic';
import type { RegisterGroup, RegisterKind } from './model';

const STEMS: Record<RegisterKind, string> = {
  'shift register': 'shift',
  counter: 'counter',
  LFSR: 'lfsr',
  'sticky flag': 'sticky',
  register: 'reg',
  flag: 'flag',
};

const MADE_BY_A_TOOL = /^(_*[a-z]{0,3}_*\d+_*|.*[$].*)$/i;

/** The output that shows a flop's bit: Q, or Q_N if only that is connected. */
export function stateOutput(netlist: Netlist, cell: CellId): { net: NetId; isInverted: boolean } {
  const nets = outputNets(netlist, cell);
  const connected = typeOf(netlist, cell).outputs.flatMap((output, index) =>
    nets[index] === NO_NET ? [] : { output, net: nets[index] },
  );
  const straight = connected.find(
    ({ output }) => evaluate(output.function, ternaryLogic, (name) => (name === STATE ? 1 : X)) !== 0,
  );
  return { net: (straight ?? connected[0])?.net ?? NET_UNKNOWN, isInverted: !straight };
}

/**
 * A name for each group, the first ones being given. A group that is exactly one of the netlist's own signals has
 * that name, if a person chose it. Any other gets a name that no signal has.
 */
export function namesFor(netlist: Netlist, groups: Pick<RegisterGroup, 'kind' | 'nets'>[], given: string[]): string[] {
  const taken = new Set([...given, ...netlist.signals.map(({ name }) => name)]);
  const byNets = new Map<string, string>();
  const keyOf = (nets: NetId[]): string => [...nets].sort().join();
  for (const { name, nets } of [...netlist.ports, ...netlist.signals]) {
    if (!MADE_BY_A_TOOL.test(name) && !given.includes(name) && !byNets.has(keyOf(nets))) byNets.set(keyOf(nets), name);
  }
  const counts = new Map<RegisterKind, number>();
  return groups.map(({ kind, nets }, index) => {
    const known = given[index] ?? byNets.get(keyOf(nets));
    if (known !== undefined) return known;
    let number = counts.get(kind) ?? 0;
    while (taken.has(`${STEMS[kind]}${number}`)) number++;
    counts.set(kind, number + 1);
    return `${STEMS[kind]}${number}`;
  });
}
