<!-- A button that opens a menu. With an icon and no text, the label is its tooltip. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { DropdownMenu } from 'bits-ui';
  import type { Icon, MenuItem } from './menu';
  import MenuItems from './MenuItems.svelte';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Icon;
    text?: string;
    disabled?: boolean;
  }

  const { label, items, icon: MenuIcon, text = MenuIcon ? undefined : label, disabled }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={text ? 'button quiet' : 'icon-button'} aria-label={label} title={label} {disabled}>
    {#if MenuIcon}<MenuIcon />{/if}
    {#if text}{text}<ChevronDown />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="popup menu" align="start" sideOffset={4} collisionPadding={8}>
      <MenuItems {items} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
