<!-- Give it a `command` id, which supplies the label, shortcut and action, or else a `label` and `onclick`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { findCommand, isEnabled } from '../state/commands.svelte';
  import { describeShortcut } from '../state/shortcuts';
  import type { Icon } from './menu';

  interface Props extends Omit<HTMLButtonAttributes, 'command'> {
    icon: Icon;
    command?: string;
    label?: string;
    /** For a switch. */
    pressed?: boolean;
  }

  const { icon: ButtonIcon, command: id, label, pressed, ...rest }: Props = $props();
  const command = $derived(id ? findCommand(id) : undefined);
  const name = $derived(label ?? command?.title);
</script>

<button
  type="button"
  class="icon-button"
  aria-label={name}
  aria-pressed={pressed}
  title={command?.shortcut ? `${name} (${describeShortcut(command.shortcut)})` : name}
  disabled={command && !isEnabled(command)}
  onclick={() => command?.run()}
  {...rest}
>
  <ButtonIcon />
</button>
