// Verilog's own gates and switches.
import { type GateKind, gateType, storageType, threeStateType } from '../../cells/generic';
import type { Node } from '../../expression/syntax';
import type { NetId } from '../../netlist/netlist';
import type { Instance } from './design';
import type { Frame } from './frame';

const GATES = new Set(['and', 'nand', 'or', 'nor', 'xor', 'xnor', 'buf', 'not']);

/** How many of the first terminals are outputs. */
export function outputCount(type: string, terminalCount: number): number {
  return type === 'buf' || type === 'not' ? terminalCount - 1 : type.startsWith('pull') ? terminalCount : 1;
}

/** `target` is what was written for the first terminal. */
export function addPrimitive(frame: Frame, instance: Instance, name: string, terminals: NetId[], target?: Node): void {
  const { type, at } = instance;
  const { wiring } = frame;
  if (GATES.has(type)) {
    if (terminals.length < 2) frame.fail(`Write this as ${type} (output, input).`, at);
    const outputs = outputCount(type, terminals.length);
    const gate = gateType(type as GateKind, terminals.length - outputs);
    for (let index = 0; index < outputs; index++) {
      const pins = terminals.slice(outputs);
      pins.push(terminals[index]);
      wiring.builder.addCell(index > 0 ? `${name}$${index}` : name, gate, pins, wiring.locate(at));
    }
  } else if (type.startsWith('pull')) {
    for (const net of terminals) wiring.pulls.push({ net, level: type === 'pullup' ? 1 : 0, at });
  } else if (type.includes('tranif')) {
    frame.fail(`A ${type} switch conducts both ways, which Unroll cannot model. Use bufif or a multiplexer.`, at);
  } else if (type.includes('tran')) {
    if (terminals.length !== 2) frame.fail(`Write this as ${type} (one, other).`, at);
    wiring.assign(terminals[0], terminals[1], at);
  } else {
    const keepsCharge = target?.kind === 'name' && frame.module.declarations.get(target.name)?.keepsCharge;
    addSwitch(frame, instance, name, terminals, keepsCharge === true);
  }
}

/** A switch onto a net that keeps its charge is a latch. */
function addSwitch(frame: Frame, { type, at }: Instance, name: string, terminals: NetId[], keepsCharge: boolean): void {
  const isPair = type.endsWith('cmos');
  if (terminals.length !== 3 + Number(isPair)) {
    frame.fail(`Write this as ${type} (output, input, ${isPair ? 'n_gate, p_gate' : 'control'}).`, at);
  }
  const [output, data, gate, otherGate] = terminals;
  const { graph } = frame.lowering;
  const { builder, locate } = frame.wiring;
  const control = isPair ? frame.emit([graph.or(gate, graph.not(otherGate))], 'gate', at)[0] : gate;
  const level = /0$|pmos/.test(type) ? 0 : 1;
  const isInverting = type.startsWith('not');
  if (keepsCharge && !isInverting) {
    builder.addCell(name, storageType({ kind: 'latch', clock: level }), [control, data, output], locate(at));
  } else if (type.endsWith('mos')) {
    frame.wiring.switches.push({ name, output, data, control, level, at });
  } else {
    builder.addCell(name, threeStateType(isInverting, level), [data, control, output], locate(at));
  }
}
