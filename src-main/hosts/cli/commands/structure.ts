import type { Command } from 'commander';
import type { Block, RegisterGroup, Structure } from '../../../analysis/registers/model';
import { stateDiagram } from '../../../analysis/registers/state-diagram';
import { findStructure } from '../../../analysis/registers/structure';
import { InputError } from '../../../base/errors';
import { didYouMean } from '../../../base/near-names';
import { counted, listed } from '../../../base/words';
import { spellNet } from '../../../expression/spell';
import type { Netlist } from '../../../netlist/netlist';
import { requireKnownCells } from '../../../netlist/problems';
import type { Design } from '../../../solve/query';
import { openDesign } from '../open-design';
import { addExamples, type CommonOptions } from '../options';
import { printResult } from '../output';
import { showProgress } from '../progress';
import type { Section } from '../sim-options';
import { aligned, firstOf } from '../terminal';

const MOST_ROWS = 200;

/** A group with every id spelt out. Its bits are listed from bit 0 up. */
interface Described extends Pick<RegisterGroup, 'name' | 'kind' | 'description' | 'checkedBy'> {
  flops: string[];
  nets: string[];
  data: string[];
  control: string[];
  feeds: string[];
}

export function define(command: Command): void {
  command
    .description('Groups the flops into registers by what they do, whatever their names, and says what each one is.')
    .argument('<file>', 'a netlist or layout')
    .argument('[register]', 'show this one in full: its bits, its neighbours and its states')
    .action(printStructure);
  addExamples(command, ['structure chip.gds', 'structure chip.gds counter0']);
}

async function printStructure(file: string, name: string | undefined, options: CommonOptions): Promise<void> {
  const design = await openDesign(file, options);
  requireKnownCells(design.netlist);
  showProgress('Grouping the flops');
  const structure = findStructure(design.netlist, design.clocking);
  const registers = describe(design.netlist, structure);
  const index = registers.findIndex((register) => register.name === name);
  if (name !== undefined && index < 0) {
    const hint = didYouMean(
      name,
      registers.map((register) => register.name),
    );
    throw new InputError(`There is no register named ${name}.${hint || ' Leave the name out to list them.'}`);
  }
  const { data, lines } = index < 0 ? overview(registers) : detail(design, structure.groups[index], registers[index]);
  printResult(options, data, () => lines);
}

function describe(netlist: Netlist, { groups, edges }: Structure): Described[] {
  const described = groups.map(({ flops, nets, ...group }): Described => ({
    ...group,
    flops: flops.map((cell) => netlist.cellNames[cell]),
    nets: nets.map((net) => netlist.netNames[net]),
    data: [],
    control: [],
    feeds: [],
  }));
  const nameOf = (block: Block): string => ('group' in block ? groups[block.group] : netlist.ports[block.port]).name;
  for (const { from, to, role } of edges) {
    if ('group' in to) described[to.group][role].push(nameOf(from));
    if ('group' in from) described[from.group].feeds.push(nameOf(to));
  }
  return described;
}

function overview(registers: Described[]): Section {
  const flopCount = registers.reduce((count, { flops }) => count + flops.length, 0);
  const rows = registers.map(({ name, kind, flops, checkedBy, description, data, control }) => {
    const sources = [...data, ...control];
    const reads = sources.length > 0 ? `Reads ${listed(sources, 4)}.` : '';
    return [name, String(flops.length), kind, checkedBy ? description : reads];
  });
  const table = firstOf(aligned([['Name', 'Flops', 'Kind', ''], ...rows], '  '), MOST_ROWS);
  const summary = `${counted(flopCount, 'flop')} in ${counted(registers.length, 'register')}. Name one to see it in full.`;
  return {
    data: { registers },
    lines: flopCount > 0 ? [summary, '', ...table] : ['This design has no flop or latch.'],
  };
}

function detail(design: Design, group: RegisterGroup, register: Described): Section {
  const { name, kind, description, checkedBy, flops, nets, data, control, feeds } = register;
  const expression = `{${group.nets
    .map((net) => spellNet(design.netlist, net))
    .reverse()
    .join(', ')}}`;
  const neighbours = Object.entries({ 'Data from': data, 'Controlled by': control, Feeds: feeds })
    .filter(([, names]) => names.length > 0)
    .map(([label, names]) => [label, listed(names)]);
  const states = statesOf(design, group);
  return {
    data: { ...register, expression, ...states.data },
    lines: [
      `${name}: ${kind}${checkedBy ? `, checked by ${checkedBy}` : ''}. ${description}`,
      '',
      ...aligned([...neighbours, ['In a goal', expression]], '  '),
      '',
      ...aligned([['Bit', 'Flop', 'Net'], ...flops.map((flop, bit) => [String(bit), flop, nets[bit]])], '  '),
      ...states.lines,
    ],
  };
}

function statesOf({ netlist, clocking }: Design, { flops }: RegisterGroup): Section {
  try {
    const diagram = stateDiagram(netlist, clocking, flops);
    const { states, initial, transitions, isComplete } = diagram;
    const rows = transitions
      .filter(({ from, to }) => from !== to)
      .map(({ from, to, condition }) => [
        String(from),
        '->',
        String(to),
        condition === '' ? 'always' : (condition ?? ''),
      ]);
    const found = isComplete ? 'with all else free' : 'as seen in simulation';
    const heading = `${counted(states.length, 'state')} from ${listed(initial.map(String))}, ${found}:`;
    return { data: { stateDiagram: diagram }, lines: ['', heading, ...firstOf(aligned(rows, '  '), MOST_ROWS)] };
  } catch (error) {
    // A group that is too large for a diagram is still worth showing.
    if (error instanceof InputError) return { data: {}, lines: [] };
    throw error;
  }
}
