// The views, and which of them are on show. A view is a folder with a view.ts, whose default export defines it.
import type { Component } from 'svelte';
import * as z from 'zod';
import type { DesignInfo } from '../../src-main/workbench/shared-state';
import type { Icon } from '../widgets/menu';
import type { Command } from './commands.svelte';
import { preference } from './kept.svelte';
import { shared } from './shared.svelte';

export interface ViewProps {
  design: DesignInfo;
  /** A view stays mounted behind other tabs, and should do no work there. */
  isVisible: boolean;
}

export interface ViewDefinition {
  id: string;
  title: string;
  icon: Icon;
  place: 'centre' | 'bottom';
  /** Among the tabs. */
  order: number;
  /** Loaded when first shown. It is mounted afresh for each file that is opened, but not for each edit. */
  load(): Promise<{ default: Component<ViewProps> | Component }>;
  isAvailable?: (design: DesignInfo) => boolean;
  /** Commands that work before the view is loaded. The view registers its others itself. */
  commands?: Command[];
  /** Files other than designs that it opens when they are chosen or dropped. */
  opens?: { pattern: RegExp; open(file: string): Promise<unknown> };
}

export type Panel = 'left' | 'right' | 'bottom';
export type TabGroup = 'first' | 'second' | 'bottom';

const arrangementSchema = z.object({
  active: z.object({ first: z.string(), second: z.string(), bottom: z.string() }),
  /** The centre views that sit to the side of the others. */
  second: z.array(z.string()),
  hidden: z.array(z.enum(['left', 'right', 'bottom'])),
});

const arrangement = preference('arrangement', arrangementSchema, {
  active: { first: 'schematic', second: '', bottom: '' },
  second: [],
  hidden: [],
});

let definitions = $state.raw<ViewDefinition[]>([]);
const available = $derived(definitions.filter((view) => shared.design && suits(view, shared.design)));

function suits(view: ViewDefinition, design: DesignInfo): boolean {
  return design.isUnread ? view.id === 'netlist' : (view.isAvailable?.(design) ?? true);
}

function groupOf({ id, place }: ViewDefinition): TabGroup {
  const { second } = arrangement.value;
  const isSplit = available.some((view) => view.place === 'centre' && !second.includes(view.id));
  return place === 'bottom' ? 'bottom' : isSplit && second.includes(id) ? 'second' : 'first';
}

export const views = {
  get all(): ViewDefinition[] {
    return definitions;
  },
  set all(all: ViewDefinition[]) {
    definitions = [...all].sort((a, b) => a.order - b.order);
  },

  inGroup: (group: TabGroup): ViewDefinition[] => available.filter((view) => groupOf(view) === group),

  activeIn(group: TabGroup): ViewDefinition | undefined {
    const tabs = views.inGroup(group);
    return tabs.find(({ id }) => id === arrangement.value.active[group]) ?? tabs[0];
  },

  /** Loads the views that a design will open on, while the user is still choosing one. */
  preload(): void {
    const activeIds = Object.values(arrangement.value.active);
    for (const view of definitions) if (view.place === 'bottom' || activeIds.includes(view.id)) void view.load();
  },

  show(id: string): void {
    const view = available.find((other) => other.id === id);
    if (!view) return;
    arrangement.value = { ...arrangement.value, active: { ...arrangement.value.active, [groupOf(view)]: id } };
    if (view.place === 'bottom') views.setPanel('bottom', true);
  },

  /** Moves a centre view to the other side. */
  moveAcross(id: string): void {
    const second = views.inGroup('second').map((view) => view.id);
    const moved = second.includes(id) ? second.filter((other) => other !== id) : [...second, id];
    arrangement.value = { ...arrangement.value, second: moved };
    views.show(id);
  },

  isPanelShown: (panel: Panel): boolean => !shared.design?.isUnread && !arrangement.value.hidden.includes(panel),

  setPanel(panel: Panel, isShown: boolean): void {
    const others = arrangement.value.hidden.filter((other) => other !== panel);
    arrangement.value = { ...arrangement.value, hidden: isShown ? others : [...others, panel] };
  },
};
