// Who reads whom in one cycle, and when each flop loads or toggles, as functions and so whatever cells spell them.
import { checkLimit } from '../../base/limits';
import { type Aig, FALSE, type Literal, nodeOf, TRUE } from '../../circuit/aig';
import type { Circuit, Clocking, Register } from '../../circuit/circuit';
import { wholeDesign } from '../../circuit/whole-design';
import { combinationalPins } from '../../netlist/connectivity';
import { pinsReadBy } from '../../netlist/fanin';
import { type CellId, type NetId, type Netlist, typeOf } from '../../netlist/netlist';
import type { CellType } from '../../cells/cell-type';
import { predecessors } from '../shift-chains';

/** Further from its data pin than this many gates, a flop's own bit is data like any other, not a hold path. */
const MOST_HOLD_GATES = 20;

export interface Flop extends Register {
  cell: CellId;
  /** True when the flop does not just keep its bit. */
  loads: Literal;
  toggles: Literal;
  /** The flops that it can load as a stage of a shift register. */
  shiftsFrom: Vertex[];
  /** True when it does not load the first of those. */
  skips: Literal;
}

/** An index into `flops`, or past its end into `portBits`. */
export type Vertex = number;

export interface FlopGraph {
  circuit: Circuit;
  flops: Flop[];
  portBits: { port: number; net: NetId; /** Counted from the right. */ place: number }[];
  /** By vertex, in rising order and without itself. */
  sources: Vertex[][];
  sinks: Vertex[][];
}

const isClockGate = (type: CellType): boolean =>
  pinsReadBy(type, type.storage?.clock).some((pin) => combinationalPins(type).includes(pin));

export function flopGraph(netlist: Netlist, clocking: Clocking): FlopGraph {
  const whole = wholeDesign(netlist, clocking);
  const flopTypes = new Set(netlist.types.filter((type) => type.storage && !isClockGate(type)));
  const registers = whole.registers.filter(({ cell }) => cell !== undefined && flopTypes.has(typeOf(netlist, cell)));
  const circuit = { ...whole, registers };
  const flops = predecessors(circuit).map((shiftsFrom, index): Flop => ({
    ...registers[index],
    cell: registers[index].cell as CellId,
    loads: TRUE,
    toggles: FALSE,
    skips: TRUE,
    shiftsFrom,
  }));
  const portBits = netlist.ports.flatMap(({ nets }, port) =>
    nets.map((net, index) => ({ port, net, place: nets.length - 1 - index })),
  );
  const inputs = new Map(whole.inputs.map(({ net, literal }) => [net, literal]));
  const literalsOf = (direction: string, literals: Map<NetId, Literal>): Literal[] =>
    portBits.map(({ port, net }) => (netlist.ports[port].direction === direction && literals.get(net)) || FALSE);
  const variables = [...flops.map(({ current }) => current), ...literalsOf('input', inputs)];
  const functions = [...flops.map(({ next }) => next), ...literalsOf('output', whole.roots)];
  return { circuit: whole, flops, portBits, ...connect(whole.graph, flops, variables, functions) };
}

/** Follows 32 variables through the graph in each pass. */
function connect(
  graph: Aig,
  flops: Flop[],
  variables: Literal[],
  functions: Literal[],
): Pick<FlopGraph, 'sources' | 'sinks'> {
  const sources = variables.map((): Vertex[] => []);
  const sinks = variables.map((): Vertex[] => []);
  const reads = new Int32Array(graph.nodeCount);
  let edgeCount = 0;
  for (let first = 0; first < variables.length; first += 32) {
    const { fanins } = graph;
    reads.fill(0);
    variables.slice(first, first + 32).forEach((literal, bit) => (reads[nodeOf(literal)] |= literal && 1 << bit));
    for (let node = 1; node < reads.length; node++) {
      if (fanins[2 * node] !== 0) reads[node] = reads[fanins[2 * node] >> 1] | reads[fanins[2 * node + 1] >> 1];
    }
    functions.forEach((literal, sink) => {
      for (let bits = reads[nodeOf(literal)]; bits !== 0; bits &= bits - 1) {
        const source = first + 31 - Math.clz32(bits & -bits);
        if (source === sink) continue;
        sources[sink].push(source);
        sinks[source].push(sink);
        edgeCount++;
      }
    });
    checkLimit('flopLinks', edgeCount);
    flops.slice(first, first + 32).forEach((flop, bit) => {
      const readsIt = (node: number): number => (reads[node] >> bit) & 1;
      const [fromZero, fromOne] = cofactors(graph, flop.next, flop.current, readsIt);
      flop.loads = graph.or(fromZero, fromOne ^ 1);
      flop.toggles = graph.and(fromZero, fromOne ^ 1);
      for (const stage of sinks[first + bit].map((sink) => flops[sink])) {
        if (stage?.shiftsFrom[0] === first + bit)
          stage.skips = graph.xor(...cofactors(graph, stage.next, flop.current, readsIt)) ^ 1;
      }
    });
  }
  return { sources, sinks };
}

/** A flop's next state with a variable at 0 and at 1, in the nearest of the gates that read that variable. */
function cofactors(
  graph: Aig,
  next: Literal,
  variable: Literal,
  readsIt: (node: number) => number,
): [Literal, Literal] {
  const near = new Set([nodeOf(next)].filter(readsIt));
  for (const node of near) {
    if (near.size >= MOST_HOLD_GATES) break;
    for (const fanin of graph.fanins.subarray(2 * node, 2 * node + 2))
      if (readsIt(nodeOf(fanin))) near.add(nodeOf(fanin));
  }
  const gates = [...near].filter((node) => graph.isAnd(node)).sort((a, b) => a - b);
  return [cofactor(graph, next, variable, FALSE, gates), cofactor(graph, next, variable, TRUE, gates)];
}

/** A literal with a variable fixed in the given gates, which are in the graph's order. */
export function cofactor(
  graph: Aig,
  root: Literal,
  variable: Literal,
  value: Literal,
  gates: Iterable<number>,
): Literal {
  const copies = new Map([[nodeOf(variable), value]]);
  const copyOf = (literal: Literal): Literal => (copies.get(nodeOf(literal)) ?? literal & ~1) ^ (literal & 1);
  for (const node of gates)
    copies.set(node, graph.and(copyOf(graph.fanins[2 * node]), copyOf(graph.fanins[2 * node + 1])));
  return copyOf(root);
}
