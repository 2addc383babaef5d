import { InputError } from '../base/errors';
import { didYouMean } from '../base/near-names';
import { scopeOf } from '../expression/scope';
import type { Scope } from '../expression/condition';
import { bitName, NO_NET, outputNets, type Signal } from '../netlist/netlist';
import type { Design } from '../solve/query';

/** A port, wire, bus or user's name, one bit of any of them, or a cell, which stands for its first output. */
export function findSignal(
  { netlist, userSignals }: Design,
  name: string,
  scope: Scope = scopeOf(netlist, userSignals),
): Signal {
  const whole = scope.find(name);
  if (whole) return { ...whole, name };
  const bus = scope.find(name.replace(/\[-?\d+\]$/, ''));
  const cell = netlist.cellNames.indexOf(name);
  const net =
    bus?.nets.find((_, place) => bitName(bus, place) === name) ??
    (cell < 0 ? undefined : outputNets(netlist, cell).find((output) => output !== NO_NET));
  if (net === undefined) throw new InputError(`There is no signal ${name}.${didYouMean(name, scope.names())}`);
  return { name, nets: [net] };
}
