// Lays out a state diagram. What would bury the rest is taken out of the arrows: staying in a state is a mark on the
// state, a clear that acts in every state is a note, and a long condition is a letter that a note spells out.
import type { StateDiagram } from '../../src-main/analysis/registers/model';
import { layOut, routeOf } from '../diagram/elk';
import { type Box, centreOf, type Point, textWidth } from '../diagram/geometry';

type Transition = StateDiagram['transitions'][number];

const MOST_MOVES = 200;
const LONGEST_LABEL = 10;
const LABEL_SIZE = 9;
const STATE_HEIGHT = 34;

interface Move extends Transition {
  text: string;
}

interface Layout {
  width: number;
  height: number;
  boxes: Map<number, Box>;
  /** `label` is the left end of the text. */
  arrows: (Move & { route: Point[]; label: Point })[];
}

export interface StateScene extends Layout {
  notes: string[];
}

/** The moves into a state that nearly all states make under one condition. */
function clearsAmong(moves: Transition[], stateCount: number): Transition[] {
  const alike = new Map<string, Transition[]>();
  for (const move of moves) {
    const key = `${move.to} ${move.condition}`;
    alike
      .set(key, alike.get(key) ?? [])
      .get(key)
      ?.push(move);
  }
  return [...alike.values()].find(({ length }) => length > 3 && length >= stateCount - 3) ?? [];
}

const when = (condition?: string): string =>
  condition === undefined ? ' under a longer condition' : condition && ` when ${condition}`;

/** A counter's states, each with one way on, in rows that run to and fro. Undefined for any other diagram. */
function windChain({ states, initial }: StateDiagram, moves: Move[], width: number): Layout | undefined {
  const ways = new Map(moves.map((move) => [move.from, move]));
  const chain = new Set(initial.slice(0, 1));
  for (const state of chain) chain.add(ways.get(state)?.to ?? state);
  if (ways.size < moves.length || chain.size < Math.max(states.length, 6)) return undefined;

  const gap = Math.max(20, ...moves.map(({ text }) => textWidth(text, LABEL_SIZE) + 12));
  const [pitchX, pitchY] = [width + gap, STATE_HEIGHT + 26];
  const columns = Math.ceil(Math.sqrt((1.5 * chain.size * pitchY) / pitchX));
  const boxes = new Map(
    Array.from(chain, (state, place) => {
      const row = Math.floor(place / columns);
      const column = row % 2 ? columns - 1 - (place % columns) : place % columns;
      return [state, { x: column * pitchX, y: row * pitchY, width, height: STATE_HEIGHT }];
    }),
  );
  const last = [...chain].at(-1);
  const arrows = moves.map((move) => {
    const [from, to] = [move.from, move.to].map((state) => centreOf(boxes.get(state) as Box));
    if (move.from !== last && from.y === to.y) {
      const side = (Math.sign(to.x - from.x) * width) / 2;
      const label = { x: (from.x + to.x - textWidth(move.text, LABEL_SIZE)) / 2, y: from.y - 8 };
      return {
        ...move,
        label,
        route: [
          { ...from, x: from.x + side },
          { ...to, x: to.x - side },
        ],
      };
    }
    const top = from.y + STATE_HEIGHT / 2;
    const text = move.from === last ? `${move.text} back to ${move.to}`.trim() : move.text;
    return {
      ...move,
      text,
      label: { x: from.x + 6, y: top + 11 },
      route: [top, top + pitchY - STATE_HEIGHT].map((y) => ({ x: from.x, y })),
    };
  });
  return { width: columns * pitchX, height: Math.ceil(chain.size / columns) * pitchY, boxes, arrows };
}

async function layOutMoves(
  { states }: StateDiagram,
  moves: Move[],
  width: number,
  signal: AbortSignal,
): Promise<Layout> {
  const size = { width, height: STATE_HEIGHT };
  const edges = moves.map(({ from, to, text }, index) => ({
    id: `move ${index}`,
    sources: [String(from)],
    targets: [String(to)],
    labels: text ? [{ text, width: textWidth(text, LABEL_SIZE), height: 10 }] : [],
  }));
  const layoutOptions = {
    'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
    'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  };
  const graph = await layOut(
    { children: states.map((state) => ({ id: String(state), ...size })), edges, layoutOptions },
    signal,
  );
  return {
    width: graph.width ?? 0,
    height: graph.height ?? 0,
    boxes: new Map(graph.children?.map(({ id, x = 0, y = 0 }) => [Number(id), { x, y, ...size }])),
    arrows: (graph.edges ?? []).map((edge, index) => {
      const { x = 0, y = 0 } = edge.labels?.[0] ?? {};
      return { ...moves[index], route: routeOf(edge), label: { x, y: y + 5 } };
    }),
  };
}

/** Undefined if there is too much to draw. */
export async function arrangeStates(
  diagram: StateDiagram,
  bitCount: number,
  signal: AbortSignal,
): Promise<StateScene | undefined> {
  const all = diagram.transitions.filter(({ from, to }) => from !== to);
  const clears = clearsAmong(all, diagram.states.length);
  const drawn = all.filter((move) => !clears.includes(move));
  const long = [...new Set(drawn.flatMap(({ condition = '' }) => (condition.length > LONGEST_LABEL ? condition : [])))];
  const letterOf = (condition: string): string => `c${long.indexOf(condition) + 1}`;
  const moves = drawn.map((move) => {
    const { condition = '…' } = move;
    return { ...move, text: long.includes(condition) ? letterOf(condition) : condition };
  });
  const notes = [
    ...clears.slice(0, 1).map(({ to, condition }) => `${clears.length} states also go to ${to}${when(condition)}`),
    ...long.map((condition) => `${letterOf(condition)}: ${condition}`),
  ];
  const width = Math.max(38, textWidth('0'.repeat(bitCount), LABEL_SIZE) + 12);
  const chain = windChain(diagram, moves, width);
  if (!chain && moves.length > MOST_MOVES) return undefined;
  return { ...(chain ?? (await layOutMoves(diagram, moves, width, signal))), notes };
}
