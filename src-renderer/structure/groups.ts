// Accepting, renaming, splitting and merging groups. Each comes down to the user's names, which all views share.
import type { RegisterGroup, RegisterKind } from '../../src-main/analysis/registers/model';
import type { NetId } from '../../src-main/netlist/netlist';
import { api } from '../state/api';
import { ask } from '../state/ask.svelte';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { counted } from '../widgets/words';

export const KIND_COLORS: Record<RegisterKind, string> = {
  'shift register': 'var(--series-1)',
  counter: 'var(--series-2)',
  LFSR: 'var(--series-5)',
  'sticky flag': 'var(--series-4)',
  register: 'var(--wire)',
  flag: 'var(--wire)',
};

export const isAccepted = ({ name }: RegisterGroup): boolean =>
  shared.annotations.signals.some((signal) => signal.name === name);

/** Most significant bit first, as a bus is. */
export const busOf = ({ nets }: Pick<RegisterGroup, 'nets'>): NetId[] => [...nets].reverse();

export const describeKind = ({ kind, flops }: Pick<RegisterGroup, 'kind'> & { flops: unknown[] }): string =>
  flops.length > 1 ? `${flops.length}-bit ${kind}` : kind;

function selectGroups(groups: RegisterGroup[]): void {
  const label =
    groups.length > 3 ? `${groups[0].name} and ${groups.length - 1} more` : groups.map(({ name }) => name).join(', ');
  selection.select({
    nets: groups.flatMap(busOf),
    cells: groups.flatMap(({ flops }) => flops),
    label,
    origin: 'structure',
  });
}

/** The groups that the selection touches, in the order in which it does. */
export function selectedAmong(groups: RegisterGroup[]): RegisterGroup[] {
  const byNet = new Map(groups.flatMap((group) => group.nets.map((net) => [net, group] as const)));
  return [...new Set(selection.current.nets.flatMap((net) => byNet.get(net) ?? []))];
}

/** A plain click selects these alone. With Ctrl, Command or Shift it adds them or takes them away. */
export function pickGroups(
  { ctrlKey, metaKey, shiftKey }: MouseEvent,
  picked: RegisterGroup[],
  selected: RegisterGroup[],
): void {
  const others = ctrlKey || metaKey || shiftKey ? selected.filter((other) => !picked.includes(other)) : [];
  const areDropped = others.length > 0 && others.length < selected.length;
  selectGroups(areDropped ? others : [...others, ...picked]);
}

async function nameBus(name: string, nets: NetId[], replaced: RegisterGroup[]): Promise<void> {
  await api.annotations.name({ name, nets, replacing: replaced.map((group) => group.name) });
  selection.select({ nets, label: name, origin: 'structure' });
}

/** A found name may be taken by the netlist, or hold signs that a name of the user's cannot. */
async function freeName(wanted: string): Promise<string> {
  const stem = wanted.replace(/\W+/g, '_').replace(/^(?=\d)/, '_');
  for (let attempt = 1; ; attempt++) {
    const name = attempt === 1 ? stem : `${stem}_${attempt}`;
    if (!(await api.design.findSignal({ name }))) return name;
  }
}

export async function accept(groups: RegisterGroup[]): Promise<void> {
  for (const group of groups.filter((group) => !isAccepted(group))) {
    await api.annotations.name({ name: await freeName(group.name), nets: busOf(group) });
  }
}

export function rename(group: RegisterGroup): void {
  ask({
    title: `Rename ${group.name}`,
    detail: 'The name works in goals and in every view, and is saved in the project.',
    field: { label: 'Name', value: group.name },
    action: 'Rename',
    accept: (name) => nameBus(name.trim(), busOf(group), [group]),
  });
}

export function merge(groups: RegisterGroup[]): void {
  const nets = groups.flatMap(busOf);
  ask({
    title: `Merge ${counted(groups.length, 'group')}`,
    detail: `The ${nets.length} bits will be {${groups.map(({ name }) => name).join(', ')}}, in the order in which you selected them.`,
    field: { label: 'Name', value: groups[0].name },
    action: 'Merge',
    accept: (name) => nameBus(name.trim(), nets, groups),
  });
}

export function split(group: RegisterGroup): void {
  const last = group.nets.length - 1;
  ask({
    title: `Split ${group.name}`,
    detail: 'The bits below this one become one group, and the rest another.',
    field: { label: 'First bit of the upper part', value: String(Math.ceil(last / 2)) },
    action: 'Split',
    async accept(text) {
      const bit = Number(text);
      if (!Number.isInteger(bit) || bit < 1 || bit > last) throw new Error(`Give a bit from 1 to ${last}.`);
      await nameBus(await freeName(`${group.name}_high`), busOf({ nets: group.nets.slice(bit) }), [group]);
      await nameBus(await freeName(`${group.name}_low`), busOf({ nets: group.nets.slice(0, bit) }), []);
    },
  });
}

export const reverse = (group: RegisterGroup): Promise<void> =>
  (isAccepted(group) ? Promise.resolve(group.name) : freeName(group.name)).then((name) =>
    nameBus(name, group.nets, [group]),
  );

export const forget = (group: RegisterGroup): Promise<void> => api.annotations.removeName({ name: group.name });
