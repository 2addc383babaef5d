// Puts parts in left-to-right order so that every loop is cut at a flop's output, which is where a reader expects
// the feedback to begin. A layout engine left to itself cuts loops wherever is cheapest. Flops on one loop that are
// equally many cycles from the sheet's outputs form one stage: a counter stands as a column, and a ring as a row.
import { strongComponents, toAdjacency } from '../../base/graph';
import type { Drawing, PinPlace } from './drawing';

/** By part: the fewest flops between it and a part that feeds nothing. */
function cyclesFromEnd(feeders: number[][], isStorage: boolean[]): number[] {
  const feeding = new Set(feeders.flat());
  const distances = feeders.map(() => feeders.length);
  let wave = [...feeders.keys()].filter((part) => !feeding.has(part));
  for (let distance = 0; wave.length > 0; distance++) {
    const next: number[] = [];
    for (const part of wave) {
      if (distances[part] <= distance) continue;
      distances[part] = distance;
      (isStorage[part] ? next : wave).push(...feeders[part]);
    }
    wave = next;
  }
  return distances;
}

/** The flops, stage by stage in the order of the flow. */
function stagesOf(feeders: number[][], isStorage: boolean[]): number[][] {
  const { order, cycles } = strongComponents(toAdjacency(feeders));
  const loops = new Map(cycles.flatMap((members) => members.map((part) => [part, members] as const)));
  const distances = cyclesFromEnd(feeders, isStorage);
  return [...new Set(Array.from(order, (part) => loops.get(part) ?? [part]))].flatMap((members) => {
    const flops = members.filter((part) => isStorage[part]);
    const levels = [...new Set(flops.map((flop) => distances[flop]))].sort((a, b) => b - a);
    return levels.map((level) => flops.filter((flop) => distances[flop] === level));
  });
}

export function inFlowOrder({ shapes, parts, wires }: Drawing): Drawing {
  const isStorage = parts.map(({ shape }) => shapes[shape].kind === 'box' && shapes[shape].isStorage);
  const feeders = parts.map((): number[] => []);
  for (const { from, to } of wires) feeders[to.part].push(from.part);

  // A depth-first walk from one extra vertex puts each stage after the logic that it is the first to need.
  const logicFeeders = feeders.map((list) => list.filter((part) => !isStorage[part]));
  const staged = stagesOf(feeders, isStorage).flatMap((flops) => [
    ...flops.flatMap((flop) => logicFeeders[flop]),
    ...flops,
  ]);
  const lists = [[...staged, ...parts.keys()], ...logicFeeders];
  const walked = strongComponents(toAdjacency(lists.map((list) => list.map((part) => part + 1))));
  const order = Array.from(walked.order.subarray(0, parts.length), (vertex) => vertex - 1);

  const rank = new Int32Array(parts.length);
  order.forEach((part, place) => (rank[part] = place));
  const moved = ({ part, pin }: PinPlace): PinPlace => ({ part: rank[part], pin });
  return {
    shapes,
    parts: order.map((part) => parts[part]),
    wires: wires.map(({ net, from, to }) => ({
      net,
      from: moved(from),
      to: moved(to),
      isFeedback: rank[from.part] >= rank[to.part],
    })),
  };
}
