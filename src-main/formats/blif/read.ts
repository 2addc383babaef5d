// The Berkeley Logic Interchange Format, with what Yosys, ABC and VTR add to it.
import { InputError, type SourcePosition } from '../../base/errors';
import { checkLimit } from '../../base/limits';
import { toText } from '../../base/read-file';
import type { CellType } from '../../cells/cell-type';
import { type StorageOptions, storageType } from '../../cells/generic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO } from '../../netlist/netlist';
import { designNameOf } from '../design-name';
import type { ReadRequest, ReadResult } from '../format';
import { flatten } from '../modules/flatten';
import { widenedLibrary } from '../modules/library';
import { IMPLIED_CLOCK, type Wire } from '../modules/module';
import { NamedModule } from '../modules/named-module';
import { Cover } from './cover';
import { type Statement, statementsOf } from './statements';

const LATCH_KINDS = new Map<string, StorageOptions>([
  ['re', { kind: 'flop', clock: 1 }],
  ['fe', { kind: 'flop', clock: 0 }],
  ['ah', { kind: 'latch', clock: 1 }],
  ['al', { kind: 'latch', clock: 0 }],
]);

/** Timing, area and annotations, which say nothing of function. */
const IGNORED =
  /^\.(attr|attrib|param|area|delay|cycle|clock_event|latch_order|code|wire\w*|(default_)?(max_)?(in|out)put_\w+|and_gate_delay|no_merge)$/;

/** Yosys's `write_blif -impltf` uses these without defining them. */
const IMPLIED_CONSTANTS = new Map([
  ['$false', NET_ZERO],
  ['$true', NET_ONE],
  ['$undef', NET_UNKNOWN],
]);

export async function readBlif(request: ReadRequest): Promise<ReadResult> {
  const modules = new BlifReader(request.file).read(toText(request.bytes));
  const library = await widenedLibrary(request);
  const used = new Set(modules.flatMap(({ instances }) => instances.map(({ typeName }) => typeName)));
  return flatten(
    modules,
    { ...request, library },
    modules.find(({ name, isBlackBox }) => !isBlackBox && !used.has(name)),
  );
}

class BlifReader {
  private readonly modules: NamedModule[] = [];
  private readonly coverTypes = new Map<string, CellType>();
  private module?: NamedModule;
  private table?: { cover: Cover; wires: Wire[]; position: SourcePosition };
  /** What `.cname` would name. */
  private last?: { name: string };
  private isInDontCares = false;

  constructor(private readonly file: string) {}

  read(text: string): NamedModule[] {
    for (const statement of statementsOf(this.file, text)) {
      const [first] = statement.words;
      if (this.isInDontCares && first !== '.end') continue;
      if (first.startsWith('.')) {
        this.endTable();
        this.command(statement);
      } else if (this.table) this.table.cover.addRow(statement);
      else
        throw new InputError(
          'Expected a command that starts with a dot, such as .model or .names.',
          statement.position,
        );
    }
    this.endTable();
    for (const module of this.modules) {
      for (const [name, constant] of IMPLIED_CONSTANTS) module.tieIfUndefined(name, constant);
      module.close();
    }
    return this.modules;
  }

  private command({ words: [command, ...names], position }: Statement): void {
    if (command === '.end' || command === '.model') [this.module, this.isInDontCares] = [undefined, false];
    if (command === '.end' || IGNORED.test(command)) return;
    const module = this.module ?? this.startModule(command === '.model' ? names[0] : undefined, position);
    const wires = (count: number, form: string): Wire[] => {
      if (names.length < count) throw new InputError(`Expected ${command} ${form}.`, position);
      return names.map((name) => module.wire(name, position));
    };
    switch (command) {
      case '.model':
        return;
      case '.inputs':
      case '.clock':
      case '.outputs':
        return names.forEach((name) => module.declarePort(name, command === '.outputs' ? 'output' : 'input', position));
      case '.names':
        this.table = { wires: wires(1, 'INPUTS OUTPUT'), cover: new Cover(names.length - 1), position };
        return;
      case '.conn':
      case '.barbuf':
        return void module.joins.push(wires(2, 'FROM TO') as [Wire, Wire]);
      case '.latch':
        return this.latch(module, names, position);
      case '.subckt':
      case '.gate':
        return this.instance(module, names, position);
      case '.cname':
        if (this.last && names[0]) this.last.name = names[0];
        return;
      case '.blackbox':
        module.isBlackBox = module.yieldsToLibrary = true;
        return;
      case '.exdc':
        this.isInDontCares = true;
        return;
      default:
        throw new InputError(
          `The command ${command} is not read. Have ABC or Yosys write the file again as plain BLIF.`,
          position,
        );
    }
  }

  private startModule(name: string | undefined, position: SourcePosition): NamedModule {
    this.module = new NamedModule(name ?? designNameOf(this.file), position);
    this.modules.push(this.module);
    return this.module;
  }

  private endTable(): void {
    const { table, module } = this;
    if (!table || !module) return;
    const { cover, wires, position } = table;
    this.table = this.last = undefined;
    if (cover.inputCount === 0)
      module.joins.push([wires[0], cover.cubes.length > 0 && cover.value ? NET_ONE : NET_ZERO]);
    else {
      module.addGate(cover.cellType(this.coverTypes), wires, position);
      this.last = module.cells.at(-1);
    }
  }

  private latch(module: NamedModule, [data, output, ...rest]: string[], position: SourcePosition): void {
    const [kind, control] = rest.length > 1 ? rest.splice(0, 2) : ['re', 'NIL'];
    const [initial = '3'] = rest;
    const options = LATCH_KINDS.get(kind);
    if (output === undefined || !options || rest.length > 1 || !/^[0-3]$/.test(initial)) {
      throw new InputError(
        'Expected .latch INPUT OUTPUT, then perhaps re, fe, ah or al and a clock, then perhaps 0, 1, 2 or 3.',
        position,
      );
    }
    const clock = control === 'NIL' ? IMPLIED_CLOCK : module.wire(control, position);
    const wires = [clock, module.wire(data, position), module.wire(output, position)];
    if (initial === '0' || initial === '1') module.initials.set(wires[2], initial === '1' ? 1 : 0);
    module.addGate(storageType(options), wires, position);
    this.last = module.cells.at(-1);
  }

  private instance(module: NamedModule, [typeName, ...pairs]: string[], position: SourcePosition): void {
    if (typeName === undefined || pairs.some((pair) => !pair.includes('='))) {
      throw new InputError('Expected a type, then connections such as A=net.', position);
    }
    const connections = new Map<string, Wire[]>();
    for (const pair of pairs) {
      const [pin, net] = pair.split(/=(.*)/s);
      if (net) connections.set(pin, [module.wire(net, position)]);
    }
    module.instances.push({ name: `$cell${module.instances.length}`, typeName, connections, position: () => position });
    checkLimit('cells', module.instances.length, position);
    this.last = module.instances.at(-1);
  }
}
