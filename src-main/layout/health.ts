// The health report: what the netlist's own checks find, what only the geometry shows, and where each is on the die.
import { itemsOf } from '../base/graph';
import { didYouMean } from '../base/near-names';
import { counted } from '../base/words';
import { type CellLibrary, pinNames } from '../cells/cell-type';
import {
  type CellId,
  CONSTANT_NET_COUNT,
  inputNets,
  type NetId,
  type Netlist,
  NO_NET,
  type Problem,
} from '../netlist/netlist';
import type { Extraction } from './extract';
import { centreOf, extentOf } from './geometry/pieces';
import { transformPoints } from './geometry/transform';
import { piecesOn } from './masters';
import { rootUnder } from './nets';
import { GROUND, POWER } from './supplies';

/** A problem with its place in the file's units, if it is not at its first cell or net. */
type Finding = Problem & { at?: number[] };

export function healthReport(extraction: Extraction, library: CellLibrary, file: string): Problem[] {
  const { netlist } = extraction;
  const unknown = unknownCells(extraction, library);
  // An unknown cell may well be the driver of any net that it touches.
  const unknownNets = new Set(unknown.flatMap(({ nets }) => nets));
  const isNews = ({ kind, nets: [net] }: Problem): boolean => kind !== 'undriven' || !unknownNets.has(net);
  const general = netlist.problems.filter(isNews).map((problem) => asOpenPin(netlist, problem));
  const findings: Finding[] = [
    ...unknown,
    ...looseTransistors(extraction),
    ...supplyShorts(extraction),
    ...general,
    ...nearContacts(extraction),
  ];
  if (findings.length === 0) return [];
  const labelPlaces = new Map(
    extraction.wiring.labels.map(({ x, y }, label) => [netAt(extraction, rootUnder(extraction.wiring, label)), [x, y]]),
  );
  return findings.map(({ at, ...problem }): Problem => {
    const point = at ?? placeInCell(extraction, problem) ?? labelPlaces.get(problem.nets[0]);
    const [x, y] = point?.map((units) => Math.round((1000 * units) / extraction.unitsPerMicron) / 1000) ?? [];
    return { ...problem, position: { file }, place: point && [x, y] };
  });
}

/** In the problem's first cell: the pin that is on its net, or else the middle. */
function placeInCell({ netlist, nets: { cells } }: Extraction, { cells: [cell], nets }: Problem): number[] | undefined {
  if (cell === undefined) return undefined;
  const { type, instance } = cells[cell];
  const pin = nets.length === 1 ? pinNames(type)[itemsOf(netlist.pins, cell).indexOf(nets[0])] : undefined;
  const label = instance.master.probes.find(({ text }) => text === pin);
  return label ? transformPoints(instance.transform, [label.x, label.y]) : centreOf(instance.box);
}

function netAt({ netOfRoot }: Extraction, root: number): NetId {
  return root < 0 ? NO_NET : netOfRoot[root];
}

function asOpenPin(netlist: Netlist, problem: Problem): Problem {
  const { kind, cells, nets } = problem;
  if (kind !== 'undriven' || cells.length !== 1) return problem;
  const type = netlist.types[netlist.cellTypeIndex[cells[0]]];
  const pin = type.inputs[inputNets(netlist, cells[0]).indexOf(nets[0])];
  const message =
    `Pin ${pin} of ${netlist.cellNames[cells[0]]} (${type.name}) is open: it reaches no driver and no other cell. ` +
    `Its net, ${netlist.netNames[nets[0]]}, counts as an unknown constant.`;
  return { ...problem, kind: 'open-pin', message };
}

function unknownCells({ nets, netlist }: Extraction, library: CellLibrary): Finding[] {
  const copies = new Map<string, CellId[]>();
  nets.cells.forEach(({ instance, type }, cell) => {
    if (instance.role.kind !== 'unknown') return;
    if (!copies.has(type.name)) copies.set(type.name, []);
    copies.get(type.name)?.push(cell);
  });
  return [...copies].map(([name, cells]) => ({
    kind: 'unknown-cell',
    message:
      `Cell ${name}, placed ${counted(cells.length, 'time')}, is in no known library.` +
      `${didYouMean(name, library.names())} Add its Liberty file or Verilog definition with --lib.`,
    nets: [...new Set(cells.flatMap((cell) => [...inputNets(netlist, cell)]))],
    cells,
  }));
}

function looseTransistors({ survey, process, netlist }: Extraction): Finding[] {
  const mayBeDriven = netlist.problems.flatMap(({ kind, nets }) => (kind === 'undriven' ? nets : []));
  return [...survey.roles].flatMap(([structure, role]): Finding[] => {
    if (role.kind !== 'block' || !role.hasTransistors) return [];
    const extent = structure === survey.top ? extentOf([piecesOn(structure, process.diffusion)]) : undefined;
    const message =
      `${structure.name} has transistors outside of any cell, so some of its logic is missing from the netlist. ` +
      'Open a copy of the layout in which no cell is flattened.';
    return [{ kind: 'unknown-cell', message, nets: mayBeDriven, cells: [], at: extent && centreOf(extent) }];
  });
}

function supplyShorts({ netlist, nets: { cells, supplies }, wiring }: Extraction): Finding[] {
  const findings: Finding[] = [];
  if (supplies.includes(POWER | GROUND)) {
    const isShorted = (node: number): boolean => supplies[wiring.connections.rootOf(node)] === (POWER | GROUND);
    const shorted = wiring.instances.find(({ master, firstNode }) =>
      [...master.pins.values()].some((node) => isShorted(firstNode + node)),
    );
    const message = 'Power and ground are shorted together. Look for a wire or via that touches both rails.';
    findings.push({ kind: 'supply-short', message, nets: [], cells: [], at: shorted && centreOf(shorted.box) });
  }
  cells.forEach(({ type, roots }, cell) =>
    roots.forEach((root, pin) => {
      if (supplies[root] === 0) return;
      const [supply, value] =
        supplies[root] === POWER
          ? ['power', '1']
          : supplies[root] === GROUND
            ? ['ground', '0']
            : ['both supplies', 'x'];
      const effect = pin < type.inputs.length ? `It reads as ${value}.` : 'The cell drives against it.';
      const message = `Pin ${pinNames(type)[pin]} of ${netlist.cellNames[cell]} is shorted to ${supply}. ${effect}`;
      findings.push({ kind: 'supply-short', message, nets: [itemsOf(netlist.pins, cell)[pin]], cells: [cell] });
    }),
  );
  return findings;
}

function nearContacts(extraction: Extraction): Finding[] {
  const { netlist, wiring, process } = extraction;
  const findings = new Map<string, Finding>();
  for (const { nodes, level, x, y } of wiring.connections.grazes) {
    const nets = nodes.map((node) => netAt(extraction, wiring.connections.rootOf(node))).sort((a, b) => a - b);
    if (nets[0] < CONSTANT_NET_COUNT || nets[0] === nets[1]) continue;
    const [first, second] = nets.map((net) => netlist.netNames[net]);
    const message =
      `Nets ${first} and ${second} meet on ${process.stack[level].name}, but only at a corner or at the edge of a cut. ` +
      'That carries no current, so they are kept apart.';
    findings.set(nets.join(), { kind: 'near-contact', message, nets, cells: [], at: [x, y] });
  }
  return [...findings.values()];
}
