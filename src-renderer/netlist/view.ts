import FileCode from '@lucide/svelte/icons/file-code';
import { selection } from '../state/selection.svelte';
import { type ViewDefinition, views } from '../state/views.svelte';
import { loadNetlistView } from './load';
import { watchSource } from './source.svelte';

watchSource();

export default {
  id: 'netlist',
  title: 'Netlist',
  icon: FileCode,
  place: 'centre',
  order: 1,
  load: loadNetlistView,
  commands: [
    {
      id: 'netlist.reveal',
      title: 'Show in the netlist',
      group: 'Netlist',
      shortcut: 'Alt+N',
      isForSelection: true,
      isEnabled: () => selection.current.label !== '',
      run() {
        selection.select({ ...selection.current, origin: undefined });
        views.show('netlist');
      },
    },
  ],
} satisfies ViewDefinition;
