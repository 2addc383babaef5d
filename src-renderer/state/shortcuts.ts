import { allCommands, type Command, isEnabled } from './commands.svelte';

const isMac = navigator.userAgent.includes('Macintosh');

const KEY_NAMES: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  Shift: isMac ? '⇧' : 'Shift',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  Escape: 'Esc',
};

const partsOf = (shortcut: string): string[] => shortcut.split(/\+(?!$)/);

export const describeShortcut = (shortcut: string): string =>
  partsOf(shortcut)
    .map((part) => KEY_NAMES[part] ?? part)
    .join(isMac ? '' : '+');

function matches(shortcut: string, event: KeyboardEvent): boolean {
  const parts = partsOf(shortcut);
  const key = parts[parts.length - 1];
  if (parts.includes('Mod') !== (isMac ? event.metaKey : event.ctrlKey) || parts.includes('Alt') !== event.altKey)
    return false;
  // Whether a sign such as ? needs Shift depends on the keyboard.
  if (/^\W$/.test(key)) return event.key === key;
  if (parts.includes('Shift') !== event.shiftKey) return false;
  const pressed = event.altKey || event.code === 'Space' ? event.code.replace(/^(Key|Digit)/, '') : event.key;
  return pressed.toLowerCase() === key.toLowerCase();
}

/** Keys that a field or a button has its own use for. */
function belongsToTarget({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || /^F\d/.test(key)) return false;
  if (target.closest('[role=menu]')) return true;
  if (target.closest('input, textarea, select, [role=textbox]'))
    return ctrlKey || metaKey ? /^([acvxyz]|Arrow.*|Backspace|Home|End)$/.test(key) : !altKey;
  return target.matches('button') && !ctrlKey && !metaKey && (key === 'Enter' || key === ' ');
}

/** The focused view's commands come before the rest, and later ones before earlier ones. */
export function commandForKey(event: KeyboardEvent, focusedView: string | undefined): Command | undefined {
  if (event.defaultPrevented || belongsToTarget(event)) return undefined;
  const fitting = allCommands()
    .filter((command) => command.shortcut && matches(command.shortcut, event) && isEnabled(command))
    .reverse();
  return fitting.find(({ view }) => view && view === focusedView) ?? fitting.find(({ view }) => !view);
}
