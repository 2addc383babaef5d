import type { ElkNode } from 'elkjs/lib/elk-api';
import { layOut, routeOf } from '../diagram/elk';
import { type Box, type Point, shortened, textWidth } from '../diagram/geometry';
import type { BlockGraph, BlockNode, Link } from './block-graph';
import { describeKind } from './groups';

/** The height that each arrow takes where it arrives. */
const ARROW_PITCH = 6;

export interface PlacedBlock extends Box, BlockNode {
  title: string;
  detail: string;
}

export interface BlockScene {
  width: number;
  height: number;
  blocks: PlacedBlock[];
  links: (Link & { route: Point[] })[];
}

function sized(node: BlockNode, arrivals: number): PlacedBlock {
  const { groups, port } = node;
  const isStack = groups.length > 1;
  const title = shortened(port?.name ?? groups[0].name, 24) + (isStack ? ' …' : '');
  const detail = port ? '' : `${isStack ? `${groups.length} × ` : ''}${describeKind(groups[0])}`;
  const width = Math.max(textWidth(title, 11), textWidth(detail, 9)) + 16;
  return { ...node, title, detail, x: 0, y: 0, width, height: Math.max(port ? 20 : 34, (arrivals + 1) * ARROW_PITCH) };
}

/** A block's edges leave by one port and so share a trunk. They arrive singly, so that each can be followed. */
const toNode = ({ id, width, height }: PlacedBlock): ElkNode => ({
  id,
  width,
  height,
  ports: [{ id: `${id} out`, layoutOptions: { 'elk.port.side': 'EAST' } }],
  layoutOptions: { 'elk.portConstraints': 'FIXED_SIDE' },
});

export async function arrangeBlocks({ nodes, links }: BlockGraph, signal: AbortSignal): Promise<BlockScene> {
  const blocks = nodes.map((node) => sized(node, links.filter(({ to }) => to === node.id).length));
  const edges = links.map(({ from, to }, index) => ({ id: `link ${index}`, sources: [`${from} out`], targets: [to] }));
  const layoutOptions = {
    'elk.spacing.nodeNode': '14',
    'elk.spacing.edgeEdge': '6',
    'elk.layered.spacing.nodeNodeBetweenLayers': '24',
    'elk.layered.spacing.edgeNodeBetweenLayers': '12',
    'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
    'elk.layered.nodePlacement.strategy': links.length < 80 ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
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
