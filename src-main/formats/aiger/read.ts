import { UniqueNames } from '../../base/unique-names';
import { definedType, gateType, storageType } from '../../cells/generic';
import { X } from '../../cells/logic';
import { spellName } from '../../expression/spell';
import { NetlistBuilder } from '../../netlist/builder';
import { groupBuses } from '../../netlist/buses';
import { CONSTANT_NET_COUNT, NET_ONE, NET_ZERO, type NetId, type Port } from '../../netlist/netlist';
import { designNameOf } from '../design-name';
import type { ReadRequest, ReadResult } from '../format';
import type { AigerModel, Section } from './model';
import { parseAiger } from './parse';

/** Nets and flops keep the file's order, on which witnesses rely. */
const netOf = (literal: number): NetId => (literal < 2 ? NET_ZERO : CONSTANT_NET_COUNT - 1 + (literal >> 1));

export function readAiger({ file, bytes }: Pick<ReadRequest, 'file' | 'bytes'>): ReadResult {
  const model = parseAiger(file, bytes);
  const builder = new NetlistBuilder(designNameOf(file));
  const names = new UniqueNames();
  const namesOf = (section: Section, length: number): string[] =>
    Array.from({ length }, (_, index) => names.take(nameFrom(model.symbols[section][index]) || section + index));
  const inputs = namesOf('i', model.inputCount);
  const outputs = namesOf('o', model.outputs.length);
  const bad = namesOf('b', model.bad.length);
  const constraints = namesOf('c', model.constraints.length);
  const latches = namesOf('l', model.latches.length);

  const buses = new Set<string>();
  const addSignals = (bitNames: string[], direction?: Port['direction']): NetId[] => {
    const bits = bitNames.map((name) => ({ name, net: builder.addNet(name) }));
    for (const signal of groupBuses(bits, (name) => names.has(name))) {
      if (signal.range) buses.add(names.take(signal.name));
      builder.addAlias(signal);
      if (direction) builder.addPort(signal, direction);
    }
    return bits.map(({ net }) => net);
  };
  addSignals(inputs, 'input');
  addSignals(latches);
  const firstAnd = 1 + inputs.length + latches.length;
  for (let gate = 0; gate < model.ands.length / 2; gate++) builder.addNet(`$${firstAnd + gate}`);
  const [clock] = addSignals([names.take('clock')], 'input');

  addLatches(builder, model, latches, clock);
  addAnds(builder, model.ands, firstAnd);
  const literals = [...model.outputs, ...model.bad, ...model.constraints];
  addSignals([...outputs, ...bad, ...constraints], 'output').forEach((net, index) => {
    const literal = literals[index];
    if (literal < 2) builder.join(net, literal ? NET_ONE : NET_ZERO);
    else builder.addCell(`out${index}`, gateType(literal & 1 ? 'not' : 'buf'), [netOf(literal), net]);
  });
  const toExpression = (name: string): string => {
    const stem = name.replace(/\[-?\d+\]$/, '');
    return buses.has(stem) ? spellName(stem) + name.slice(stem.length) : spellName(name);
  };
  Object.assign(builder.conventions, {
    clock,
    hasNoReset: true,
    powerUp: 'any',
    goals: (bad.length > 0 ? bad : outputs).map(toExpression),
    assumptions: constraints.map(toExpression),
  });
  return { netlist: builder.finish() };
}

/** Yosys lists all of a bit's names, with spaces between. */
const nameFrom = (symbol = ''): string => symbol.split(/\s/, 1)[0];

function addLatches(builder: NetlistBuilder, model: AigerModel, names: string[], clock: NetId): void {
  const types = [storageType({ kind: 'flop' }), definedType('dff_inv', 'Q = state; clock = CLK; data = !D')];
  model.latches.forEach(({ next, initial }, index) => {
    const pins = [clock, netOf(next), netOf(2 * (1 + model.inputCount + index))];
    builder.addCell(`${names[index]}_reg`, types[next & 1], pins, undefined, initial ?? X);
  });
}

/** Inversions are folded into the cell's type, so that there is one cell for each gate. */
function addAnds(builder: NetlistBuilder, ands: Int32Array, firstVariable: number): void {
  const types = [gateType('and', 2), definedType('andnot', 'Y = A & !B'), gateType('nor', 2)];
  const pins = new Int32Array(3);
  for (let gate = 0; gate < ands.length / 2; gate++) {
    const first = ands[2 * gate];
    const second = ands[2 * gate + 1];
    pins[first & 1] = netOf(first);
    pins[(first & 1) ^ 1] = netOf(second);
    pins[2] = netOf(2 * (firstVariable + gate));
    builder.addCell(`g${firstVariable + gate}`, types[(first & 1) + (second & 1)], pins);
  }
}
