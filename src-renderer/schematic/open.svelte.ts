// How other views have the schematic show something.
import type { CellId, NetId } from '../../src-main/netlist/netlist';
import type { Direction } from '../../src-main/workbench/schematic/wiring';
import { views } from '../state/views.svelte';

export type Subject = { label: string } & (
  { cells: readonly CellId[] } | { nets: readonly NetId[]; direction: Direction }
);

let requested = $state.raw<Subject>();

/** Some cells, or the cone of some nets. */
export function openInSchematic(subject: Subject): void {
  requested = subject;
  views.show('schematic');
}

export function takeRequestedSubject(): Subject | undefined {
  const subject = requested;
  if (subject) requested = undefined;
  return subject;
}
