// Transistors and pulls. Both depend on whether a net is driven at all: a transistor passes z on, and a pull acts
// only on z. That can be worked out only once all of the net's drivers are known.
import { functionType, gateType, threeStateType } from '../../cells/generic';
import { NET_ONE, type NetId, NO_NET } from '../../netlist/netlist';
import type { Wiring } from './wiring';

export interface Switch {
  name: string;
  output: NetId;
  data: NetId;
  control: NetId;
  /** The level of `control` at which it conducts. */
  level: 0 | 1;
  at: number;
}

export interface Pull {
  net: NetId;
  level: 0 | 1;
  at: number;
}

/** `sources` are the constants and inputs. Both sets hold representatives. */
export function addSwitches(wiring: Wiring, sources: Set<NetId>, inouts: Set<NetId>): void {
  const { builder, locate, switches, pulls } = wiring;
  const alwaysDriven = new Set(sources);
  /** For each net, a way to get the enable of each of its three-state drivers. */
  const enables = new Map<NetId, ((at: number) => NetId)[]>();
  const noteEnable = (net: NetId, enable: (at: number) => NetId): void => {
    if (!enables.get(builder.representative(net))?.push(enable)) enables.set(builder.representative(net), [enable]);
  };
  builder.forEachCell((type, nets) =>
    type.outputs.forEach(({ enable }, index) => {
      const net = nets[type.inputs.length + index];
      if (net === NO_NET) return;
      if (!enable) return void alwaysDriven.add(builder.representative(net));
      const inputs = Array.from(nets.subarray(0, type.inputs.length));
      noteEnable(net, (at) =>
        wiring.addGate(functionType(`${type.name}_drives`, type.inputs, enable), inputs, 'drives', at),
      );
    }),
  );
  const conducting = switches.map(({ name, at }) => builder.addNet(wiring.freshName(name), locate(at)));
  switches.forEach(({ output }, index) => noteEnable(output, () => conducting[index]));

  const drivenNets = new Map<NetId, NetId>();
  /** A net that is 1 while a three-state driver is on. Undefined if the net has none, or has another driver. */
  const whenDriven = (net: NetId, at: number): NetId | undefined => {
    const drivers = alwaysDriven.has(net) ? undefined : enables.get(net);
    if (drivers && !drivenNets.has(net)) {
      const inputs = drivers.map((enable) => enable(at));
      drivenNets.set(net, wiring.addGate(gateType('or', inputs.length), inputs, 'driven', at));
    }
    return drivenNets.get(net);
  };

  const pulled = new Set(pulls.map(({ net }) => builder.representative(net)));
  switches.forEach(({ name, output, data, control, level, at }, index) => {
    const source = builder.representative(data);
    const isFed = pulled.has(source) ? undefined : whenDriven(source, at);
    const isOn = level ? control : wiring.addGate(gateType('not'), [control], name, at);
    builder.addCell(
      wiring.freshName(name),
      gateType('and', 2),
      [isOn, isFed ?? NET_ONE, conducting[index]],
      locate(at),
    );
    builder.addCell(name, threeStateType(false, 1), [data, conducting[index], output], locate(at));
  });
  const ties = pulls.filter(({ net, level, at }) => {
    const isDriven = whenDriven(builder.representative(net), at);
    if (isDriven === undefined) return ![alwaysDriven, inouts].some((nets) => nets.has(builder.representative(net)));
    builder.addCell(wiring.freshName('pull'), threeStateType(false, 0), [level, isDriven, net], locate(at));
    return false;
  });
  for (const { net, level, at } of ties) wiring.assign(net, level, at);
}
