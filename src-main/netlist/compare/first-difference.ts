// Finds a difference that a person can act on. From the ports inwards, it pairs only what has to be paired: the
// nets on the same pin of paired cells, and the cells on a kind of pin that paired nets have just once. All that is
// nearer to the ports than the reported net agrees, so that net is at the edit, or next to it.
import { itemsOf } from '../../base/graph';
import { counted, listed } from '../../base/words';
import { type CellId, type NetId, NO_NET } from '../netlist';
import type { PinId, Side } from './side';

export interface Difference {
  message: string;
  /** The net and cell that it is at, in each of the two netlists, where it has them. */
  nets: [NetId?, NetId?];
  cells: [CellId?, CellId?];
}

type Pair = [number, number];

const isConstant = (terminal: string): boolean => terminal.startsWith("1'b");

export function firstDifference(sides: [Side, Side]): Difference | undefined {
  return new Walk(sides).run();
}

class Walk {
  private readonly netPartners: Int32Array[];
  private readonly cellPartners: Int32Array[];
  /** Paired nets, with the pins that they were reached by. */
  private readonly queue: { nets: Pair; pins?: Pair }[] = [];

  constructor(private readonly sides: [Side, Side]) {
    this.netPartners = sides.map(({ netlist }) => new Int32Array(netlist.netNames.length).fill(-1));
    this.cellPartners = sides.map(({ netlist }) => new Int32Array(netlist.cellNames.length).fill(-1));
  }

  run(): Difference | undefined {
    let difference = this.pairPorts();
    for (let next = 0; next < this.queue.length && !difference; next++) {
      const { nets, pins } = this.queue[next];
      difference = this.visit(nets, pins);
    }
    return difference;
  }

  private pairPorts(): Difference | undefined {
    const netsByName = this.sides.map(
      ({ terminals }) => new Map([...terminals].flatMap(([net, names]) => names.map((name) => [name, net]))),
    );
    const all = new Set(netsByName.flatMap((nets) => [...nets.keys()]));
    for (const name of [...all].sort((a, b) => Number(isConstant(a)) - Number(isConstant(b)))) {
      const nets = netsByName.map((byName) => byName.get(name) ?? NO_NET) as Pair;
      const names = this.sides.map(({ terminals }, side) => terminals.get(nets[side]) ?? []);
      if (JSON.stringify(names[0]) === JSON.stringify(names[1])) {
        if (this.netPartners[0][nets[0]] < 0) this.pairNets(nets);
        continue;
      }
      return this.report(nets, undefined, ({ netlist, pinsOfNet }, side) => {
        const others = names[side].filter((other) => other !== name);
        if (others.length > 0) return `${name} is joined to ${listed(others)}`;
        if (nets[side] !== NO_NET)
          return `${name} is on ${this.sides[side].describePin(itemsOf(pinsOfNet, nets[side])[0])}`;
        const isPort = netlist.ports.some((port) => port.name === name || name.startsWith(`${port.name}[`));
        return isPort || isConstant(name) ? `${name} is connected to nothing` : `there is no port ${name}`;
      });
    }
    return undefined;
  }

  private pairNets(nets: Pair, pins?: Pair): void {
    [this.netPartners[0][nets[0]], this.netPartners[1][nets[1]]] = [nets[1], nets[0]];
    this.queue.push({ nets, pins });
  }

  private visit(nets: Pair, reachedBy: Pair | undefined): Difference | undefined {
    const [first, second] = this.sides.map((side, index) => pinsByColour(side, nets[index]));
    const surplus = [surplusOf(first, second), surplusOf(second, first)];
    if (surplus.some(({ length }) => length > 0)) return this.unlikeNets(nets, reachedBy, surplus);
    for (const [colour, [pin, another]] of first) {
      const difference = another === undefined && this.pairCells([pin, second.get(colour)?.[0] as PinId], nets);
      if (difference) return difference;
    }
    return undefined;
  }

