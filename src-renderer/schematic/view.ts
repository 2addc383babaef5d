import CircuitBoard from '@lucide/svelte/icons/circuit-board';
import type { Direction } from '../../src-main/workbench/schematic/wiring';
import { warmUpLayout } from '../diagram/elk';
import type { Command } from '../state/commands.svelte';
import { selection } from '../state/selection.svelte';
import type { ViewDefinition } from '../state/views.svelte';
import { openInSchematic } from './open.svelte';

// Every design opens on a schematic, so the worker starts while the user is still choosing a file.
warmUpLayout();

const showCone = (direction: Direction, title: string, shortcut: string): Command => ({
  id: `schematic.${direction}`,
  title,
  group: 'Schematic',
  shortcut,
  isForSelection: true,
  isEnabled: () => selection.current.nets.length > 0,
  run: () => openInSchematic({ label: selection.current.label, nets: selection.current.nets, direction }),
});

export default {
  id: 'schematic',
  title: 'Schematic',
  icon: CircuitBoard,
  place: 'centre',
  order: 2,
  load: () => import('./SchematicView.svelte'),
  commands: [
    showCone('fanin', 'Show fan-in in the schematic', 'Alt+I'),
    showCone('fanout', 'Show fan-out in the schematic', 'Alt+O'),
  ],
} satisfies ViewDefinition;
