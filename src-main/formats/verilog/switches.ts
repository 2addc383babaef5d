// Transistors and pulls. Both depend on whether a net is driven at all: a transistor passes z on, and a pull acts
// only on z. That can be worked out only once all of the net's drivers are known.
import { gateType, threeStateType } from '../../cells/generic';
import { NET_ONE, type NetId } from '../../netlist/netlist';
import { ThreeStateDrivers } from '../../netlist/three-state';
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
  const drivers = new ThreeStateDrivers<number>(builder, sources, (...gate) => wiring.addGate(...gate));
  const conducting = switches.map(({ name, at }) => builder.addNet(wiring.freshName(name), locate(at)));
  switches.forEach(({ output }, index) => drivers.add(builder.representative(output), () => conducting[index]));

  const pulled = new Set(pulls.map(({ net }) => builder.representative(net)));
  switches.forEach(({ name, output, data, control, level, at }, index) => {
    const source = builder.representative(data);
    const isFed = pulled.has(source) ? undefined : drivers.whenDriven(source, at);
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
    if (inouts.has(builder.representative(net))) return false;
    const isDriven = drivers.whenDriven(builder.representative(net), at);
    if (isDriven === undefined) return !drivers.alwaysDriven.has(builder.representative(net));
    builder.addCell(wiring.freshName('pull'), threeStateType(false, 0), [level, isDriven, net], locate(at));
    return false;
  });
  for (const { net, level, at } of ties) wiring.assign(net, level, at);
}