  private pairCells(pins: Pair, nets: Pair): Difference | undefined {
    const { sides, cellPartners } = this;
    const cells = sides.map(({ cellOfPin }, side) => cellOfPin[pins[side]]);
    if (cellPartners[0][cells[0]] === cells[1]) return undefined;
    const isTaken = cellPartners[0][cells[0]] >= 0 || cellPartners[1][cells[1]] >= 0;
    if (isTaken || sides[0].cellColours[cells[0]] !== sides[1].cellColours[cells[1]]) {
      const say = (side: Side, index: number): string =>
        `net ${side.netlist.netNames[nets[index]]} is on ${side.describePin(pins[index])}`;
      return this.report(
        nets,
        pins,
        say,
        isTaken ? ' Their other connections show that these are different cells.' : '',
      );
    }
    [cellPartners[0][cells[0]], cellPartners[1][cells[1]]] = [cells[1], cells[0]];
    const [start, otherStart] = sides.map(({ netlist }, side) => netlist.pins.start[cells[side]]);
    for (let pin = start; pin < sides[0].netlist.pins.start[cells[0] + 1]; pin++) {
      const difference = this.followPins([pin, otherStart + pin - start]);
      if (difference) return difference;
    }
    return undefined;
  }

  private followPins(pins: Pair): Difference | undefined {
    const nets = this.sides.map((side, index) => side.netOf(pins[index])) as Pair;
    if (nets[0] === NO_NET ? nets[1] === NO_NET : nets[1] !== NO_NET && this.netPartners[0][nets[0]] === nets[1])
      return undefined;
    if (nets.every((net, side) => net !== NO_NET && this.netPartners[side][net] < 0))
      return void this.pairNets(nets, pins);
    return this.report(nets, pins, (side, index) => {
      if (nets[index] === NO_NET) return `${side.describePin(pins[index])} is connected to nothing`;
      return `${side.describePin(pins[index])} is on ${describeNet(side, nets[index])}`;
    });
  }

  private unlikeNets(nets: Pair, reachedBy: Pair | undefined, surplus: PinId[][]): Difference {
    const pins = surplus.map((list, side) => list[0] ?? reachedBy?.[side]);
    return this.report(nets, pins, (side, index) => {
      const isAnchor = reachedBy && !side.isOutput(reachedBy[index]);
      const net = describeNet(side, nets[index]);
      const subject = isAnchor ? `${side.describePin(reachedBy[index])} is on ${net}, and that` : `${net},`;
      const odd = surplus[index].map((pin) => side.describePin(pin));
      if (odd.length > 0) return `${subject} goes to ${listed(odd, 3)}`;
      const [missing] = surplus[1 - index];
      const count = pinsByColour(side, nets[index]).get(this.sides[1 - index].pinColours[missing])?.length;
      return `${subject} goes to ${count ? `only ${counted(count, 'such pin')}` : 'no such pin'}`;
    });
  }

  private report(
    nets: Pair,
    pins: (PinId | undefined)[] | undefined,
    say: (side: Side, index: number) => string,
    more = '',
  ): Difference {
    const [first, second] = this.sides.map((side, index) => `In ${side.title}, ${say(side, index)}.`);
    return {
      message: `${first} ${second}${more}`,
      nets: nets.map((net) => (net === NO_NET ? undefined : net)) as Difference['nets'],
      cells: this.sides.map(({ cellOfPin }, side) => cellOfPin[pins?.[side] ?? -1]) as Difference['cells'],
    };
  }
}

function pinsByColour({ pinsOfNet, pinColours }: Side, net: NetId): Map<number, PinId[]> {
  const groups = new Map<number, PinId[]>();
  for (const pin of itemsOf(pinsOfNet, net)) {
    if (!groups.has(pinColours[pin])) groups.set(pinColours[pin], []);
    groups.get(pinColours[pin])?.push(pin);
  }
  return groups;
}

const surplusOf = (own: Map<number, PinId[]>, other: Map<number, PinId[]>): PinId[] =>
  [...own].flatMap(([colour, pins]) => (pins.length > (other.get(colour)?.length ?? 0) ? pins : []));

function describeNet(side: Side, net: NetId): string {
  const name = `net ${side.netlist.netNames[net]}`;
  const drivers = Array.from(itemsOf(side.netlist.drivers, net), (cell) => side.describeCell(cell));
  if (drivers.length > 0) return `${name}, driven by ${listed(drivers, 3)}`;
  return side.terminals.has(net) ? name : `${name}, which nothing drives`;
}
