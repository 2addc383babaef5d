// Picks out control state: the feedback groups of the flop graph that count or step, as opposed to those that only
// hold or shift data. Groups are offered in tiers by the inputs that they depend on, fewest first, since a counter
// that listens to an enable alone has few states to visit and one that listens to the data has very many.
import type { Literal } from '../../circuit/aig';
import { findDependencies } from '../system/dependencies';
import { gatesOf } from '../system/graph-walks';
import type { System } from '../system/system';

const MOST_REGISTERS_IN_GROUP = 64;
const MOST_TIERS = 5;

interface Group {
  /** Indices into the system's registers. */
  registers: number[];
  /** A bit for each input that it depends on, shared round when there are more than 32. */
  inputMask: number;
}

/** Whether a lone register's loop passes through an inversion, so that it can toggle and not only hold. */
function canToggle({ graph }: System, loop: number[], current: Literal, next: Literal): boolean {
  const follows = new Set([current]);
  for (const node of loop.sort((a, b) => a - b).filter((member) => graph.isAnd(member))) {
    for (const fanin of graph.fanins.subarray(2 * node, 2 * node + 2)) {
      if (follows.has(fanin)) follows.add(2 * node);
      if (follows.has(fanin ^ 1)) follows.add(2 * node + 1);
    }
  }
  return follows.has(next ^ 1);
}

function findGroups(system: System): Group[] {
  const { masks, loops } = findDependencies(
    system,
    system.inputs.map((input, index) => [input, 1 << index]),
  );
  const registerAt = new Map(system.registers.map(({ current }, index) => [current >> 1, index]));
  return loops.flatMap((loop) => {
    const registers = loop.filter((node) => registerAt.has(node)).map((node) => registerAt.get(node) as number);
    if (registers.length === 0 || registers.length > MOST_REGISTERS_IN_GROUP) return [];
    const { current, next } = system.registers[registers[0]];
    return registers.length > 1 || canToggle(system, loop, current, next)
      ? { registers, inputMask: masks[loop[0]] }
      : [];
  });
}

const bitCount = (mask: number): number => (mask >>> 0).toString(2).replaceAll('0', '').length;

/** Sets of register indices that are worth following exactly. There is always at least one, which may be empty. */
export function controlTiers(system: System): number[][] {
  const groups = findGroups(system);
  const masks = [...new Set(groups.map(({ inputMask }) => inputMask))].sort((a, b) => bitCount(a) - bitCount(b));
  const registersWithin = (mask: number, from: Group[]): number[] =>
    from.filter(({ inputMask }) => (inputMask & ~mask) === 0).flatMap(({ registers }) => registers);
  const steered = groups.filter(({ inputMask }) => inputMask !== 0);
  const tiers = masks.slice(0, MOST_TIERS).flatMap((mask) => {
    // Timed assumptions add a count of the cycles, which can multiply the states, so a tier is tried without it too.
    const isTimed = system.horizon >= 0 && mask !== 0;
    return isTimed ? [registersWithin(mask, groups), registersWithin(mask, steered)] : [registersWithin(mask, groups)];
  });
  return masks[0] === 0 ? tiers : [[], ...tiers];
}

/** Of the signals that the control logic and the constraint read from the rest, those that steer most registers. */
export function steeringSignals(system: System, control: number[], most: number): Literal[] {
  const { graph, registers, constraint } = system;
  const { fanins } = graph;
  const gates = gatesOf(graph, [...control.map((index) => registers[index].next), constraint]);
  const isControl = new Uint8Array(graph.nodeCount);
  /** By node: a bit for each control register that it steers, shared round when there are more than 32. */
  const steered = new Int32Array(graph.nodeCount);
  control.forEach((index, place) => {
    isControl[registers[index].current >> 1] = 1;
    steered[registers[index].next >> 1] |= 1 << place;
  });
  for (const gate of gates) isControl[gate] = isControl[fanins[2 * gate] >> 1] | isControl[fanins[2 * gate + 1] >> 1];
  const signals = new Set<Literal>();
  for (const gate of gates.reverse().filter((node) => isControl[node])) {
    for (const fanin of [fanins[2 * gate], fanins[2 * gate + 1]]) {
      steered[fanin >> 1] |= steered[gate];
      if (!isControl[fanin >> 1]) signals.add(fanin & ~1);
    }
  }
  const ranked = [...signals].map((signal) => ({ signal, count: bitCount(steered[signal >> 1]) }));
  ranked.sort((a, b) => b.count - a.count || a.signal - b.signal);
  return ranked
    .slice(0, most)
    .map(({ signal }) => signal)
    .sort((a, b) => a - b);
}
