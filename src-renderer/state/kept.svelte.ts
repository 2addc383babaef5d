// Values that outlive the page. What comes back from disk is checked, and the fallback is used if it does not fit.
import type { ZodType } from 'zod';
import type { Json } from '../../src-main/workbench/settings';
import { api } from './api';
import { shared } from './shared.svelte';

/** Reactive. Assign a whole new `value`: changes inside it are not seen. */
export interface Kept<Value> {
  value: Value;
}

function kept<Value>(
  topic: 'views' | 'preferences',
  key: string,
  schema: ZodType<Value>,
  fallback: Value,
): Kept<Value> {
  let value = $derived.by(() => {
    const checked = schema.safeParse(shared[topic][key]);
    return checked.success ? checked.data : fallback;
  });
  return {
    get value() {
      return value;
    },
    set value(next) {
      const json = JSON.stringify(next ?? null);
      const isChanged = json !== JSON.stringify(shared[topic][key]);
      const entry = { key, value: JSON.parse(json) as Json };
      shared[topic][key] = entry.value;
      value = next;
      if (isChanged) void (topic === 'views' ? api.project.keepViewState(entry) : api.app.setPreference(entry));
    },
  };
}

/** JSON kept in the project, and autosaved. Keep nets by name, as ids change with each edit. */
export const projectState = <Value>(key: string, schema: ZodType<Value>, fallback: Value): Kept<Value> =>
  kept('views', key, schema, fallback);

/** JSON kept for this user, whatever the design. */
export const preference = <Value>(key: string, schema: ZodType<Value>, fallback: Value): Kept<Value> =>
  kept('preferences', key, schema, fallback);
