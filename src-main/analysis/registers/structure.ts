import type { Clocking } from '../../circuit/circuit';
import { Prover } from '../../circuit/prover';
import type { Netlist } from '../../netlist/netlist';
import { orderBits } from './bit-order';
import type { Vertex } from './flop-graph';
import { groupFlops } from './grouping';
import type { Block, BlockEdge, NamedFlops, Structure } from './model';
import { namesFor, stateOutput } from './names';
import { type Recognised, recognise } from './recognise';
import { type Survey, surveyOf } from './survey';

/**
 * The design's registers and how they are connected. The groups in `fixed` come first, with their names and order
 * kept. Names in the netlist play no part in the grouping: they only label what was found.
 */
export function findStructure(netlist: Netlist, clocking: Clocking, fixed: NamedFlops[] = []): Structure {
  const survey = surveyOf(netlist, clocking);
  const prover = new Prover(survey.circuit.graph);
  const unclaimed = new Map(survey.flops.map(({ cell }, flop) => [cell, flop]));
  const claim = (cell: number): Vertex[] => {
    const flop = unclaimed.get(cell);
    unclaimed.delete(cell);
    return flop === undefined ? [] : [flop];
  };
  const given = fixed
    .map(({ name, flops }) => ({ name, members: flops.flatMap(claim) }))
    .filter(({ members }) => members.length > 0);
  const givenMembers = given.map(({ members }) => members);

  const found = groupFlops(survey, givenMembers).map((members) => recognise(survey, members, prover));
  const membersOf = (arePlain: boolean): Vertex[][] =>
    found.filter(({ kind }) => (kind === 'register') === arePlain).map(({ members }) => members);
  orderBits(survey, [...givenMembers, ...membersOf(false)], membersOf(true));
  found.sort((a, b) => b.members.length - a.members.length || a.members[0] - b.members[0]);

  const all: Recognised[] = [
    ...givenMembers.map((members) => ({ ...recognise(survey, members, prover), members })),
    ...found,
  ];
  const unnamed = all.map(({ members, ...recognised }) => {
    const flops = members.map((member) => survey.flops[member].cell);
    return { ...recognised, flops, nets: flops.map((cell) => stateOutput(netlist, cell).net) };
  });
  const names = namesFor(
    netlist,
    unnamed,
    given.map(({ name }) => name),
  );
  return {
    groups: unnamed.map((group, index) => ({ name: names[index], ...group })),
    edges: blockEdges(
      survey,
      all.map(({ members }) => members),
    ),
  };
}

/** A source controls a group if each of its bits that reaches the group reaches nearly all of it. */
function blockEdges({ flops, portBits, sources }: Survey, groups: Vertex[][]): BlockEdge[] {
  const ports = new Map(portBits.map(({ port }) => [port, { block: { port }, members: [] as Vertex[] }]));
  portBits.forEach(({ port }, index) => ports.get(port)?.members.push(flops.length + index));
  const blocks = [...groups.map((members, group) => ({ block: { group }, members })), ...ports.values()];
  const blockOf: Block[] = [];
  for (const { block, members } of blocks) for (const member of members) blockOf[member] = block;

  return blocks.flatMap(({ block: to, members }) => {
    const reach = new Map<Vertex, number>();
    for (const member of members) for (const source of sources[member]) reach.set(source, (reach.get(source) ?? 0) + 1);
    const roles = new Map<Block, BlockEdge['role']>();
    for (const [source, count] of reach) {
      const isControl = 'group' in to && members.length > 1 && count >= 0.8 * members.length;
      if (roles.get(blockOf[source]) !== 'data') roles.set(blockOf[source], isControl ? 'control' : 'data');
    }
    roles.delete(to);
    return [...roles].map(([from, role]) => ({ from, to, role }));
  });
}
