import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/near-names';
import { toText } from '../../base/read-file';
import { pinNames } from '../../cells/cell-type';
import { addPorts, type PortBit } from '../../layout/ports';
import { constantOf, supplyByUsualName } from '../../layout/supplies';
import { NetlistBuilder } from '../../netlist/builder';
import { type NetId, NO_NET } from '../../netlist/netlist';
import { designNameOf } from '../design-name';
import type { Reader } from '../format';
import { widenedLibrary } from '../modules/library';
import { type Component, declaredSupply, type DefDesign, type DefNet, gather } from './design';
import { drawDefDie } from './die';
import { type DefFile, optionOf, parseDef } from './statements';

const DIRECTIONS = new Map<string | undefined, PortBit['declared']>([
  ['INPUT', 'input'],
  ['OUTPUT', 'output'],
]);

export const readDef: Reader = async (request) => {
  const { file, bytes, wantsLayout = false } = request;
  const library = await widenedLibrary(request);
  const def = parseDef(toText(bytes), file, wantsLayout);
  if (!def.sections.has('NETS')) {
    throw new InputError('The DEF file has no NETS section, so it says nothing of how its cells are wired.', {
      file,
      line: 1,
    });
  }
  const design = gather(def, library);
  const builder = new NetlistBuilder(def.header.get('DESIGN')?.[0].words[1] ?? designNameOf(file));
  const idOf = (net: DefNet): NetId =>
    (net.id ??=
      net.supply !== 0
        ? constantOf(net.supply)
        : builder.addSignal(net.name, undefined, net.statements[0] && def.positionOf(net.statements[0])).nets[0]);
  addPins(builder, design, idOf);
  for (const net of design.nets.values()) idOf(net);
  const hints = new Map<string, string>();
  const hintFor = (type: string): string =>
    hints.get(type) ?? (hints.set(type, didYouMean(type, library.names())).get(type) as string);
  for (const component of design.components.values()) addComponent(builder, def, component, hintFor, idOf);
  const netlist = builder.finish();
  return { netlist, layout: wantsLayout ? drawDefDie(design, (net) => builder.finalNet(net)) : undefined };
};

function addPins(builder: NetlistBuilder, { pins }: DefDesign, idOf: (net: DefNet) => NetId): void {
  const nets = new Map<PortBit, DefNet>();
  for (const [name, { statement, net }] of pins) {
    const declared = DIRECTIONS.get(optionOf(statement, 'DIRECTION'));
    const isSupplyPin = declaredSupply(statement) !== 0 || name === net.name || supplyByUsualName(name) !== 0;
    if (net.supply !== 0 && isSupplyPin) continue;
    nets.set({ name, wire: net.wire, isDriven: net.isDriven || net.supply !== 0, isRead: net.isRead, declared }, net);
  }
  const ids = addPorts(builder, [...nets.keys()]);
  ids.forEach((id, bit) => {
    const net = nets.get(bit) as DefNet;
    if (pins.get(net.name)?.net === net) net.id ??= id;
    builder.join(id, idOf(net));
  });
}

function addComponent(
  builder: NetlistBuilder,
  def: DefFile,
  component: Component,
  hintFor: (type: string) => string,
  idOf: (net: DefNet) => NetId,
): void {
  const { name, statement, type, nets } = component;
  const position = def.positionOf(statement);
  const typeName = statement.words[2];
  if (!type) {
    // With no signal on it, an unknown cell can only be fill.
    if (nets.size === 0)
      return void builder.addCell(name, { name: typeName, inputs: [], outputs: [], isPhysical: true }, []);
    const message = `Cell type ${typeName} of ${name} is in no known library.${hintFor(typeName)} Add its Liberty file or Verilog definition with --lib.`;
    return builder.addProblem({
      kind: 'unknown-cell',
      message,
      position,
      nets: [...nets.values()].map(idOf),
      cells: [],
    });
  }
  const pins = pinNames(type);
  const cell = builder.addCell(
    name,
    type,
    pins.map((pin) => (nets.has(pin) ? idOf(nets.get(pin) as DefNet) : NO_NET)),
    position,
  );
  for (const [pin, net] of nets) {
    if (pins.includes(pin) || type.isPhysical || net.supply !== 0) continue;
    const message = `${typeName} has no pin ${pin}, which ${name} uses.${didYouMean(pin, pins)}`;
    builder.addProblem({ kind: 'unknown-pin', message, position, nets: [idOf(net)], cells: [cell] });
  }
}
