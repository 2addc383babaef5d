// The states of a small group, from reset on, with everything outside it free. For each state the next one is worked
// out as decision diagrams over the outside, which gives every transition and its condition. Where those grow too
// large, the transitions are the ones seen in simulation.
import { InputError } from '../../base/errors';
import { X } from '../../cells/logic';
import { type Literal, nodeOf } from '../../circuit/aig';
import { Bdd, TOO_LARGE } from '../../circuit/bdd';
import type { Clocking } from '../../circuit/circuit';
import { spellNet } from '../../expression/spell';
import { type CellId, NET_UNKNOWN, type Netlist } from '../../netlist/netlist';
import { GroupProbe } from './group-probe';
import type { StateDiagram } from './model';
import { stateOutput } from './names';
import { type Survey, surveyOf } from './survey';

const MOST_DIAGRAM_FLOPS = 10;
const MOST_TRANSITIONS = 1024;
const MOST_CONDITION_TERMS = 12;
const MOST_OUTSIDE_VARIABLES = 2000;
const DIAGRAM_NODES = 1 << 16;

type Transition = StateDiagram['transitions'][number];

export function stateDiagram(netlist: Netlist, clocking: Clocking, cells: CellId[]): StateDiagram {
  if (cells.length > MOST_DIAGRAM_FLOPS) {
    throw new InputError(`A state diagram shows up to ${MOST_DIAGRAM_FLOPS} flops. Split this group to see one.`);
  }
  const survey = surveyOf(netlist, clocking);
  const members = cells.map((cell) => survey.flops.findIndex((flop) => flop.cell === cell));
  if (members.includes(-1))
    throw new InputError(`${netlist.cellNames[cells[members.indexOf(-1)]]} is not a flop or latch.`);
  const probe = new GroupProbe(survey, members);
  const spellings = spellingsOf(netlist, survey);
  const initial = probe.flops.reduce(
    (states, flop, bit) => (flop.initial === X ? [...states, ...states.map((state) => state | (1 << bit))] : states),
    [probe.initial],
  );
  const states = new Set(initial);
  const transitions: Transition[] = [];
  let isComplete = probe.cone.variables.length <= MOST_OUTSIDE_VARIABLES;
  for (const from of states) {
    const exact: Transition[] | undefined = isComplete ? exactTransitions(survey, probe, from, spellings) : undefined;
    isComplete = exact !== undefined;
    transitions.push(...(exact ?? [...probe.successors(from)].map((to) => ({ from, to }))));
    for (const { to } of transitions) states.add(to);
    if (transitions.length > MOST_TRANSITIONS) {
      throw new InputError(
        'This group has too many transitions to draw, as a data word has. Split it, or pick another.',
      );
    }
  }
  return { states: [...states], initial, transitions, isComplete };
}

/** For each variable's node: how to say that it is 0, and that it is 1. */
function spellingsOf(netlist: Netlist, { circuit }: Survey): Map<number, [string, string]> {
  const stored = circuit.registers.flatMap(({ current, cell }) =>
    cell === undefined ? [] : { literal: current, ...stateOutput(netlist, cell) },
  );
  const outside = [...circuit.inputs, ...circuit.undriven].map((variable) => ({ ...variable, isInverted: false }));
  return new Map(
    [...stored, ...outside]
      .filter(({ net }) => net !== NET_UNKNOWN)
      .map(({ literal, net, isInverted }) => {
        const name = spellNet(netlist, net);
        return [nodeOf(literal), isInverted ? [name, `!${name}`] : [`!${name}`, name]];
      }),
  );
}

function exactTransitions(
  { circuit: { graph }, scratch }: Survey,
  { cone, flops }: GroupProbe,
  from: number,
  spellings: Map<number, [string, string]>,
): Transition[] | undefined {
  const bdd = new Bdd(DIAGRAM_NODES);
  const variables = Array.from(cone.variables, (node) => ({
    diagram: (scratch[node] = bdd.addVariable()),
    spelling: spellings.get(node),
  }));
  flops.forEach(({ current }, bit) => (scratch[nodeOf(current)] = (from >> bit) & 1));
  const valueOf = (literal: Literal): number => (literal & 1 ? bdd.not(scratch[literal >> 1]) : scratch[literal >> 1]);
  for (const node of cone.gates)
    scratch[node] = bdd.and(valueOf(graph.fanins[2 * node]), valueOf(graph.fanins[2 * node + 1]));

  let ways = [{ to: 0, when: 1 }];
  flops.forEach(({ next }, bit) => {
    const split = ways.flatMap(({ to, when }) => [
      { to, when: bdd.and(when, valueOf(next ^ 1)) },
      { to: to | (1 << bit), when: bdd.and(when, valueOf(next)) },
    ]);
    ways = split.filter(({ when }) => when !== 0);
  });
  if (ways.some(({ when }) => when === TOO_LARGE)) return undefined;
  return ways.map(({ to, when }) => ({ from, to, condition: inWords(bdd, when, variables) }));
}

/** A sum of products, none of which has a factor to spare. */
function inWords(
  bdd: Bdd,
  condition: number,
  variables: { diagram: number; spelling?: string[] }[],
): string | undefined {
  const productOf = (factors: Map<number, boolean>): number =>
    [...factors].reduce(
      (product, [index, isHigh]) => bdd.mux(variables[index].diagram, isHigh ? product : 0, isHigh ? 0 : product),
      1,
    );
  const products: (string | undefined)[][] = [];
  for (let rest = condition; rest !== 0;) {
    const factors = bdd.pathToOne(rest);
    for (const [index, isHigh] of [...factors]) {
      factors.delete(index);
      if (bdd.mux(condition, 0, productOf(factors)) !== 0) factors.set(index, isHigh);
    }
    products.push([...factors].reverse().map(([index, isHigh]) => variables[index].spelling?.[Number(isHigh)]));
    rest = bdd.mux(productOf(factors), 0, rest);
    const terms = products.flat();
    if (rest === TOO_LARGE || terms.length > MOST_CONDITION_TERMS || terms.includes(undefined)) return undefined;
  }
  return products.map((factors) => factors.join(' && ')).join(' || ');
}
