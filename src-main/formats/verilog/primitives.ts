// Verilog's own gates and switches.
import { type GateKind, gateType, storageType, threeStateType } from '../../cells/generic';
import { NET_ONE, NET_UNKNOWN, NET_ZERO, type NetId, NO_NET } from '../../netlist/netlist';
import type { Instance } from './design';
import type { Frame } from './frame';

const GATES = /^(n?and|n?or|xn?or)$/;

/** How many of the first terminals are outputs. */
export function outputCount({ type, values }: Instance): number {
  return /^(buf|not)$/.test(type) ? values.length - 1 : type.startsWith('pull') ? values.length : 1;
}

export function addPrimitive(frame: Frame, instance: Instance, name: string, terminals: NetId[]): void {
  const { type, at } = instance;
  const { wiring } = frame;
  const position = wiring.locate(at);
  const needs = (least: number, most: number, order: string): void => {
    if (terminals.length < least || terminals.length > most) frame.fail(`Write this as ${type} (${order}).`, at);
  };
  const outputs = terminals.slice(0, outputCount(instance));
  const inputs = terminals
    .slice(outputs.length)
    .map((net, index) => (net === NO_NET && instance.values[outputs.length + index] ? NET_UNKNOWN : net));

  if (GATES.test(type) || type === 'buf' || type === 'not') {
    needs(2, Infinity, 'output, input');
    const gate = gateType(type as GateKind, inputs.length);
    outputs.forEach((output, index) =>
      wiring.builder.addCell(index > 0 ? `${name}$${index}` : name, gate, [...inputs, output], position),
    );
  } else if (type.startsWith('pull')) {
    for (const output of outputs)
      if (output !== NO_NET) wiring.assign(output, type === 'pullup' ? NET_ONE : NET_ZERO, at);
  } else if (/^r?tran$/.test(type)) {
    needs(2, 2, 'one, other');
    if (outputs[0] !== NO_NET) wiring.assign(outputs[0], inputs[0], at);
  } else if (type.includes('tranif')) {
    frame.fail(`A ${type} switch conducts both ways, which Unroll cannot model. Use bufif or a multiplexer.`, at);
  } else {
    const isPair = type.endsWith('cmos');
    needs(3 + Number(isPair), 3 + Number(isPair), `output, input, ${isPair ? 'n_gate, p_gate' : 'control'}`);
    const { graph } = frame.lowering;
    const control = isPair ? frame.emit([graph.or(inputs[1], graph.not(inputs[2]))], 'gate', at)[0] : inputs[1];
    const level = /0$|pmos/.test(type) ? 0 : 1;
    const target = instance.values[0];
    // A switch onto a net that keeps its charge is a latch.
    if (target?.kind === 'name' && frame.module.declarations.get(target.name)?.keepsCharge && !type.startsWith('not')) {
      wiring.builder.addCell(
        name,
        storageType({ kind: 'latch', clock: level }),
        [control, inputs[0], outputs[0]],
        position,
      );
    } else {
      wiring.builder.addCell(
        name,
        threeStateType(type.startsWith('not'), level),
        [inputs[0], control, outputs[0]],
        position,
      );
    }
  }
}
