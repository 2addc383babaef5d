// A multiplexer passes z on, as in `a ? b : c ? d : 1'bz`, and so ends in a three-state driver. Each such one is
// given a twin that chooses between the operands' enables, and a buffer after it that the twin switches.
import { isObject, type JsonObject } from './json';

type NamedCell = [string, JsonObject];

function bitsOf({ connections }: JsonObject, pin: string): unknown[] {
  const bits = isObject(connections) ? connections[pin] : undefined;
  return Array.isArray(bits) ? bits : [];
}

const isMultiplexer = ({ type }: JsonObject): boolean => type === '$mux' || type === '$pmux';

const operandsOf = (cell: JsonObject): unknown[] => [...bitsOf(cell, 'A'), ...bitsOf(cell, 'B')];

/** The multiplexers that a z can reach. `carries` says which bits pass one on. */
function reachedMultiplexers(cells: NamedCell[], sources: unknown[], carries: (bit: unknown) => boolean): NamedCell[] {
  const multiplexers = cells.filter(([, cell]) => isMultiplexer(cell));
  const readers = new Map<unknown, NamedCell[]>();
  for (const entry of multiplexers) {
    for (const bit of operandsOf(entry[1])) if (!readers.get(bit)?.push(entry)) readers.set(bit, [entry]);
  }
  const floating = new Set(sources);
  const reached = new Set<NamedCell>();
  for (const bit of floating) {
    for (const entry of readers.get(bit) ?? []) {
      if (reached.has(entry)) continue;
      reached.add(entry);
      for (const output of bitsOf(entry[1], 'Y').filter(carries)) floating.add(output);
    }
  }
  return [...reached];
}

/** A wire that a person named may have other drivers, so a z goes on only through those that Yosys made up. */
export function withThreeStateDrivers(cells: NamedCell[], wires: NamedCell[]): NamedCell[] {
  if (!cells.some(([, cell]) => cell.type === '$tribuf' || (isMultiplexer(cell) && operandsOf(cell).includes('z'))))
    return cells;
  const named = new Set(
    wires.flatMap(([name, { bits }]) => (name.startsWith('$') || !Array.isArray(bits) ? [] : (bits as unknown[]))),
  );
  const carries = (bit: unknown): boolean => typeof bit === 'number' && !named.has(bit);
  const enables = new Map<unknown, unknown>([['z', '0']]);
  for (const [, cell] of cells) {
    if (cell.type === '$tribuf')
      for (const bit of bitsOf(cell, 'Y').filter(carries)) enables.set(bit, bitsOf(cell, 'EN')[0]);
  }
  const reached = reachedMultiplexers(cells, [...enables.keys()], carries);

  // Yosys numbers its bits from 2 upwards.
  let lastBit = 0;
  const newBits = (cell: JsonObject): number[] => bitsOf(cell, 'Y').map(() => --lastBit);
  const twinOutputs = reached.map(([, cell]) => newBits(cell));
  reached.forEach(([, cell], index) =>
    bitsOf(cell, 'Y').forEach((bit, place) => carries(bit) && enables.set(bit, twinOutputs[index][place])),
  );
  const rewritten = reached.flatMap(([name, cell], index): NamedCell[] => {
    const values = newBits(cell);
    const enablesOf = (pin: string): unknown[] => bitsOf(cell, pin).map((bit) => enables.get(bit) ?? '1');
    const connections = cell.connections as JsonObject;
    return [
      [name, { ...cell, connections: { ...connections, Y: values } }],
      [
        `${name}$drives`,
        { ...cell, connections: { ...connections, A: enablesOf('A'), B: enablesOf('B'), Y: twinOutputs[index] } },
      ],
      ...bitsOf(cell, 'Y').map((bit, place): NamedCell => [
        `${name}$buffer${place}`,
        {
          type: '$tribuf',
          attributes: cell.attributes,
          connections: { A: [values[place]], EN: [twinOutputs[index][place]], Y: [bit] },
        },
      ]),
    ];
  });
  const isReached = new Set(reached);
  return [...cells.filter((entry) => !isReached.has(entry)), ...rewritten];
}
