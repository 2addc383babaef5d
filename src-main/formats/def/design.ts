// The components, pins and nets of a DEF file, linked to each other.
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/near-names';
import type { CellLibrary, CellType } from '../../cells/cell-type';
import { GROUND, POWER, supplyByUsualName } from '../../layout/supplies';
import type { NetId } from '../../netlist/netlist';
import { type DefFile, optionOf, type Statement } from './statements';

export interface Component {
  name: string;
  statement: Statement;
  type: CellType | undefined;
  /** By pin name. */
  nets: Map<string, DefNet>;
}

export interface DefNet {
  name: string;
  /** Numbers the nets. */
  wire: number;
  statements: Statement[];
  supply: number;
  isDriven: boolean;
  isRead: boolean;
  /** Provisional, and only once something is connected. */
  id?: NetId;
}

export interface DefDesign {
  def: DefFile;
  components: Map<string, Component>;
  nets: Map<string, DefNet>;
  pins: Map<string, { statement: Statement; net: DefNet }>;
}

export function gather(def: DefFile, library: CellLibrary): DefDesign {
  const design: DefDesign = { def, components: new Map(), nets: new Map(), pins: new Map() };
  const [open = '[', close = ']'] = def.header.get('BUSBITCHARS')?.[0].words[1]?.slice(1, -1) ?? '';
  const nameAt = (statement: Statement, index: number): string => {
    const word = statement.words[index];
    if (word === undefined || word === '+') throw new InputError('A name is missing here.', def.positionOf(statement));
    const start = word.endsWith(close) ? word.lastIndexOf(open) : -1;
    const name = start > 0 ? `${word.slice(0, start)}[${word.slice(start + 1, -1)}]` : word;
    return name.includes('\\') ? name.replace(/\\(.)/g, '$1') : name;
  };
  const netNamed = (name: string): DefNet => {
    const net = design.nets.get(name) ?? {
      name,
      wire: design.nets.size,
      statements: [],
      supply: 0,
      isDriven: false,
      isRead: false,
    };
    design.nets.set(name, net);
    return net;
  };

  for (const statement of def.sections.get('COMPONENTS') ?? []) {
    const name = nameAt(statement, 1);
    if (design.components.has(name))
      throw new InputError(`There are two components named ${name}.`, def.positionOf(statement));
    design.components.set(name, { name, statement, type: library.find(nameAt(statement, 2)), nets: new Map() });
  }
  for (const statement of def.sections.get('PINS') ?? []) {
    const netAt = optionOf(statement, 'NET') === undefined ? 1 : statement.words.indexOf('NET', 2) + 1;
    const net = netNamed(nameAt(statement, netAt));
    net.supply ||= declaredSupply(statement);
    design.pins.set(nameAt(statement, 1), { statement, net });
  }
  for (const statement of ['SPECIALNETS', 'NETS'].flatMap((section) => def.sections.get(section) ?? [])) {
    const { words } = statement;
    const net = netNamed(nameAt(statement, 1));
    net.statements.push(statement);
    net.supply ||= declaredSupply(statement);
    let at = 2;
    for (; words[at] === '(' && words.includes(')', at); at = words.indexOf(')', at) + 1) {
      connect(design, net, nameAt(statement, at + 1), nameAt(statement, at + 2), statement);
    }
    if (at < words.length && words[at] !== '+') {
      throw new InputError(
        `Net ${net.name} has ${words[at]} where "( component pin )" or + should be.`,
        def.positionOf(statement),
      );
    }
  }
  for (const net of design.nets.values()) {
    const isSignal = net.isDriven || net.statements.some((statement) => optionOf(statement, 'USE') === 'SIGNAL');
    if (!isSignal) net.supply ||= supplyByUsualName(net.name);
  }
  return design;
}

export function declaredSupply(statement: Statement): number {
  const use = optionOf(statement, 'USE');
  return use === 'POWER' ? POWER : use === 'GROUND' ? GROUND : 0;
}

function connect(
  { def, components, pins }: DefDesign,
  net: DefNet,
  owner: string,
  pin: string,
  statement: Statement,
): void {
  if (owner === 'PIN') return void pins.set(pin, { statement: pins.get(pin)?.statement ?? statement, net });
  const named = components.get(owner);
  if (!named && owner !== '*') {
    const message = `Net ${net.name} goes to ${owner}, which is not among the components.${didYouMean(owner, components.keys())}`;
    throw new InputError(message, def.positionOf(statement));
  }
  for (const { name, type, nets } of named ? [named] : components.values()) {
    const isInput = type?.inputs.includes(pin) ?? false;
    const isOutput = type?.outputs.some((output) => output.name === pin) ?? false;
    if (!isInput && !isOutput && (!named || net.supply !== 0 || type?.powerPins?.includes(pin))) continue;
    if ((nets.get(pin) ?? net) !== net) {
      throw new InputError(
        `Pin ${pin} of ${name} is on two nets, ${nets.get(pin)?.name} and ${net.name}.`,
        def.positionOf(statement),
      );
    }
    nets.set(pin, net);
    net.isRead ||= isInput;
    net.isDriven ||= isOutput;
  }
}
