// Are two netlists wired alike? Ports are matched by name and cells by type, pin for pin. The names of cells and
// inner nets count for nothing, and neither do fill cells, supplies, or ports and nets that lead nowhere.
import { type Adjacency, toAdjacency } from '../../base/graph';
import { counted } from '../../base/words';
import { type CellId, type Netlist, NO_NET } from '../netlist';
import { requireKnownCells } from '../problems';
import { type Difference, firstDifference } from './first-difference';
import { matchGraphs } from './isomorphism';
import { Colours, Side } from './side';

export type Comparison = { verdict: 'alike' | 'undecided' } | { verdict: 'different'; difference: Difference };

/** `titles` say what to call the two in a message. */
export function compareNetlists(netlists: [Netlist, Netlist], titles: [string, string]): Comparison {
  netlists.forEach(requireKnownCells);
  const colours = new Colours();
  const sides = netlists.map((netlist, index) => new Side(netlist, titles[index], colours)) as [Side, Side];
  const [first, second] = sides.map((side) => graphOf(side, colours));
  const size = first.colours.length;
  const matching =
    size === second.colours.length
      ? matchGraphs(sideBySide(first, second), new Int32Array(first.colours.concat(second.colours)), size)
      : undefined;
  if (matching?.kind === 'alike') return { verdict: 'alike' };

  const difference = firstDifference(sides) ?? unlikeCounts(sides);
  if (difference) return { verdict: 'different', difference };
  if (matching?.kind === 'undecided') return { verdict: 'undecided' };
  if (!matching) return { verdict: 'different', difference: unlikeNetCounts(sides) };
  const side = matching.vertex < size ? 0 : 1;
  const cell = [first, second][side].cells[matching.vertex - side * size];
  return { verdict: 'different', difference: unmatchedCell(sides, side, cell) };
}

/** A vertex for each cell, pin and net. All three lists are by vertex. */
interface Graph {
  colours: number[];
  neighbours: number[][];
  /** A cell that the vertex is, or is next to. */
  cells: CellId[];
}

function graphOf(side: Side, colours: Colours): Graph {
  const graph: Graph = { colours: [], neighbours: [], cells: [] };
  const addVertex = (colour: number, cell: CellId): number => {
    graph.neighbours.push([]);
    graph.cells.push(cell);
    return graph.colours.push(colour) - 1;
  };
  const link = (a: number, b: number): void => {
    graph.neighbours[a].push(b);
    graph.neighbours[b].push(a);
  };
  side.cellColours.forEach(addVertex);
  const { start, items } = side.pinsOfNet;
  const netVertices = side.netlist.netNames.map((_, net) => {
    if (!side.connects(net)) return -1;
    return addVertex(colours.of(JSON.stringify(side.terminals.get(net) ?? [])), side.cellOfPin[items[start[net]]]);
  });
  side.cellOfPin.forEach((cell, pin) => {
    const vertex = addVertex(side.pinColours[pin], cell);
    link(vertex, cell);
    if (side.netOf(pin) !== NO_NET) link(vertex, netVertices[side.netOf(pin)]);
  });
  return graph;
}

function sideBySide(first: Graph, second: Graph): Adjacency {
  const size = first.colours.length;
  const edges = toAdjacency(first.neighbours.concat(second.neighbours));
  for (let at = edges.start[size]; at < edges.items.length; at++) edges.items[at] += size;
  return edges;
}

function unlikeCounts(sides: [Side, Side]): Difference | undefined {
  const counts = sides.map(({ cellColours }) => {
    const byColour = new Map<number, number>();
    for (const colour of cellColours) byColour.set(colour, (byColour.get(colour) ?? 0) + 1);
    return (colour: number): number => byColour.get(colour) ?? 0;
  });
  for (const [index, side] of sides.entries()) {
    const colour = side.cellColours.find((each) => counts[index](each) > counts[1 - index](each));
    if (colour === undefined) continue;
    const cell = side.cellColours.lastIndexOf(colour);
    const message =
      `${side.title} has ${counted(counts[index](colour), 'cell')} like ${side.describeCell(cell)}, ` +
      `and ${sides[1 - index].title} has ${counts[1 - index](colour) || 'none'}.`;
    return { message, nets: [], cells: index === 0 ? [cell] : [undefined, cell] };
  }
  return undefined;
}

function unlikeNetCounts(sides: [Side, Side]): Difference {
  const [first, second] = sides.map(
    (side) => `${counted(side.netlist.netNames.filter((_, net) => side.connects(net)).length, 'net')} in ${side.title}`,
  );
  return {
    message: `Away from the ports, the same cells are joined by ${first} and by ${second}.`,
    nets: [],
    cells: [],
  };
}

function unmatchedCell(sides: [Side, Side], index: number, cell: CellId): Difference {
  const message = `No cell in ${sides[1 - index].title} is wired as ${sides[index].describeCell(cell)} is in ${sides[index].title}.`;
  return { message, nets: [], cells: index === 0 ? [cell] : [undefined, cell] };
}
