import Columns3 from '@lucide/svelte/icons/columns-3';
import { selection } from '../state/selection.svelte';
import { shared } from '../state/shared.svelte';
import { type ViewDefinition, views } from '../state/views.svelte';
import { why } from './asking.svelte';

export default {
  id: 'frames',
  title: 'Frames',
  icon: Columns3,
  place: 'centre',
  order: 3,
  load: () => import('./FramesView.svelte'),
  commands: [
    {
      id: 'frames.whySelected',
      title: 'Why this value?',
      group: 'Frames',
      shortcut: 'Alt+Y',
      isForSelection: true,
      isEnabled: () => shared.trace !== undefined && selection.current.nets.length === 1,
      run() {
        why.ask(selection.current.nets[0], selection.cycle);
        views.show('frames');
      },
    },
  ],
} satisfies ViewDefinition;
