// A picture of a DEF design. The sizes of cells and the widths of signal wires are in LEF files, which Unroll does not
// read, so they are estimated: a cell type is as wide as the least room that any of its copies has.
import { type Die, toDieLayer, wireNet } from '../../layout/die';
import { addPath } from '../../layout/geometry/paths';
import { type Box, boxAround, extentOf, Pieces } from '../../layout/geometry/pieces';
import { type NetId, NO_NET } from '../../netlist/netlist';
import type { Component, DefDesign, DefNet } from './design';
import { optionAt, type Statement } from './statements';

const WIRES_PER_ROW = 18;
/** For a cell with nothing to its right, in heights of a row. */
const WIDEST_GUESS = 8;

export function drawDefDie(design: DefDesign, finalNet: (net: NetId) => NetId): Die | undefined {
  const { def, components, nets, pins } = design;
  const unitsPerMicron = Number(def.header.get('UNITS')?.[0].words[3]) || 100;
  const placed = [...components.values()].filter(({ statement }) => placeOf(statement));
  if (placed.length === 0) return undefined;
  const { boxes, rowHeight } = estimateBoxes(placed, unitsPerMicron);
  const netOf = ({ supply, id = NO_NET }: DefNet): number => wireNet(supply, finalNet(id));
  const wires = new Wires(rowHeight / WIRES_PER_ROW);
  for (const net of nets.values()) for (const { words } of net.statements) wires.add(words, netOf(net));

  const frame = new Pieces();
  const area = def.header.get('DIEAREA')?.[0].words.map(Number).filter(Number.isFinite) ?? [];
  for (const box of [...boxes.values(), ...(area.length >= 4 ? [boxAround(area)] : [])]) frame.add(...box);
  const boxesOf = (isPhysical: boolean): Int32Array =>
    new Int32Array(
      [...components.values()].flatMap((component) =>
        component.type && (component.type.isPhysical ?? false) === isPhysical
          ? (boxes.get(component) ?? [0, 0, 0, 0])
          : [],
      ),
    );
  const metals = [...wires.metals].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    process: 'DEF, with estimated sizes',
    unitsPerMicron,
    bounds: extentOf([frame]) as Box,
    layers: [...metals.map(([name, pieces]) => toDieLayer(name, false, pieces)), toDieLayer('vias', true, wires.vias)],
    cellBoxes: boxesOf(false),
    fillBoxes: boxesOf(true),
    ports: [...pins].flatMap(([name, { statement, net }]) => {
      const place = placeOf(statement);
      return place && net.supply === 0 ? { name, x: place[0], y: place[1] } : [];
    }),
  };
}

function placeOf(statement: Statement): [x: number, y: number] | undefined {
  const at = optionAt(statement, 'PLACED', 'FIXED', 'COVER');
  const [x, y] = [Number(statement.words[at + 1]), Number(statement.words[at + 2])];
  return at >= 0 && Number.isFinite(x + y) ? [x, y] : undefined;
}

function estimateBoxes(placed: Component[], unitsPerMicron: number): { boxes: Map<Component, Box>; rowHeight: number } {
  const spots = placed.map((component) => ({
    component,
    type: component.statement.words[2],
    at: placeOf(component.statement) ?? [0, 0],
  }));
  spots.sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const rises = spots
    .slice(1)
    .map(({ at }, index) => at[1] - spots[index].at[1])
    .filter((rise) => rise > 0);
  const rowHeight = rises.sort((a, b) => a - b)[rises.length >> 2] ?? 3 * unitsPerMicron;
  const widths = new Map<string, number>();
  spots.forEach(({ type, at }, index) => {
    const next = spots[index + 1]?.at;
    if (next?.[1] === at[1] && next[0] > at[0])
      widths.set(type, Math.min(widths.get(type) ?? WIDEST_GUESS * rowHeight, next[0] - at[0]));
  });
  const boxOf = ({ type, at: [x, y] }: (typeof spots)[number]): Box => [
    x,
    y,
    x + (widths.get(type) ?? rowHeight / 2),
    y + rowHeight,
  ];
  return { boxes: new Map(spots.map((spot) => [spot.component, boxOf(spot)])), rowHeight };
}

const STARTS_WIRE = new Set(['ROUTED', 'FIXED', 'COVER', 'NOSHIELD', 'NEW']);

class Wires {
  readonly metals = new Map<string, Pieces>();
  readonly vias = new Pieces();
  private readonly segment = new Pieces();

  constructor(private readonly usualWidth: number) {}

  /** A wire is a layer, a width if it is a supply, and then points and vias. A star repeats a coordinate. */
  add(words: string[], net: number): void {
    let metal: Pieces | undefined;
    let half = 0;
    let point: number[] | undefined;
    for (let at = words.indexOf('+'); at >= 0 && at < words.length; at++) {
      const word = words[at];
      if (STARTS_WIRE.has(word) && (word === 'NEW' || words[at - 1] === '+')) {
        metal = this.metals.get(words[++at]) ?? new Pieces();
        half = (Number(words[at + 1]) || this.usualWidth) / 2;
        point = undefined;
        if (words[at] !== undefined) this.metals.set(words[at], metal);
      } else if (word === '+' && point) {
        [metal, point] = [undefined, undefined];
      } else if (word === '(' && metal) {
        const next = [0, 1].map((axis) =>
          words[at + 1 + axis] === '*' ? (point?.[axis] ?? 0) : Number(words[at + 1 + axis]) || 0,
        );
        if (point && words[at - 1] !== 'RECT' && words[at - 1] !== 'VIRTUAL')
          this.addSegment(metal, [...point, ...next], half, net);
        if (words[at - 1] !== 'RECT') point = next;
        while (at < words.length && words[at] !== ')') at++;
      } else if (point && words[at - 1] === ')' && !['RECT', 'VIRTUAL', 'MASK'].includes(word)) {
        const reach = 0.7 * this.usualWidth;
        this.vias.add(point[0] - reach, point[1] - reach, point[0] + reach, point[1] + reach, net);
      }
    }
  }

  private addSegment(metal: Pieces, ends: number[], half: number, net: number): void {
    const reach = Math.min(half, this.usualWidth / 2);
    this.segment.clear();
    addPath(this.segment, ends, half, reach, reach);
    if (this.segment.count > 0) metal.addFrom(this.segment, 0, net);
  }
}
