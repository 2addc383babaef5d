// Which of the top module's ports are supplies, and which way the other inouts point.
import { isGroundName, isSupplyName } from '../../cells/supply-names';
import type { NetlistBuilder } from '../../netlist/builder';
import { CONSTANT_NET_COUNT, NET_ONE, NET_ZERO, type NetId, NO_NET, type Signal } from '../../netlist/netlist';
import { addOutsideDrivers } from '../../netlist/two-way';
import type { Direction } from './design';

export interface DeclaredPort {
  signal: Signal;
  direction: Direction;
}

/** What is known of each representative net. */
export interface NetFacts {
  useOf: (net: NetId) => 'driven' | 'read' | undefined;
  /** Constants and inputs. */
  sources: Set<NetId>;
}

/** Most designs never ask, so the cells are looked through only when one does. */
export function netUses(builder: NetlistBuilder): NetFacts['useOf'] {
  let uses: Uint8Array | undefined;
  return (net) => {
    if (!uses) {
      const found = (uses = new Uint8Array(builder.netCount));
      builder.forEachCell(({ inputs }, nets) => {
        for (let pin = 0; pin < nets.length; pin++)
          if (nets[pin] !== NO_NET) found[builder.representative(nets[pin])] |= pin < inputs.length ? 1 : 2;
      });
    }
    return uses[net] > 1 ? 'driven' : uses[net] === 1 ? 'read' : undefined;
  };
}

const levelOf = (supplyName: string): 0 | 1 => (isGroundName(supplyName) ? NET_ZERO : NET_ONE);

/** The nets on power pins, and the ports with a supply's name that are inout or unused; each with that name. */
function findSupplies(
  builder: NetlistBuilder,
  ports: DeclaredPort[],
  powerPins: Map<NetId, string>,
  { useOf }: NetFacts,
): Map<NetId, string> {
  const supplies = new Map([...powerPins].map(([net, pin]) => [builder.representative(net), pin]));
  const outputs = new Set(
    ports.flatMap(({ signal, direction }) =>
      direction === 'output' ? signal.nets.map((net) => builder.representative(net)) : [],
    ),
  );
  for (const { signal, direction } of ports) {
    if (signal.range || !isSupplyName(signal.name)) continue;
    const net = builder.representative(signal.nets[0]);
    if (direction === 'inout' || (direction === 'input' && !useOf(net) && !outputs.has(net)))
      supplies.set(net, signal.name);
  }
  for (const net of supplies.keys()) if (useOf(net) === 'driven') supplies.delete(net);
  return supplies;
}

/** Ties the supplies to constants, and adds the other ports. Inouts join the sources. Returns whether it tied any. */
export function addPorts(
  builder: NetlistBuilder,
  ports: DeclaredPort[],
  powerPins: Map<NetId, string>,
  facts: NetFacts,
): boolean {
  const { useOf, sources } = facts;
  const supplies = findSupplies(builder, ports, powerPins, facts);
  const ownSources = [...sources];
  const drivenInouts: Signal[] = [];
  for (const { signal, direction } of ports) {
    const nets = signal.nets.map((net) => builder.representative(net));
    if (direction === 'output') {
      builder.addPort(signal, direction);
    } else if (nets.every((net) => supplies.has(net))) {
      (builder.conventions.supplies ??= []).push({
        name: signal.name,
        level: levelOf(supplies.get(nets[0]) as string),
      });
    } else {
      const isDriven = direction === 'inout' && nets.some((net) => useOf(net) === 'driven' || sources.has(net));
      builder.addPort(signal, isDriven ? 'output' : 'input');
      if (isDriven) drivenInouts.push(signal);
      for (const net of nets) {
        sources.add(net);
        supplies.delete(net);
      }
    }
  }
  for (const [net, name] of supplies) if (net >= CONSTANT_NET_COUNT) builder.join(net, levelOf(name));
  addOutsideDrivers(builder, drivenInouts, ownSources);
  return supplies.size > 0;
}
