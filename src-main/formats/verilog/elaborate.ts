// Flattens a module into a netlist, level by level, so that outer names come first and depth costs no stack.
import { type GateKind, gateType, inputNames } from '../../cells/generic';
import { isSupplyName } from '../../cells/supply-names';
import type { Node } from '../../expression/syntax';
import { NET_ONE, NET_ZERO, type NetId, type Netlist } from '../../netlist/netlist';
import type { Definitions } from './definitions';
import { type Assignment, type Design, emptyModule, type Module, type TruthTable } from './design';
import { Frame, stemOf } from './frame';
import { addInstance } from './instances';
import { addProcess } from './process';
import { addTable } from './truth-table';
import { Wiring } from './wiring';

const GATE_KINDS: Record<string, GateKind[] | undefined> = {
  '&': ['and', 'nand'],
  '|': ['or', 'nor'],
  '^': ['xor', 'xnor'],
};

/** Throws BeyondSubset where the design needs synthesis. */
export function elaborate(design: Design, top: Module, definitions: Definitions): Netlist {
  const wiring = new Wiring(top.name, design.source.locate);
  let frames = [new Frame(design, wiring, top, '')];
  for (const port of new Map(top.ports.map((each) => [each.name, each])).values()) {
    const { signal, direction: declared } = frames[0].port(port);
    const direction = isTiedSupply(top, port.name) ? 'inout' : declared;
    if (signal.nets.length > 0)
      wiring.addPort({ name: signal.name, nets: signal.nets, range: signal.range }, direction);
  }
  while (frames.length > 0) {
    const pending: Frame[] = [];
    for (const frame of frames) addBody(frame, definitions, pending);
    frames = pending;
  }
  return wiring.finish();
}

/** Qflow writes `input vdd;` and then `wire vdd = 1'b1;`. */
const isTiedSupply = ({ assignments, declarations }: Module, name: string): boolean =>
  isSupplyName(name) &&
  declarations.get(name)?.direction === 'input' &&
  assignments.some(({ target, value }) => target.kind === 'name' && target.name === name && value.kind === 'literal');

export function tableAsNetlist(design: Design, table: TruthTable): Netlist {
  const wiring = new Wiring(table.name, design.source.locate);
  const terminals = ['Y', ...inputNames(table.inputCount)].map((name, index) => {
    const signal = wiring.builder.addSignal(name);
    wiring.addPort(signal, index === 0 ? 'output' : 'input');
    return signal.nets[0];
  });
  addTable(new Frame(design, wiring, emptyModule(table.name, table.at), ''), table, table.name, terminals, table.at);
  return wiring.finish();
}

function addBody(frame: Frame, definitions: Definitions, pending: Frame[]): void {
  const { assignments, instances, processes, initialValues, pulls } = frame.module;
  for (const { target } of assignments) frame.declareImplicit(target);
  for (const instance of instances) addInstance(frame, instance, definitions, pending);
  for (const assignment of assignments) addAssignment(frame, assignment);
  for (const { target, level } of pulls)
    for (const net of frame.targetNets(target)) frame.wiring.pulls.push({ net, level, at: target.at });
  const stateless = new Set(processes.flatMap((process) => addProcess(frame, process)));
  for (const { target, value } of initialValues) {
    const nets = frame.targetNets(target);
    frame.constant(value, nets.length).bits.forEach((bit, place) => {
      if ((bit === NET_ZERO || bit === NET_ONE) && !stateless.has(nets[place]))
        frame.wiring.setInitialValue(nets[place], bit);
    });
  }
}

function addAssignment(frame: Frame, { target, value }: Assignment): void {
  const nets = frame.targetNets(target);
  const stem = stemOf(target);
  const gate = nets.length === 1 ? addSingleGate(frame, value, stem) : undefined;
  if (gate !== undefined) return frame.wiring.assign(nets[0], gate, target.at);
  const sources = frame.valueNets(value, nets.length, stem);
  nets.forEach((net, place) => frame.wiring.assignOneWay(net, sources[place], target.at));
}

/** Tools write a three-input NAND as `~(a & b & c)`. It stays one cell. */
function addSingleGate(frame: Frame, value: Node, stem: string): NetId | undefined {
  const isInverted = value.kind === 'unary' && value.operator === '~';
  const chain = isInverted ? value.operand : value;
  if (chain.kind !== 'chain' || chain.operators.some((operator) => operator !== chain.operators[0])) return undefined;
  const kind = GATE_KINDS[chain.operators[0]]?.[Number(isInverted)];
  const inputs = chain.operands.map((operand) => frame.plainNet(operand));
  if (!kind || !inputs.every((net) => net !== undefined)) return undefined;
  return frame.wiring.addGate(gateType(kind, inputs.length), inputs, frame.prefix + stem, value.at);
}
