import { MediaQuery } from 'svelte/reactivity';
import * as z from 'zod';
import { preference } from './kept.svelte';

const choice = preference('theme', z.enum(['system', 'light', 'dark']), 'system');
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const name = $derived(choice.value === 'system' ? (systemIsDark.current ? 'dark' : 'light') : choice.value);

const colors = new Map<string, string>();

export const theme = {
  choice,

  get name(): 'light' | 'dark' {
    return name;
  },

  /** A token's value, such as `color('value-one')`. Whatever reads it runs again when the theme changes. */
  color(token: string): string {
    const key = `${name} ${token}`;
    const color = colors.get(key) ?? getComputedStyle(applyTheme()).getPropertyValue(`--${token}`).trim();
    colors.set(key, color);
    return color;
  },
};

export function applyTheme(): HTMLElement {
  document.documentElement.dataset.theme = name;
  return document.documentElement;
}
