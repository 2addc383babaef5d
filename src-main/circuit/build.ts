import { InputError } from '../base/errors';
import { everyInputPin, fanin, type Reach } from '../netlist/fanin';
import { cellPosition, CONSTANT_NET_COUNT, type NetId, type Netlist, type Problem } from '../netlist/netlist';
import { cellsOfType, keepersByNet, storageOf } from '../netlist/storage';
import { type Literal, nodeOf } from './aig';
import type { Circuit, Clocking } from './circuit';
import { encodeCycle } from './encode-cycle';
import type { FinderMaker } from './prover';
import { resetState } from './reset-state';

const CHEAP_FEEDBACK_GATES = 500;

/**
 * The transition system behind some nets. The graph may hold spare nodes and variables besides, which neither a
 * root nor a register's next state reads. With `finderFor`, rounds of feedback that no run needs are left out.
 */
export function buildCircuit(
  netlist: Netlist,
  clocking: Clocking,
  rootNets: Iterable<NetId>,
  finderFor?: FinderMaker,
): Circuit {
  const roots = [...rootNets];
  const cone = fanin(netlist, roots, everyInputPin);
  const fault = netlist.problems.find((problem) => isInTheWay(netlist, clocking, problem, cone));
  if (fault) throw new InputError(fault.message, fault.position);
  for (const [net, keeper] of keepersByNet(netlist)) cone.cells[keeper] = cone.nets[net];

  const cells = cellsOfType(netlist, storageOf).filter((cell) => cone.cells[cell]);
  const initial = resetState(netlist, clocking).values;
  const request = { cells, initial, roots };
  const quick = encodeCycle(netlist, clocking, request);
  const isWorthProving = finderFor && quick.feedbackGates > CHEAP_FEEDBACK_GATES;
  const { circuit, abandonedAt } = isWorthProving ? encodeCycle(netlist, clocking, { ...request, finderFor }) : quick;
  if (abandonedAt === undefined) return withoutUnread(circuit);
  throw new InputError(
    `${netlist.cellNames[abandonedAt]} changes so often within one clock phase that Unroll cannot tell where it ` +
      'settles. Check that the clock is the right one, or break the path through it with a flop.',
    cellPosition(netlist, abandonedAt),
  );
}

function isInTheWay(netlist: Netlist, clocking: Clocking, { kind, cells, nets }: Problem, cone: Reach): boolean {
  if (kind === 'loop') return cells.some((cell) => cone.cells[cell]);
  if (kind === 'several-drivers') return nets.some((net) => cone.nets[net]);
  if (kind !== 'unknown-cell' && kind !== 'unknown-pin') return false;
  // Nothing says which of such pins are outputs, so any net that has no other source is taken for one.
  const { start } = netlist.drivers;
  const inputs = new Set([clocking.clock, clocking.reset?.net, ...clocking.freeInputs]);
  const hasNoSource = (net: NetId): boolean =>
    net >= CONSTANT_NET_COUNT && start[net] === start[net + 1] && !inputs.has(net);
  return cells.some((cell) => cone.cells[cell]) || nets.some((net) => cone.nets[net] && hasNoSource(net));
}

/** Drops what is wired to the roots but cannot affect them, such as the latch inside a clock gate. */
function withoutUnread(circuit: Circuit): Circuit {
  const { graph, registers, roots } = circuit;
  const { fanins } = graph;
  const nextOf = new Int32Array(graph.nodeCount);
  for (const { current, next } of registers) nextOf[nodeOf(current)] = next;
  const isRead = new Uint8Array(graph.nodeCount);
  const pending = [...roots.values()];
  while (pending.length > 0) {
    const node = (pending.pop() as Literal) >> 1;
    if (isRead[node]) continue;
    isRead[node] = 1;
    if (fanins[2 * node] === 0) pending.push(nextOf[node]);
    else pending.push(fanins[2 * node], fanins[2 * node + 1]);
  }
  return {
    graph,
    roots,
    registers: registers.filter(({ current }) => isRead[nodeOf(current)]),
    inputs: circuit.inputs.filter(({ literal }) => isRead[nodeOf(literal)]),
    undriven: circuit.undriven.filter(({ literal }) => isRead[nodeOf(literal)]),
    noise: circuit.noise.filter((literal) => isRead[nodeOf(literal)]),
  };
}
