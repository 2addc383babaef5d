// Logic that says when a three-state net is being driven, for whatever takes over while it is not.
import type { CellType } from '../cells/cell-type';
import { functionType, gateType } from '../cells/generic';
import type { NetlistBuilder } from './builder';
import { type NetId, NO_NET } from './netlist';

/** Adds a gate and returns its output. `at` says on whose behalf, in the caller's own terms. */
type GateAdder<Place> = (type: CellType, inputs: NetId[], label: string, at: Place) => NetId;

/** Takes representative nets. Gates are added only for the nets that are asked about. */
export class ThreeStateDrivers<Place> {
  readonly alwaysDriven: Set<NetId>;
  private readonly enables = new Map<NetId, ((at: Place) => NetId)[]>();
  private readonly drivenNets = new Map<NetId, NetId>();

  constructor(
    builder: NetlistBuilder,
    /** The constants and inputs. */
    sources: Iterable<NetId>,
    private readonly addGate: GateAdder<Place>,
  ) {
    this.alwaysDriven = new Set(sources);
    builder.forEachCell((type, nets) =>
      type.outputs.forEach(({ enable }, index) => {
        const net = nets[type.inputs.length + index];
        if (net === NO_NET) return;
        if (!enable) return void this.alwaysDriven.add(builder.representative(net));
        const inputs = Array.from(nets.subarray(0, type.inputs.length));
        this.add(builder.representative(net), (at) =>
          addGate(functionType(`${type.name}_drives`, type.inputs, enable), inputs, 'drives', at),
        );
      }),
    );
  }

  /** One more driver, with a way to get its enable. */
  add(net: NetId, enable: (at: Place) => NetId): void {
    if (!this.enables.get(net)?.push(enable)) this.enables.set(net, [enable]);
  }

  /** A net that is 1 while a three-state driver is on. Undefined if the net has none, or has another driver. */
  whenDriven(net: NetId, at: Place): NetId | undefined {
    const drivers = this.alwaysDriven.has(net) ? undefined : this.enables.get(net);
    if (drivers && !this.drivenNets.has(net)) {
      const inputs = drivers.map((enable) => enable(at));
      this.drivenNets.set(net, this.addGate(gateType('or', inputs.length), inputs, 'driven', at));
    }
    return this.drivenNets.get(net);
  }
}
