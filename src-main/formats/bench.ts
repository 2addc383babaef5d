// The ISCAS bench format, with the look-up tables, constants and DFFRSE flops that ABC writes.
import { InputError, type SourcePosition } from '../base/errors';
import { didYouMean } from '../base/near-names';
import { toText } from '../base/read-file';
import type { CellType } from '../cells/cell-type';
import { type GateKind, gateType, storageType } from '../cells/generic';
import { MOST_TABLE_INPUTS, tableType } from '../cells/table-type';
import { NET_ONE, NET_ZERO } from '../netlist/netlist';
import { designNameOf } from './design-name';
import type { ReadRequest, ReadResult } from './format';
import { flatten } from './modules/flatten';
import { IMPLIED_CLOCK, type Wire } from './modules/module';
import { NamedModule } from './modules/named-module';

const PORT = /^(input|output)\s*\(\s*([^\s(),=]+)\s*\)$/i;
const GATE = /^([^\s(),=]+)\s*=\s*(\w+)(?:\s+(\w+))?\s*(?:\(([^()]*)\))?$/;

const WIDE_GATES = ['and', 'nand', 'or', 'nor', 'xor', 'xnor'];
const ONE_INPUT_GATES = new Map<string, GateKind>([
  ['not', 'not'],
  ['inv', 'not'],
  ['buf', 'buf'],
  ['buff', 'buf'],
]);
const CONSTANTS = new Map([
  ['gnd', NET_ZERO],
  ['vdd', NET_ONE],
]);

export function readBench(request: ReadRequest): ReadResult {
  const { file } = request;
  const module = new NamedModule(designNameOf(file), { file, line: 1 });
  toText(request.bytes)
    .split(/\r\n?|\n/)
    .forEach((line, index) => {
      const statement = line.split('#', 1)[0].trim().replace(/;$/, '').trimEnd();
      if (statement) readStatement(module, statement, { file, line: index + 1, column: line.search(/\S/) + 1 });
    });
  module.close();
  return flatten(module.signals.length > 0 ? [module] : [], request);
}

function readStatement(module: NamedModule, statement: string, position: SourcePosition): void {
  const gate = GATE.exec(statement);
  if (!gate) {
    const port = PORT.exec(statement);
    if (!port) throw new InputError('Expected INPUT(name), OUTPUT(name) or name = GATE(inputs).', position);
    return module.declarePort(port[2], port[1].toLowerCase() === 'input' ? 'input' : 'output', position);
  }
  const [, outputName, spelledKind, table, list = ''] = gate;
  const kind = spelledKind.toLowerCase();
  const output = module.wire(outputName, position);
  const names = list.split(/[\s,]+/).filter(Boolean);
  const constant = CONSTANTS.get(kind);
  if (constant !== undefined && names.length === 0) module.joins.push([output, constant]);
  else if (/^dff(rse|[01])?$/.test(kind)) addFlop(module, kind, names, output, position);
  else {
    const type = kind === 'lut' ? lookUpTable(table, names.length, position) : gateOf(kind, names.length, position);
    module.addGate(type, [...names.map((name) => module.wire(name, position)), output], position);
  }
}

/** A plain DFF has no first value. ABC writes DFFRSE, with its other pins grounded, for a flop that starts at 0. */
function addFlop(
  module: NamedModule,
  kind: string,
  [data, ...others]: string[],
  output: Wire,
  position: SourcePosition,
): void {
  if (data === undefined || others.some((name) => kind !== 'dffrse' || name !== 'gnd')) {
    throw new InputError('A flop takes one input, its data.', position);
  }
  if (kind !== 'dff') module.initials.set(output, kind === 'dff1' ? 1 : 0);
  module.addGate(storageType({ kind: 'flop' }), [IMPLIED_CLOCK, module.wire(data, position), output], position);
}

function lookUpTable(table: string | undefined, inputCount: number, position: SourcePosition): CellType {
  if (!table || !/^0x[\da-f]{1,64}$/i.test(table) || inputCount > MOST_TABLE_INPUTS) {
    throw new InputError(`Expected a table such as LUT 0x8 (a, b), of at most ${MOST_TABLE_INPUTS} inputs.`, position);
  }
  const bits = BigInt(table);
  return tableType(inputCount, (row) => ((bits >> BigInt(row)) & 1n) === 1n);
}

function gateOf(kind: string, inputCount: number, position: SourcePosition): CellType {
  const single = ONE_INPUT_GATES.get(kind);
  if (single ? inputCount === 1 : WIDE_GATES.includes(kind) && inputCount > 0)
    return gateType(single ?? (kind as GateKind), inputCount);
  const name = kind.toUpperCase();
  const known = [...WIDE_GATES, ...ONE_INPUT_GATES.keys(), 'dff', 'lut'].map((gate) => gate.toUpperCase());
  if (known.includes(name))
    throw new InputError(`${name} takes ${single ? 'one input' : 'one input or more'}.`, position);
  if (kind !== 'mux')
    throw new InputError(`There is no gate ${name} in this format.${didYouMean(name, known)}`, position);
  throw new InputError(
    'Tools disagree on which input MUX(s, a, b) picks. Write LUT 0xD8 for a when s is 1, as ABC has it, or LUT 0xE4 for a when s is 0.',
    position,
  );
}
