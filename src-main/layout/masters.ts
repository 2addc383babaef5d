// Each cell type is worked out once: which of its shapes are connected, gate poly included, and which pin each is.
import { checkLimit } from '../base/limits';
import { type Board, Connections, emptyBoard, isHidden, placeBoard, type Probe } from './connect';
import type { Label, LayerKey, Structure } from './drawing';
import { allocate, type Box, extentOf, NODE, Pieces, STRIDE } from './geometry/pieces';
import { subtract } from './geometry/polygons';
import { IDENTITY, type Transform, transformPoints } from './geometry/transform';
import { walk } from './hierarchy';
import { isCut, labelLevels, type Process } from './process';

export interface NamedProbe extends Probe {
  text: string;
}

export interface Master extends Board {
  /** The node of each labelled pin. */
  pins: Map<string, number>;
  /** The labels, which say where the pins are. */
  probes: NamedProbe[];
  /** The lowest level that has a pin on it. */
  pinLevel: number;
  outline: Box;
}

export class Masters {
  private readonly levels: Map<LayerKey, number>;
  private readonly ownBoards = new Map<Structure, Board>();
  private readonly masters = new Map<Structure, Master>();

  /** A view needs the cuts of vias, although extraction can do without them. */
  constructor(
    readonly process: Process,
    private readonly keepsCuts: boolean,
  ) {
    this.levels = labelLevels(process);
  }

  /** A structure's own shapes, with each piece a node. */
  ownBoard(structure: Structure): Board {
    let board = this.ownBoards.get(structure);
    if (board) return board;
    board = { layers: [], nodeCount: 0 };
    for (const { shapes, pins, except } of this.process.stack) {
      const drawn = piecesOn(structure, [...shapes, ...pins]);
      const holes = piecesOn(structure, except);
      checkLimit('overlaps', holes.count * (drawn.count + holes.count));
      const pieces = subtract(drawn, holes);
      board.nodeCount = numberNodes(pieces, board.nodeCount);
      board.layers.push(pieces);
    }
    this.ownBoards.set(structure, board);
    return board;
  }

  /** The labels that lie on a conductor's layers, where `transform` puts them. */
  probesOf(labels: Iterable<Label>, transform: Transform, prefix = ''): NamedProbe[] {
    const probes: NamedProbe[] = [];
    for (const label of labels) {
      const level = this.levels.get(label.layer);
      if (level === undefined || label.text === '') continue;
      const point = transformPoints(transform, [label.x, label.y]);
      probes.push({ text: prefix + label.text, level, x: point[0], y: point[1] });
    }
    return probes;
  }

  masterOf(structure: Structure): Master {
    let master = this.masters.get(structure);
    if (!master) this.masters.set(structure, (master = this.build(structure)));
    return master;
  }

  /** The extent that the structure's outline layer gives, if it has one. */
  outlineOf(structure: Structure): Box | undefined {
    const layer = this.process.outline.find((key) => structure.layers.has(key));
    return layer === undefined ? undefined : extentOf([piecesOn(structure, [layer])]);
  }

  private build(structure: Structure): Master {
    const { board, probes } = this.flatten(structure);
    const connections = new Connections(board, probes);
    const pins = new Map<string, number>();
    let pinLevel = board.layers.length;
    probes.forEach(({ text, level }, index) => {
      const node = connections.probed[index];
      if (node < 0) return;
      // Two pieces with one name are one pin, though only diffusion or a well may join them.
      connections.join(pins.get(text) ?? node, node);
      pins.set(text, node);
      pinLevel = Math.min(pinLevel, level);
    });

    const renumbered = allocate(board.nodeCount);
    let nodeCount = 0;
    for (let node = 0; node < board.nodeCount; node++) {
      const root = connections.rootOf(node);
      renumbered[node] = root === node ? nodeCount++ : renumbered[root];
    }
    pins.forEach((node, name) => pins.set(name, renumbered[node]));
    const layers = board.layers.map((pieces, level) => {
      const kept = new Pieces();
      kept.reserve(pieces.count);
      const keepsAll = this.keepsCuts && isCut(level);
      for (let piece = 0; piece < pieces.count; piece++) {
        if (keepsAll || !isHidden(connections, level, piece))
          kept.addFrom(pieces, piece, renumbered[pieces.nodeOf(piece)]);
      }
      return kept;
    });
    return {
      layers,
      nodeCount,
      pins,
      probes,
      pinLevel,
      outline: this.outlineOf(structure) ?? extentOf(layers) ?? [0, 0, 0, 0],
    };
  }

  /** Only the structure's own labels name its pins, unless it is a bare wrapper. */
  private flatten(structure: Structure): { board: Board; probes: NamedProbe[] } {
    if (structure.placements.length === 0)
      return { board: this.ownBoard(structure), probes: this.probesOf(structure.labels, IDENTITY) };
    const board = emptyBoard(this.process.stack.length);
    let probes: NamedProbe[] = [];
    walk(structure, (part, transform) => {
      placeBoard(board, this.ownBoard(part), transform);
      if (probes.length === 0) probes = this.probesOf(part.labels, transform);
      return true;
    });
    return { board, probes };
  }
}

/** A structure's own pieces on some layers. */
export function piecesOn({ layers }: Structure, keys: readonly LayerKey[]): Pieces {
  const pieces = new Pieces();
  for (const key of keys) {
    const shapes = layers.get(key);
    if (shapes) pieces.append(shapes.cutUp());
  }
  return pieces;
}

function numberNodes({ data, count }: Pieces, first: number): number {
  for (let piece = 0; piece < count; piece++) data[piece * STRIDE + NODE] = first + piece;
  return first + count;
}
