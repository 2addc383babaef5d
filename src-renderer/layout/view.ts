import Cpu from '@lucide/svelte/icons/cpu';
import { api } from '../state/api';
import type { Command } from '../state/commands.svelte';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { type ViewDefinition, views } from '../state/views.svelte';

const canLight = (): boolean => shared.design?.hasLayout === true && selection.current.nets.length > 0;

function coneCommand(direction: 'fanin' | 'fanout', name: string): Command {
  async function run(): Promise<void> {
    const { nets, label } = selection.current;
    const cone = await api.layout.cone({ nets: [...nets], direction });
    selection.select({ ...cone, label: `${name} of ${label}` });
    views.show('layout');
  }
  return {
    id: `layout.${direction}`,
    title: `Light up the ${name} on the die`,
    group: 'Layout',
    isForSelection: true,
    isEnabled: canLight,
    run,
  };
}

export default {
  id: 'layout',
  title: 'Layout',
  icon: Cpu,
  place: 'centre',
  order: 5,
  load: () => import('./LayoutView.svelte'),
  isAvailable: (design) => design.hasLayout,
  commands: [
    {
      id: 'layout.showSelection',
      title: 'Show on the die',
      group: 'Layout',
      isForSelection: true,
      isEnabled: canLight,
      run: () => views.show('layout'),
    },
    coneCommand('fanin', 'fan-in'),
    coneCommand('fanout', 'fan-out'),
  ],
} satisfies ViewDefinition;
