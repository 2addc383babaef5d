import Radar from '@lucide/svelte/icons/radar';
import type { ViewDefinition } from '../state/views.svelte';

const impulse: ViewDefinition = {
  id: 'impulse',
  title: 'Impulse',
  icon: Radar,
  place: 'centre',
  order: 6,
  load: () => import('./ImpulseView.svelte'),
};

export default impulse;
