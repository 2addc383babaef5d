// From a Liberty cell group to a cell type.
import { InputError } from '../../base/errors';
import type { LineCounter } from '../../base/line-counter';
import { didYouMean } from '../../base/near-names';
import { type CellOutput, type CellType, STATE, type Storage } from '../../cells/cell-type';
import { reshaped } from '../../cells/reshape';
import { type Expression, expressionLogic, variable } from '../../cells/expression';
import { X } from '../../cells/logic';
import { parseFunction } from '../../cells/parse-function';
import { isGroundName, isSupplyName } from '../../cells/supply-names';
import { storingTrueState } from '../../cells/true-state';
import type { Attribute, Group } from './parse';
import { expandRange, type Pin, type Pins } from './pins';
import { storageOfTable } from './state-table';

const { and, constant, mux, not } = expressionLogic;

const STORAGE_GROUPS = ['ff', 'latch', 'statetable', 'ff_bank', 'latch_bank', 'memory'];
/** How far one output's function may be built on those of others. */
const MOST_OUTPUT_REFERENCES = 16;

export const toCellType = (cell: Group, pins: Pins, lines: LineCounter): CellType =>
  new CellReader(cell, pins, lines).read();

const valueOf = (owner: Pin | Group, key: string): string | undefined => owner.attributes.get(key)?.value;

const functionOf = ({ attributes }: Pin): Attribute | undefined =>
  attributes.get('function') ?? attributes.get('state_function');

const isKeeperPin = (pin: Pin): boolean => valueOf(pin, 'driver_type') === 'bus_hold';

class CellReader {
  /** What each name in a function stands for. */
  private readonly meanings = new Map<string, Expression>();
  private outputReferences = 0;

  constructor(
    private readonly cell: Group,
    private readonly found: Pins,
    private readonly lines: LineCounter,
  ) {}

  read(): CellType {
    const { cell, found } = this;
    const isOutput = (pin: Pin): boolean => {
      const direction = valueOf(pin, 'direction');
      if (direction === 'input' || direction === 'internal' || isKeeperPin(pin)) return false;
      return direction === 'output' || functionOf(pin) !== undefined;
    };
    const passive = found.pins.filter((pin) => !isOutput(pin) && valueOf(pin, 'direction') !== 'internal');
    // Older files list supplies as plain pins.
    const supplies = passive.map(({ name }) => name).filter(isSupplyName);
    const inputs = passive.filter(({ name }) => !supplies.includes(name));
    const powerPins = [
      ...supplies,
      ...cell.groups.filter(({ kind }) => kind === 'pg_pin').flatMap(({ names }) => names),
    ];
    for (const name of powerPins.filter(isSupplyName)) this.meanings.set(name, constant(!isGroundName(name)));
    for (const { name } of inputs) this.meanings.set(name, variable(name));
    const storage = this.storage();
    const outputs = found.pins.filter(isOutput).map((pin) => this.output(pin));
    const type: CellType = { name: cell.names[0] ?? '', inputs: inputs.map(({ name }) => name), outputs, powerPins };
    if (storage) type.storage = storage;
    if (outputs.length === 0) type[inputs.some(isKeeperPin) ? 'isKeeper' : 'isPhysical'] = true;
    return storingTrueState(type);
  }

  private output(pin: Pin): CellOutput {
    const text = functionOf(pin);
    const tree = text ? this.tree(text, pin.place) : this.meanings.get(pin.name);
    if (!tree) this.refuse(`its output ${pin.name} has no function`, this.cell);
    const off = pin.attributes.get('three_state');
    return { name: pin.name, function: tree, ...(off && { enable: not(this.tree(off, pin.place)) }) };
  }

  private storage(): Storage | undefined {
    const [group, second] = this.cell.groups.filter(({ kind }) => STORAGE_GROUPS.includes(kind));
    if (!group) return this.impliedClockGateLatch();
    if (second || group.kind.endsWith('bank') || group.kind === 'memory') {
      this.refuse('it stores more than one bit', second ?? group);
    }
    return group.kind === 'statetable' ? this.stateTable(group) : this.flopOrLatch(group);
  }

