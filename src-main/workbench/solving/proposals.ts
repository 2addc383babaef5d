// First guesses at what the user wants to ask, so that the first answer is one click.
import { cone } from '../../analysis/cone';
import { spellName, spellNet } from '../../expression/spell';
import { CONSTANT_NET_COUNT, type NetId, type Netlist, type Port } from '../../netlist/netlist';
import type { Design } from '../../solve/query';
import { steadyLevel } from '../../trace/assumptions';
import type { Trace } from '../traces';

const MOST_GOALS = 12;
const MOST_CANDIDATES = 32;
const MOST_CELLS_WALKED = 250_000;
const MOST_HOLDS = 64;
const LEAST_MESSAGE_CYCLES = 16;

/** The best first. */
const GOAL_WORDS = [
  /succe|solved|unlock|correct|(^|[^a-z])(win|won)([^a-z]|$)/i,
  /open|pass|match|accept|grant|good|(^|[^a-z])ok|flag|found/i,
  /valid|done|finish|ready/i,
];

const OUTPUT_ENABLE = /_oe[bn]?\[/i;

function rankOf(name: string): number {
  const rank = GOAL_WORDS.findIndex((words) => words.test(name));
  return rank < 0 ? GOAL_WORDS.length : rank;
}

const outputsOf = ({ ports }: Netlist): Port[] =>
  ports.filter(({ direction, nets }) => direction === 'output' && nets.some((net) => net >= CONSTANT_NET_COUNT));

/** How much logic stands between the inputs and a net. A lock is what has the most. */
function depthOf(netlist: Netlist, net: NetId): number {
  const { cells, flops, inputs } = cone(netlist, [net], { throughFlops: true });
  return inputs.length === 0 ? 0 : cells.length + flops.length;
}

/** Likely goals, the best first: by a name that says so, then one-bit outputs before bits of buses, then by depth. */
export function proposeGoals(netlist: Netlist): string[] {
  const { goals } = netlist.conventions;
  if (goals?.length) return (goals.length > 1 ? [goals.join(' || '), ...goals] : goals).slice(0, MOST_GOALS);
  const outputs = outputsOf(netlist);
  const outputBits = new Set(outputs.flatMap(({ nets }) => [...nets].reverse()));
  const aliases = netlist.signals.filter(
    ({ name, nets }) => outputBits.has(nets[0]) && rankOf(name) < GOAL_WORDS.length,
  );
  const named = [...new Map([...outputs, ...aliases].map((signal) => [signal.name, signal])).values()]
    .filter(({ nets }) => nets.length === 1)
    .map(({ name, nets: [net] }) => ({ net, rank: rankOf(name), name }));
  const namedNets = new Set(named.map(({ net }) => net));
  const bits = [...outputBits]
    .filter((net) => !namedNets.has(net))
    .map((net) => ({ net, rank: GOAL_WORDS.length + (OUTPUT_ENABLE.test(netlist.netNames[net]) ? 2 : 1), name: '' }));
  return [...named, ...bits]
    .filter(({ net }) => net >= CONSTANT_NET_COUNT)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, Math.max(1, Math.min(MOST_CANDIDATES, MOST_CELLS_WALKED / netlist.cellNames.length)))
    .map((candidate) => ({ ...candidate, depth: depthOf(netlist, candidate.net) }))
    .sort((a, b) => Number(a.depth === 0) - Number(b.depth === 0) || a.rank - b.rank || b.depth - a.depth)
    .slice(0, MOST_GOALS)
    .map(({ net, name }) => (name ? (/_n$/i.test(name) ? '!' : '') + spellName(name) : spellNet(netlist, net)));
}

/** An input, with the assumptions that hold it at all zeros and at all ones. */
export interface Hold {
  name: string;
  spelling: string;
  nets: NetId[];
  assumptions: [string, string];
}

/** Whole ports, but single bits of one that also holds the clock or the reset. */
export function holdsOf({ netlist, clocking }: Design): Hold[] {
  const free = new Set(clocking.freeInputs);
  const hold = (name: string, spelling: string, nets: NetId[]): Hold => ({
    name,
    spelling,
    nets,
    assumptions: nets.length > 1 ? [`${spelling} == 0`, `&${spelling}`] : [`!${spelling}`, spelling],
  });
  const inputs = netlist.ports.filter(({ direction }) => direction === 'input').slice(0, MOST_HOLDS);
  return inputs.flatMap(({ name, nets }) => {
    const freeBits = nets.filter((net) => free.has(net));
    if (freeBits.length === nets.length) return hold(name, spellName(name), nets);
    return freeBits.slice(0, MOST_HOLDS).map((net) => hold(netlist.netNames[net], spellNet(netlist, net), [net]));
  });
}

/** The one-bit inputs that an answer needs at one level all the way to its goal, such as an enable. */
function steadyInputs({ design, stimulus, goalCycle = 0 }: Trace): string[] {
  return holdsOf(design).flatMap(({ nets, assumptions }) => {
    const level = nets.length === 1 ? steadyLevel(design, stimulus, goalCycle, nets[0]) : undefined;
    return level === undefined ? [] : assumptions[level];
  });
}

export interface MessagesProposal {
  bus: string;
  from: number;
  length: number;
  assumptions: string[];
}

/** The output most like a byte, over the cycles that follow the goal of the trace, if there is one. */
export function proposeMessages(netlist: Netlist, trace: Trace | undefined): MessagesProposal {
  const distance = ({ nets }: Port): number => (nets.length === 1 ? 1000 : Math.abs(nets.length - 8));
  const [bus] = outputsOf(netlist).sort((a, b) => distance(a) - distance(b));
  const from = trace?.goalCycle ?? 0;
  return {
    bus: bus ? spellName(bus.name) : '',
    from,
    length: Math.max(LEAST_MESSAGE_CYCLES, trace?.goalCycle === undefined ? 0 : trace.stimulus.cycleCount - from - 2),
    assumptions: trace ? steadyInputs(trace) : [],
  };
}
