import type { StateDiagram } from '../../src-main/analysis/registers/model';
import { layOut, routeOf } from '../diagram/elk';
import { type Box, type Point, textWidth } from '../diagram/geometry';

export const MOST_STATES = 130;
export const MOST_TRANSITIONS = 400;
const LONGEST_CONDITION = 30;

export interface StateScene {
  width: number;
  height: number;
  states: (Box & { state: number; bits: string; isInitial: boolean; canStay: boolean })[];
  transitions: { route: Point[]; condition?: string; label?: Point & { text: string } }[];
}

/** Staying in a state is marked on the state, as a loop on every one of them would bury the rest. */
export async function arrangeStates(diagram: StateDiagram, bitCount: number, signal: AbortSignal): Promise<StateScene> {
  const size = { width: Math.max(34, textWidth('0'.repeat(bitCount), 9) + 16), height: 34 };
  const moves = diagram.transitions.filter(({ from, to }) => from !== to);
  const edges = moves.map(({ from, to, condition }, index) => {
    const text = condition === undefined || condition.length > LONGEST_CONDITION ? '…' : condition;
    const labels = text ? [{ text, width: textWidth(text, 9), height: 11 }] : [];
    return { id: `move ${index}`, sources: [String(from)], targets: [String(to)], labels };
  });
  const layoutOptions = {
    'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
    // A counter is one long chain, which is folded into rows.
    'elk.layered.wrapping.strategy': moves.length < 2 * diagram.states.length ? 'MULTI_EDGE' : 'OFF',
    'elk.aspectRatio': '1.5',
    'elk.layered.spacing.nodeNodeBetweenLayers': '10',
  };
  const children = diagram.states.map((state) => ({ id: String(state), ...size }));
  const graph = await layOut({ children, edges, layoutOptions }, signal);
  const states = diagram.states.map((state, index) => ({
    ...size,
    x: graph.children?.[index].x ?? 0,
    y: graph.children?.[index].y ?? 0,
    state,
    bits: state.toString(2).padStart(bitCount, '0'),
    isInitial: diagram.initial.includes(state),
    canStay: diagram.transitions.some(({ from, to }) => from === state && to === state),
  }));
  const transitions = (graph.edges ?? []).map((edge, index) => {
    const { x = 0, y = 0, text } = edge.labels?.[0] ?? {};
    return {
      route: routeOf(edge),
      condition: moves[index].condition,
      label: text ? { x, y: y + 5.5, text } : undefined,
    };
  });
  return { width: graph.width ?? 0, height: graph.height ?? 0, states, transitions };
}
