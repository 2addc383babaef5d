// The block diagram: which blocks it has room for, and where ELK puts them.
import type { ElkNode } from 'elkjs/lib/elk-api';
import type { Block, BlockEdge, RegisterGroup, Structure } from '../../src-main/analysis/registers/model';
import type { Port } from '../../src-main/netlist/netlist';
import { layOut, routeOf } from '../diagram/elk';
import { type Box, type Point, shortened, textWidth } from '../diagram/geometry';
import { describeKind } from './groups';

const MOST_BLOCKS = 70;
const MOST_EDGES = 220;

export interface PlacedBlock extends Box {
  id: string;
  title: string;
  group?: RegisterGroup;
  port?: Port;
}

export interface BlockScene {
  width: number;
  height: number;
  blocks: PlacedBlock[];
  links: { from: string; to: string; role: BlockEdge['role']; route: Point[] }[];
}

const idOf = (block: Block): string => ('group' in block ? `group ${block.group}` : `port ${block.port}`);

export const fitsWhole = ({ groups, edges }: Structure): boolean =>
  groups.length <= MOST_BLOCKS && edges.length <= MOST_EDGES;

/** All groups if there is room, or else those nearest to one, for as long as there is. */
function chooseBlocks(structure: Structure, focus: number): Set<string> {
  const neighbours = new Map(structure.groups.map((_, group): [string, string[]] => [idOf({ group }), []]));
  for (const edge of structure.edges) {
    const [from, to] = [idOf(edge.from), idOf(edge.to)];
    for (const [a, b] of [
      [from, to],
      [to, from],
    ])
      neighbours
        .set(a, neighbours.get(a) ?? [])
        .get(a)
        ?.push(b);
  }
  if (fitsWhole(structure)) return new Set(neighbours.keys());
  const chosen = new Set([idOf({ group: focus })]);
  let edgeCount = 0;
  for (const id of chosen) {
    for (const next of neighbours.get(id) ?? []) {
      if (chosen.has(next)) continue;
      edgeCount += neighbours.get(next)?.filter((other) => chosen.has(other)).length ?? 0;
      if (chosen.size >= MOST_BLOCKS / 2 || edgeCount > MOST_EDGES / 2) return chosen;
      chosen.add(next);
    }
  }
  return chosen;
}

function sized(id: string, name: string, rest: Pick<PlacedBlock, 'group' | 'port'>): PlacedBlock {
  const title = shortened(name, 24);
  const kindWidth = rest.group ? textWidth(describeKind(rest.group), 9) : 0;
  return {
    id,
    title,
    ...rest,
    x: 0,
    y: 0,
    width: Math.max(textWidth(title, 11), kindWidth) + 22,
    height: rest.group ? 34 : 20,
  };
}

/** A block's edges leave by one port and so share a trunk. They arrive singly, so that each can be followed. */
const toNode = ({ id, width, height }: PlacedBlock): ElkNode => ({
  id,
  width,
  height,
  ports: [{ id: `${id} out`, layoutOptions: { 'elk.port.side': 'EAST' } }],
  layoutOptions: { 'elk.portConstraints': 'FIXED_SIDE' },
});

export async function arrangeBlocks(
  structure: Structure,
  ports: Port[],
  focus: number,
  signal: AbortSignal,
): Promise<BlockScene> {
  const chosen = chooseBlocks(structure, focus);
  const blocks = [
    ...ports.map((port, index) => sized(idOf({ port: index }), port.name, { port })),
    ...structure.groups.map((group, index) => sized(idOf({ group: index }), group.name, { group })),
  ].filter(({ id }) => chosen.has(id));
  const links = structure.edges
    .map(({ from, to, role }) => ({ from: idOf(from), to: idOf(to), role }))
    .filter(({ from, to }) => chosen.has(from) && chosen.has(to));
  const edges = links.map(({ from, to }, index) => ({ id: `link ${index}`, sources: [`${from} out`], targets: [to] }));
  const layoutOptions = {
    'elk.spacing.nodeNode': '12',
    'elk.spacing.edgeEdge': '6',
    'elk.layered.spacing.nodeNodeBetweenLayers': '30',
    'elk.layered.spacing.edgeNodeBetweenLayers': '14',
    'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
    'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  };
  const graph = await layOut({ children: blocks.map(toNode), edges, layoutOptions }, signal);
  return {
    width: graph.width ?? 0,
    height: graph.height ?? 0,
    blocks: blocks.map((block, index) => ({
      ...block,
      x: graph.children?.[index].x ?? 0,
      y: graph.children?.[index].y ?? 0,
    })),
    links: links.map((link, index) => ({ ...link, route: graph.edges ? routeOf(graph.edges[index]) : [] })),
  };
}