  private flopOrLatch(group: Group): Storage {
    const [state = '', inverse = ''] = group.names.flatMap((name) => name.split(/[\s,]+/));
    this.meanings.set(state, variable(STATE)).set(inverse, not(variable(STATE)));
    if (valueOf(group, 'clocked_on_also') ?? valueOf(group, 'enable_also')) this.refuse('it has two clocks', group);
    const isFlop = group.kind === 'ff';
    const keys = isFlop ? ['clocked_on', 'next_state'] : ['enable', 'data_in'];
    const [clock, data, clear, preset] = [...keys, 'clear', 'preset'].map((key) => {
      const attribute = group.attributes.get(key);
      return attribute && this.tree(attribute);
    });
    // A set-reset latch has neither.
    if (!clock !== !data) this.refuse(`its ${group.kind} group lacks ${keys[clock ? 1 : 0]}`, group);
    const storage: Storage = {
      kind: isFlop ? 'flop' : 'latch',
      clock: clock ?? constant(false),
      data: data ?? variable(STATE),
      ...(clear && { clear }),
      ...(preset && { preset }),
    };
    if (!clear || !preset) return storage;

    const [first, second] = ['clear_preset_var1', 'clear_preset_var2'].map((key) => valueOf(group, key));
    if (first === 'N') {
      const holding = mux(and(clear, preset), variable(STATE), storage.data);
      return { ...storage, data: holding, clear: and(clear, not(preset)), preset: and(preset, not(clear)) };
    }
    if (first === second && (first === 'L' || first === 'H')) {
      this.meanings.set(inverse, mux(and(clear, preset), constant(first === 'H'), not(variable(STATE))));
    }
    return { ...storage, whenBoth: first === 'L' ? 0 : first === 'H' ? 1 : X };
  }

  private stateTable(group: Group): Storage {
    const [inputs = [], nodes = []] = group.names.map((names) => names.trim().split(/[\s,]+/));
    const trees = inputs.map((name) => this.tree({ value: name, offset: group.offset }));
    const table = storageOfTable(trees, nodes.length, valueOf(group, 'table') ?? '');
    if (!table) this.refuse('its statetable is not that of a plain latch or flop', group);
    nodes.forEach((node, index) => this.meanings.set(node, table.nodes[index]));
    for (const pin of this.found.pins) {
      const meaning = this.meanings.get(valueOf(pin, 'internal_node') ?? '');
      if (meaning && !functionOf(pin)) this.meanings.set(pin.name, meaning);
    }
    return table.storage;
  }

  /** Some libraries describe a clock gate only by its kind and the roles of its pins. */
  private impliedClockGateLatch(): Storage | undefined {
    const kind = /^latch_(pos|neg)edge(_precontrol)?$/.exec(valueOf(this.cell, 'clock_gating_integrated_cell') ?? '');
    const [clock, enable, test, output] = ['clock', 'enable', 'test', 'out'].map((role) =>
      this.found.pins.find((pin) => valueOf(pin, `clock_gate_${role}_pin`) === 'true'),
    );
    if (!kind || !clock || !enable || !output) return undefined;
    const isHigh = kind[1] === 'pos';
    const pulse = isHigh ? variable(clock.name) : not(variable(clock.name));
    const gated = and(pulse, variable(STATE));
    this.meanings.set(output.name, isHigh ? gated : not(gated));
    output.attributes = new Map([['direction', { value: 'output', offset: this.cell.offset }]]);
    const data = test ? expressionLogic.or(variable(enable.name), variable(test.name)) : variable(enable.name);
    return { kind: 'latch', clock: not(pulse), data };
  }

  private tree(text: Attribute, place = 0): Expression {
    const position = this.lines.positionAt(text.offset);
    const resolve = (word: string): Expression => {
      const bits = this.found.members.get(word) ?? expandRange(word, text, this.lines);
      const name = bits.length === 1 ? bits[0] : bits[place];
      const meaning = this.meanings.get(name);
      if (meaning) return meaning;
      const pin = this.found.pins.find((candidate) => candidate.name === name);
      if (pin?.attributes.has('three_state')) this.refuse(`it reads its own three-state pin ${name}`, this.cell);
      const definition = pin && functionOf(pin);
      if (definition && this.outputReferences++ < MOST_OUTPUT_REFERENCES) return this.tree(definition, pin.place);
      const hint = didYouMean(word, this.meanings.keys());
      throw new InputError(`${word} is not an input pin of cell ${this.cell.names[0]}.${hint}`, position);
    };
    return reshaped(parseFunction(text.value, resolve, position));
  }

  private refuse(reason: string, where: Group): never {
    throw new InputError(
      `Cell ${this.cell.names[0]} cannot be modelled, as ${reason}. Define it in a Verilog file and add that as a library (--lib).`,
      this.lines.positionAt(where.offset),
    );
  }
}
