// What the type name of an instance stands for, when both the files and the library may know it.
import { InputError } from '../../base/errors';
import { type CellLibrary, type CellType, pinNames, pinPlaces } from '../../cells/cell-type';
import { type Design, hasBody, type Module, type TruthTable, usedTypes } from './design';
import { elaborate, tableAsNetlist } from './elaborate';
import { fuseCell, haveSameFunction } from './fuse-cell';
import { isSupplyName } from '../../cells/supply-names';

export interface CellDefinition {
  kind: 'cell';
  type: CellType;
  /** For each port, its places in the type's pin order, least significant bit first. */
  places: Map<string, number[]>;
  portOrder?: string[];
}

export type Definition = CellDefinition | { kind: 'module'; module: Module } | { kind: 'table'; table: TruthTable };

/** A module with more parts than this is a block of the design, not the model of a cell. */
export const MOST_PARTS_IN_A_CELL = 48;

function cellDefinition(type: CellType, portOrder = type.portOrder): CellDefinition {
  return { kind: 'cell', type, places: pinPlaces(type), portOrder };
}

export class Definitions {
  private readonly found = new Map<string, Definition | undefined>();

  constructor(
    private readonly design: Design,
    private readonly library: CellLibrary,
  ) {}

  find(name: string): Definition | undefined {
    const known = this.found.get(name);
    if (known || this.found.has(name)) return known;
    // A model that uses itself finds nothing, rather than going round for ever.
    this.found.set(name, undefined);
    const definition = this.resolve(name);
    this.found.set(name, definition);
    return definition;
  }

  /** For readers that take only cells, and so need a user-defined primitive as one too. */
  findAsCell(name: string): CellDefinition | undefined {
    const definition = this.find(name);
    if (definition?.kind !== 'table') return definition?.kind === 'cell' ? definition : undefined;
    const netlist = tableAsNetlist(this.design, definition.table);
    const type = fuseCell(netlist);
    return (
      type &&
      cellDefinition(
        type,
        netlist.ports.map((port) => port.name),
      )
    );
  }

  names(): string[] {
    return [...this.design.modules.keys(), ...this.library.names()];
  }

  private resolve(name: string): Definition | undefined {
    const { modules, tables } = this.design;
    const module = modules.get(name);
    const table = tables.get(name);
    const type = this.library.find(name);
    if (!module) return table ? { kind: 'table', table } : type && cellDefinition(type);

    const portOrder = module.ports.map((port) => port.name);
    const twin = type && hasPinsOf(module, type) ? type : undefined;
    const tableUse = twin && this.tableUse(module);
    // The vendors' models keep their state in tables, which the library's record says better.
    if (twin && (!hasBody(module) || twin.isPhysical || twin.isKeeper || tableUse === 'state')) {
      return cellDefinition(twin, portOrder);
    }
    if (!hasBody(module)) {
      const hasOutputs = [...module.declarations.values()].some(({ direction }) => direction === 'output');
      return hasOutputs ? undefined : cellDefinition({ name, inputs: [], outputs: [], isPhysical: true }, portOrder);
    }
    const fused = twin || looksLikeCell(module, this.design) ? this.fuse(module) : undefined;
    if (!fused) return twin && tableUse ? cellDefinition(twin, portOrder) : { kind: 'module', module };
    return cellDefinition(twin && haveSameFunction(twin, fused) ? twin : fused, portOrder);
  }

  private fuse(module: Module): CellType | undefined {
    const parts = [module.instances, module.assignments, module.processes].flat().length;
    if (module.behavioural || parts > MOST_PARTS_IN_A_CELL || module.parameters.some(({ isLocal }) => !isLocal))
      return undefined;
    try {
      return fuseCell(elaborate(this.design, module, this));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** What it uses user-defined primitives for, at any depth. One that is not in the files may hold state. */
  private tableUse(start: Module): 'state' | 'logic' | undefined {
    const { modules, tables } = this.design;
    const reached = new Set([start]);
    let use: 'logic' | undefined;
    for (const module of reached) {
      for (const name of usedTypes(module)) {
        const inner = modules.get(name);
        if (inner) reached.add(inner);
        else if (tables.get(name)?.isSequential ?? (!module.behavioural && /udp/i.test(name))) return 'state';
        else if (tables.has(name)) use = 'logic';
      }
    }
    return use;
  }
}

function hasPinsOf({ ports, declarations }: Module, type: CellType): boolean {
  const signalPorts = ports.map(({ name }) => name).filter((name) => !isSupplyName(name));
  const pins = new Set(pinNames(type).map((pin) => pin.replace(/\[\d+\]$/, '')));
  const hasBuses = pinNames(type).some((pin) => pin.endsWith(']'));
  const fits = (name: string): boolean => pins.has(name) && (hasBuses || !declarations.get(name)?.range);
  return type.isPhysical
    ? ![...declarations.values()].some(({ direction }) => direction === 'output')
    : signalPorts.length === pins.size && signalPorts.every(fits);
}

/** A leaf with one-bit ports and no named wires of its own to lose, or one that is modelled as only cells are. */
function looksLikeCell(module: Module, { tables, source }: Design): boolean {
  const declarations = [...module.declarations.values()];
  if (declarations.some(({ range }) => range) || module.ports.some(({ value }) => value)) return false;
  if (declarations.some(({ keepsCharge }) => keepsCharge)) return true;
  // A cell's pins point one way and cannot pass z on.
  if (module.instances.some(({ isPrimitive, type }) => isPrimitive && /mos|tran/.test(type))) return false;
  if (declarations.some(({ name, direction }) => direction === 'inout' && !isSupplyName(name))) return false;
  if (module.isCellModel || source.isInCells?.(module.at)) return true;
  if (!module.instances.every(({ isPrimitive, type }) => isPrimitive || tables.has(type))) return false;
  return declarations.every(({ direction }) => direction) || module.instances.some(({ isPrimitive }) => !isPrimitive);
}
