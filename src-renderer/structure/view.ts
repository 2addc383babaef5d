import Boxes from '@lucide/svelte/icons/boxes';
import type { ViewDefinition } from '../state/views.svelte';

export default {
  id: 'structure',
  title: 'Structure',
  icon: Boxes,
  place: 'centre',
  order: 4,
  load: () => import('./StructureView.svelte'),
} satisfies ViewDefinition;
