// Scores a grouping against the register names left in a netlist: flops whose outputs are bits of one name belong together.
import { findStructure } from '../../src-main/analysis/registers/structure';
import { findClocking } from '../../src-main/circuit/clocking';
import { NetlistBuilder } from '../../src-main/netlist/builder';
import { NO_NET, typeOf } from '../../src-main/netlist/netlist';
import { itemsOf } from '../../src-main/base/graph';
import { randomWords } from '../../src-main/base/random';

/** The same design with only its ports named and its cells shuffled, and each new cell's id in the old one. */
export function stripped(netlist) {
  const builder = new NetlistBuilder('stripped');
  const nets = netlist.netNames.map((_, net) => (net < 3 ? net : builder.addNet(`n${net}`)));
  for (const port of netlist.ports)
    builder.addPort({ ...port, nets: port.nets.map((net) => nets[net]) }, port.direction);
  const random = randomWords();
  const keys = netlist.cellNames.map(() => random());
  const originals = keys.map((_, cell) => cell).sort((a, b) => keys[a] - keys[b]);
  originals.forEach((cell, index) => {
    const pins = Array.from(itemsOf(netlist.pins, cell), (net) => (net === NO_NET ? net : nets[net]));
    builder.addCell(`c${index}`, typeOf(netlist, cell), pins, undefined, netlist.cellInitial[cell]);
  });
  return { netlist: builder.finish(), originals };
}

/** The groups found without names, with each flop given as the name that its output has in the netlist. */
export function blindGroups(original) {
  const { netlist, originals } = stripped(original);
  return findStructure(netlist, findClocking(netlist)).groups.map((group) => ({
    ...group,
    bits: group.flops.map((cell, index) => {
      const pin = itemsOf(netlist.pins, cell).lastIndexOf(group.nets[index]);
      return original.netNames[itemsOf(original.pins, originals[cell])[pin]] ?? '';
    }),
  }));
}

const registerOf = (bit) => bit.replace(/\[\d+\]$/, '');
const indexOf = (bit) => Number(/\[(\d+)\]$/.exec(bit)?.[1]);
const isNamed = (bit) => !/^(net|_)\d+_?$|^$/.test(bit);
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

/**
 * Means over the named flops. Precision: the share of a flop's group that has its name. Recall: the share of its
 * name that is in its group. Order: the share of neighbours in a group, with one name, whose indices rise.
 */
export function groupingScore(groups) {
  const named = groups.map(({ bits }) => bits.filter(isNamed));
  const all = named.flat();
  const countIn = (bits, bit) => bits.filter((other) => registerOf(other) === registerOf(bit)).length;
  const precision = mean(named.flatMap((bits) => bits.map((bit) => countIn(bits, bit) / bits.length)));
  const recall = mean(named.flatMap((bits) => bits.map((bit) => countIn(bits, bit) / countIn(all, bit))));
  const rises = named.flatMap((bits) =>
    bits
      .slice(1)
      .flatMap((bit, at) => (registerOf(bit) === registerOf(bits[at]) ? Number(indexOf(bit) > indexOf(bits[at])) : [])),
  );
  return {
    flops: all.length,
    precision,
    recall,
    f1: (2 * precision * recall) / (precision + recall),
    order: mean(rises),
  };
}
