import type { Command } from 'commander';
import { cone, type ConeOptions } from '../../../analysis/cone';
import { counted } from '../../../base/words';
import { parseExpression } from '../../../expression/parse';
import { scopeOf } from '../../../expression/scope';
import { bitName, type CellId, type NetId, type Netlist, NO_NET, type Port, typeOf } from '../../../netlist/netlist';
import { requireKnownCells } from '../../../netlist/problems';
import { loadDesign } from '../open-design';
import { addExamples, type CommonOptions } from '../options';
import { printResult } from '../output';
import { aligned } from '../terminal';

export function define(command: Command): void {
  command
    .description('Lists what a net depends on, or what depends on it. The cone stops at flops and latches.')
    .argument('<file>', 'a netlist or layout')
    .argument('<net>', "a net, a bus, part of one, or a cell's pin")
    .option('--fanout', 'follow what the net drives')
    .option('--through-flops', 'go on through flops, over any number of cycles')
    .action(printCone);
  addExamples(command, ['cone chip.v success', "cone chip.v 'O[3:0]' --through-flops", 'cone chip.v enable --fanout']);
}

async function printCone(file: string, name: string, options: CommonOptions & ConeOptions): Promise<void> {
  const { netlist, userSignals } = await loadDesign(file, options);
  requireKnownCells(netlist);
  const scope = scopeOf(netlist, userSignals);
  // A name is first taken as it stands, so that an odd one needs no escaping.
  const roots = (scope.find(name) ?? parseExpression(name, scope)).nets.filter((net) => net !== NO_NET);
  const found = cone(netlist, roots, options);
  const namesOf = (cells: CellId[]): string[] => cells.map((cell) => netlist.cellNames[cell]).sort();
  const [inputs, inputBits] = portNames(netlist, 'input', found.inputs);
  const [outputs, outputBits] = portNames(netlist, 'output', found.outputs);
  const [cells, flops] = [found.cells, found.flops].map(namesOf);
  const data = { net: name, cells, flops, inputs, outputs, inputBits, outputBits };

  const withTypes = (cells: CellId[]): string[][] =>
    cells.map((cell) => [netlist.cellNames[cell], typeOf(netlist, cell).name]).sort();
  const section = (noun: string, rows: string[][]): string[] => [
    '',
    counted(rows.length, noun),
    ...aligned(rows, '  '),
  ];
  printResult(options, data, () => [
    `${options.fanout ? 'Fan-out' : 'Fan-in'} of ${name}, ${options.throughFlops ? 'through flops' : 'within one cycle'}`,
    ...section(
      options.fanout ? 'output' : 'input',
      (options.fanout ? outputBits : inputBits).map((port) => [port]),
    ),
    ...section('flop', withTypes(found.flops)),
    ...section('combinational cell', withTypes(found.cells)),
  ]);
}

/** The ports that hold any of the nets, and then their bits one by one, as a cone often holds only some. */
function portNames({ ports }: Netlist, direction: Port['direction'], nets: NetId[]): [string[], string[]] {
  const isInCone = new Set(nets);
  const touched = ports.filter((port) => port.direction === direction && port.nets.some((net) => isInCone.has(net)));
  const bits = touched.flatMap((port) =>
    port.nets.flatMap((net, place) => (isInCone.has(net) ? bitName(port, place) : [])),
  );
  return [touched.map(({ name }) => name).sort(), bits.sort()];
}
