// Puts parts in left-to-right order so that every loop is cut at a flop's output, which is where a reader expects
// the feedback to begin. A layout engine left to itself cuts loops wherever is cheapest.
import { strongComponents, toAdjacency } from '../../base/graph';
import type { Drawing, PinPlace } from './drawing';

export function inFlowOrder({ shapes, parts, wires }: Drawing): Drawing {
  const isStorage = parts.map(({ shape }) => shapes[shape].kind === 'box' && shapes[shape].isStorage);
  const feeders = parts.map((): number[] => []);
  for (const { from, to } of wires) feeders[to.part].push(from.part);

  // Flops go in the order of the flow. Each is preceded by the logic that it is the first to need.
  const flops = Array.from(strongComponents(toAdjacency(feeders)).order).filter((part) => isStorage[part]);
  const start = [...flops, ...parts.keys()];
  const logicFeeders = feeders.map((list) => list.filter((part) => !isStorage[part]));
  const walked = strongComponents(toAdjacency([start, ...logicFeeders].map((list) => list.map((part) => part + 1))));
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
