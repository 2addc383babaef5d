import { InputError } from '../base/errors';
import { didYouMean } from '../base/near-names';
import type { Scope } from '../expression/condition';
import { scopeOf } from '../expression/scope';
import { bitName, type Netlist, NO_NET, outputNets, type Signal } from '../netlist/netlist';
import type { Design } from '../solve/query';

function findOne(netlist: Netlist, name: string, scope: Scope): Signal {
  const whole = scope.find(name);
  if (whole) return { ...whole, name };
  const bus = scope.find(name.replace(/\[-?\d+\]$/, ''));
  const bit = bus?.nets.find((_, place) => bitName(bus, place) === name);
  const cell = bit === undefined ? netlist.cellNames.indexOf(name) : -1;
  const net = cell < 0 ? bit : outputNets(netlist, cell).find((output) => output !== NO_NET);
  if (net === undefined) throw new InputError(`There is no signal ${name}.${didYouMean(name, scope.names())}`);
  return { name, nets: [net] };
}

/**
 * A port, wire, bus or user's name, one bit of any of them, or a cell, which stands for its first output. Several in
 * braces, as in `{a, b}`, make a bus with no range.
 */
export function findSignal(
  { netlist, userSignals }: Design,
  name: string,
  scope = scopeOf(netlist, userSignals),
): Signal {
  const parts = scope.find(name) ? undefined : /^\{(.+)\}$/s.exec(name)?.[1].split(/, ?/);
  return parts
    ? { name, nets: parts.flatMap((part) => findOne(netlist, part, scope).nets) }
    : findOne(netlist, name, scope);
}
