import type { CellId, NetId, Signal } from '../../src-main/netlist/netlist';
import type { LayoutScene } from '../../src-main/workbench/api/layout';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import { GROUND_NET, type Hit, POWER_NET } from './die-geometry';

const OTHER_NETS = new Map([
  [POWER_NET, 'Power'],
  [GROUND_NET, 'Ground'],
]);

/** What things on the die are called. A name that the user gave to a net goes for the flop that drives it too. */
export class Names {
  private readonly given = new Map<NetId, string>();

  constructor(
    private readonly design: DesignInfo,
    private readonly scene: LayoutScene,
    userSignals: Signal[],
  ) {
    for (const { name, nets, range } of userSignals) {
      const index = (place: number): number => (range ? range.left + (range.left >= range.right ? -place : place) : 0);
      nets.forEach((net, place) => this.given.set(net, range ? `${name}[${index(place)}]` : name));
    }
  }

  ofCell(cell: CellId): string {
    return this.given.get(this.scene.storedNets[cell]) ?? this.design.cellNames[cell];
  }

  ofNet(net: NetId): string {
    return this.given.get(net) ?? this.design.netNames[net] ?? OTHER_NETS.get(net) ?? 'Metal on no net';
  }

  describe(hit: Hit): [name: string, detail: string] {
    if ('net' in hit) return [this.ofNet(hit.net), hit.layer];
    return [this.ofCell(hit.cell), this.scene.typeNames[this.scene.cellTypeIndex[hit.cell]]];
  }
}
