<!-- The window's one context menu. Any view opens it with `showContextMenu(event, items)`. -->
<script lang="ts" module>
  import type { MenuItem } from './menu';

  let shown = $state.raw<{ at: DOMRect; items: MenuItem[]; target: Element | null }>();

  export function showContextMenu(event: MouseEvent, items: MenuItem[]): void {
    event.preventDefault();
    event.stopPropagation();
    if (items.length > 0)
      shown = { at: new DOMRect(event.clientX, event.clientY), items, target: document.activeElement };
  }
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import MenuItems from './MenuItems.svelte';

  function close(): void {
    if (shown?.target instanceof HTMLElement && document.activeElement?.closest('[role=menu]')) shown.target.focus();
    shown = undefined;
  }
</script>

{#each shown ? [shown] : [] as menu (menu)}
  <DropdownMenu.Root open onOpenChange={close}>
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        class="popup menu"
        align="start"
        collisionPadding={8}
        customAnchor={{ getBoundingClientRect: () => menu.at }}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <MenuItems items={menu.items} />
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
{/each}
