import { api } from '../state/api';
import type { Selected } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import type { NewRow } from './shown.svelte';

const MOST_NETS = 200;

/** Nets that go by one word, such as a bus or a register, make one row. Any others make a row each. */
export async function rowsFor({ nets, label }: Selected): Promise<NewRow[]> {
  if (nets.length === 0) return [];
  const names = nets.slice(0, MOST_NETS).map((net) => shared.design?.netNames[net] ?? '');
  if ((await api.design.findSignal({ name: label }))?.nets.join() === nets.join()) return [{ signal: label }];
  const isBus = nets.length > 1 && nets.length <= MOST_NETS && !label.includes(' ') && !names.join('').includes(',');
  return isBus ? [{ signal: `{${names.join(', ')}}`, title: label }] : names.map((signal) => ({ signal }));
}
