// Which blocks the diagram has. Groups that are alike and wired alike, such as the words of a memory, are one stack.
import type { Block, BlockEdge, RegisterGroup, Structure } from '../../src-main/analysis/registers/model';
import type { Port } from '../../src-main/netlist/netlist';

const MOST_BLOCKS = 60;
const MOST_LINKS = 200;
const LEAST_IN_STACK = 3;

export interface BlockNode {
  id: string;
  /** One, or a stack of them. Empty for a port. */
  groups: RegisterGroup[];
  port?: Port;
}

export interface Link {
  from: string;
  to: string;
  role: BlockEdge['role'];
}

export interface BlockGraph {
  nodes: BlockNode[];
  links: Link[];
}

const idOf = (block: Block): string => ('group' in block ? `group ${block.group}` : `port ${block.port}`);

function listsBy<Item>(entries: [string, Item][]): Map<string, Item[]> {
  const lists = new Map<string, Item[]>();
  for (const [key, item] of entries)
    lists
      .set(key, lists.get(key) ?? [])
      .get(key)
      ?.push(item);
  return lists;
}

export function toBlockGraph({ groups, edges }: Structure, ports: Port[]): BlockGraph {
  const links = edges.map(({ from, to, role }) => ({ from: idOf(from), to: idOf(to), role }));
  const wiring = listsBy(
    links.flatMap(({ from, to }): [string, string][] => [
      [from, `to ${to}`],
      [to, `from ${from}`],
    ]),
  );
  const single = groups.map((group, index): BlockNode => ({ id: idOf({ group: index }), groups: [group] }));
  const likeness = ({ id, groups: [{ name, kind, flops }] }: BlockNode): string =>
    [name.replace(/\d+/g, ''), kind, flops.length, ...(wiring.get(id) ?? []).sort()].join();
  const stacks = [...listsBy(single.map((node) => [likeness(node), node])).values()].flatMap((alike) =>
    alike.length >= LEAST_IN_STACK ? [alike] : alike.map((node) => [node]),
  );
  const nodes = [
    ...ports.map((port, index) => ({ id: idOf({ port: index }), groups: [], port })).filter(({ id }) => wiring.has(id)),
    ...stacks.map((stack) => ({ id: stack[0].id, groups: stack.flatMap((node) => node.groups) })),
  ];
  return among(nodes, links);
}

function among(nodes: BlockNode[], links: Link[]): BlockGraph {
  const ids = new Set(nodes.map(({ id }) => id));
  return { nodes, links: links.filter(({ from, to }) => ids.has(from) && ids.has(to)) };
}

export const fitsWhole = ({ nodes, links }: BlockGraph): boolean =>
  nodes.length <= MOST_BLOCKS && links.length <= MOST_LINKS;

/** A block, with as many of those that it is wired to as there is room for, and only its own links. */
export function around({ nodes, links }: BlockGraph, id: string): BlockGraph & { leftOut: number } {
  const own = links.filter(({ from, to }) => from === id || to === id);
  const dataFirst = own.sort((a, b) => b.role.localeCompare(a.role));
  const near = [...new Set([id, ...dataFirst.flatMap(({ from, to }) => [from, to])])];
  const kept = new Set(near.slice(0, MOST_BLOCKS));
  return {
    ...among(
      nodes.filter((node) => kept.has(node.id)),
      own,
    ),
    leftOut: near.length - kept.size,
  };
}
