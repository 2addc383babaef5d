import { InputError } from '../base/errors';
import { IntList } from '../base/int-list';
import { X } from '../cells/logic';
import type { NetExpression } from '../expression/condition';
import { parseAssumption, parseExpression } from '../expression/parse';
import { scopeOf } from '../expression/scope';
import type { AigerModel } from '../formats/aiger/model';
import { bitName, type NetId, type Netlist, NO_NET, outputNets } from '../netlist/netlist';
import { type Literal, nodeOf } from './aig';
import { buildCircuit } from './build';
import type { Circuit, Clocking } from './circuit';

export interface Properties {
  /** With a goal the file has that one bad state and no outputs. */
  goal?: string;
  assumptions?: string[];
}

/**
 * The design from cycle 0 on, with its reset held inactive. An undriven net becomes a latch that keeps any value,
 * and each source of x an input.
 */
export function toAiger(netlist: Netlist, clocking: Clocking, { goal, assumptions = [] }: Properties = {}): AigerModel {
  const scope = scopeOf(netlist);
  const bad = (goal === undefined ? (netlist.conventions.goals ?? []) : [goal]).map((text) =>
    parseExpression(text, scope),
  );
  const constraints = [...(netlist.conventions.assumptions ?? []), ...assumptions].map((text) => {
    const { condition, cycles } = parseAssumption(text, scope);
    if (cycles) throw new InputError(`An AIGER constraint holds in every cycle, so ${text} cannot be written as one.`);
    return condition;
  });
  const properties = [...bad, ...constraints];
  const outputs = goal === undefined ? outputBits(netlist, properties) : [];
  const circuit = buildCircuit(netlist, clocking, [
    ...outputs.map(({ net }) => net),
    ...properties.flatMap(({ nets }) => nets),
  ]);

  const { graph } = circuit;
  const valueOf = (net: NetId): Literal => circuit.roots.get(net) as Literal;
  const holds = (property: NetExpression): Literal => property.holds(graph, valueOf);
  const roots = {
    outputs: outputs.map(({ net }) => valueOf(net)),
    bad: bad.map(holds),
    constraints: constraints.map(holds),
  };
  const { inputs, latches } = variablesOf(netlist, clocking, circuit);
  const variables = [...inputs, ...latches].map(({ literal }) => literal);
  const { ands, renumbered } = compact(circuit, variables, [
    ...Object.values(roots).flat(),
    ...latches.map(({ next }) => next),
  ]);
  const names = (items: { name: string }[]): string[] => items.map(({ name }) => name);
  const texts = (items: NetExpression[]): string[] => items.map(({ text }) => text.replace(/^\\|\s/g, ''));
  return {
    inputCount: inputs.length,
    latches: latches.map(({ next, initial }) => ({ next: renumbered(next), initial })),
    ands,
    outputs: roots.outputs.map(renumbered),
    bad: roots.bad.map(renumbered),
    constraints: roots.constraints.map(renumbered),
    symbols: { i: names(inputs), l: names(latches), o: names(outputs), b: texts(bad), c: texts(constraints) },
  };
}

/** Lowest bit first, as Yosys has them. An AIGER file's properties are ports here, and are not written twice. */
function outputBits({ ports, conventions }: Netlist, properties: NetExpression[]): { name: string; net: NetId }[] {
  const propertyNames = new Set(conventions.goals && properties.map(({ text }) => text.replace(/^\\|\s/g, '')));
  return ports
    .filter(({ direction }) => direction === 'output')
    .flatMap((port) => port.nets.map((net, place) => ({ name: bitName(port, place), net })).reverse())
    .filter(({ name }) => !propertyNames.has(name));
}

interface Variable {
  name: string;
  literal: Literal;
}

/** Every free input is kept, in the order of its net, so that a witness has the same columns for every goal. */
function variablesOf(
  netlist: Netlist,
  { freeInputs }: Clocking,
  circuit: Circuit,
): { inputs: Variable[]; latches: (Variable & AigerModel['latches'][number])[] } {
  const { netNames } = netlist;
  const read = new Map(circuit.inputs.map(({ net, literal }) => [net, literal]));
  const inputs = [...freeInputs]
    .sort((a, b) => a - b)
    .map((net) => ({ name: netNames[net], literal: read.get(net) ?? circuit.graph.addVariable() }));
  const noise = circuit.noise.map((literal, index) => ({ name: `unknown_${index}`, literal }));
  const registers = circuit.registers.map(({ current, next, initial, cell }, index) => {
    const net = cell === undefined ? NO_NET : outputNets(netlist, cell)[0];
    return {
      name: netNames[net] ?? `phase_${index}`,
      literal: current,
      next,
      initial: initial === X ? undefined : initial,
    };
  });
  const undriven = circuit.undriven.map(({ net, literal }) => ({ name: netNames[net], literal, next: literal }));
  return { inputs: [...inputs, ...noise], latches: [...registers, ...undriven] };
}

/** Numbers the variables in the order given, and after them the gates that the roots need. */
function compact(
  { graph }: Circuit,
  variables: Literal[],
  roots: Literal[],
): { ands: Int32Array; renumbered(literal: Literal): number } {
  const { fanins, nodeCount } = graph;
  const isNeeded = new Uint8Array(nodeCount);
  for (const root of roots) isNeeded[nodeOf(root)] = 1;
  for (let node = nodeCount - 1; node > 0; node--) {
    if (isNeeded[node]) isNeeded[nodeOf(fanins[2 * node])] = isNeeded[nodeOf(fanins[2 * node + 1])] = 1;
  }
  const numbers = new Int32Array(nodeCount);
  const renumbered = (literal: Literal): number => 2 * numbers[nodeOf(literal)] + (literal & 1);
  let count = 0;
  for (const literal of variables) numbers[nodeOf(literal)] = ++count;
  const ands = new IntList();
  for (let node = 1; node < nodeCount; node++) {
    if (!isNeeded[node] || !graph.isAnd(node)) continue;
    numbers[node] = ++count;
    ands.push(renumbered(fanins[2 * node]));
    ands.push(renumbered(fanins[2 * node + 1]));
  }
  return { ands: ands.toArray(), renumbered };
}
