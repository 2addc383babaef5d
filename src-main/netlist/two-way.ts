import { threeStateType } from '../cells/generic';
import type { NetlistBuilder } from './builder';
import { bitName, NET_ZERO, type NetId, type Signal } from './netlist';
import { ThreeStateDrivers } from './three-state';

/** The representative nets that some cell reads. */
export function netsRead(builder: NetlistBuilder): Set<NetId> {
  const read = new Set<NetId>();
  builder.forEachCell(({ inputs }, nets) => {
    for (const net of nets.subarray(0, inputs.length)) read.add(builder.representative(net));
  });
  return read;
}

/**
 * For inout ports that the design drives. One that it also lets go of and reads gets an input beside it, `NAME_in`,
 * which is what the outside puts on the pin in the meantime. Call it once every cell is in.
 */
export function addOutsideDrivers(builder: NetlistBuilder, ports: Signal[], sources: NetId[]): void {
  if (ports.length === 0) return;
  const drivers = new ThreeStateDrivers<string>(
    builder,
    sources.map((net) => builder.representative(net)),
    (type, inputs, label, pin) => {
      const output = builder.addNet(`${pin}$${label}${builder.netCount}`);
      builder.addCell(`${pin}$${label}_gate${output}`, type, [...inputs, output]);
      return output;
    },
  );
  const read = netsRead(builder);

  for (const port of ports) {
    const nets = port.nets.map((net) => builder.representative(net));
    const isListened = (net: NetId): boolean => read.has(net) && !drivers.alwaysDriven.has(net);
    if (!nets.some(isListened)) continue;
    const outside = builder.addSignal(builder.unusedName(`${port.name}_in`), port.range);
    builder.addPort(outside, 'input');
    nets.forEach((net, place) => {
      if (!isListened(net)) return;
      const pin = bitName(port, place);
      const isDriven = drivers.whenDriven(net, pin) ?? NET_ZERO;
      builder.addCell(`${pin}$outside`, threeStateType(false, 0), [outside.nets[place], isDriven, net]);
      drivers.alwaysDriven.add(net);
    });
  }
}
