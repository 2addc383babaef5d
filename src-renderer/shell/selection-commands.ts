// What can be done with the selected nets and cycle from any view.
import { api } from '../state/api';
import { ask } from '../state/ask.svelte';
import type { Command } from '../state/commands.svelte';
import { copyText } from '../state/notices.svelte';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';

const hasNets = (): boolean => selection.current.nets.length > 0;
const hasTrace = (): boolean => shared.trace !== undefined;

const usersName = (): string | undefined =>
  shared.annotations.signals.find(({ nets }) => nets.join() === selection.current.nets.join())?.name;

function nameSelection(): void {
  const { nets, label } = selection.current;
  const before = usersName();
  ask({
    title: `Name ${label}`,
    detail: 'The name works in goals and in every view, and is saved in the project.',
    field: { label: 'Name', value: before ?? '' },
    action: 'Name',
    accept: (name) => api.annotations.name({ name: name.trim(), nets: [...nets], replacing: before ? [before] : [] }),
  });
}

function noteSelection(): void {
  const { nets, label } = selection.current;
  ask({
    title: `Note on ${label}`,
    detail: 'An empty note is removed.',
    field: { label: 'Note', value: shared.annotations.notes.get(nets[0]) ?? '' },
    action: 'Keep',
    accept: (text) => api.annotations.note({ net: nets[0], text: text.trim() }),
  });
}

function askForCycle(): void {
  ask({
    title: 'Go to cycle',
    field: { label: 'Cycle', value: String(selection.cycle) },
    action: 'Go',
    accept(text) {
      const last = (shared.trace?.cycleCount ?? 0) - 1;
      if (!/^\d+$/.test(text.trim()) || Number(text) > last) throw new Error(`Give a cycle from 0 to ${last}.`);
      selection.cycle = Number(text);
    },
  });
}

const commands: Omit<Command, 'group'>[] = [
  {
    id: 'selection.name',
    title: 'Name…',
    shortcut: 'F2',
    isForSelection: true,
    isEnabled: hasNets,
    run: nameSelection,
  },
  {
    id: 'selection.removeName',
    title: 'Remove my name',
    isForSelection: true,
    isEnabled: () => usersName() !== undefined,
    run: () => api.annotations.removeName({ name: usersName() ?? '' }),
  },
  {
    id: 'selection.note',
    title: 'Note…',
    shortcut: 'Shift+F2',
    isForSelection: true,
    isEnabled: hasNets,
    run: noteSelection,
  },
  {
    id: 'selection.copyName',
    title: 'Copy name',
    isForSelection: true,
    isEnabled: () => selection.current.label !== '',
    run: () => copyText(selection.current.label, 'the name'),
  },
  {
    id: 'selection.previousCycle',
    title: 'Previous cycle',
    shortcut: ',',
    isEnabled: hasTrace,
    run: () => selection.cycle--,
  },
  { id: 'selection.nextCycle', title: 'Next cycle', shortcut: '.', isEnabled: hasTrace, run: () => selection.cycle++ },
  { id: 'selection.goToCycle', title: 'Go to cycle…', shortcut: 'Mod+G', isEnabled: hasTrace, run: askForCycle },
];

export const selectionCommands = commands.map((command): Command => ({ ...command, group: 'Selection' }));
