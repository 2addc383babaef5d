<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DropdownMenu } from 'bits-ui';
  import { describeShortcut } from '../state/shortcuts';
  import type { MenuItem } from './menu';
  import MenuItems from './MenuItems.svelte';

  const { items }: { items: MenuItem[] } = $props();
  const hasChecks = $derived(items.some((item) => item !== 'separator' && 'isChecked' in item));
</script>

{#each items as item, place (place)}
  {#if item === 'separator'}
    <DropdownMenu.Separator><hr /></DropdownMenu.Separator>
  {:else if 'items' in item}
    <DropdownMenu.Sub>
      <DropdownMenu.SubTrigger class="row">
        {#if hasChecks}<span class="check"></span>{/if}
        <span class="title truncate">{item.title}</span><ChevronRight />
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent class="popup menu" sideOffset={6} align="start" alignOffset={-5}>
          <MenuItems items={item.items} />
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  {:else}
    <DropdownMenu.Item class="row" disabled={item.isEnabled?.() === false} onSelect={() => item.run()}>
      {#if hasChecks}<span class="check">
          {#if item.isChecked}<Check />{/if}
        </span>{/if}
      <span class="title truncate">{item.title}</span>
      {#if item.shortcut}<kbd aria-hidden="true">{describeShortcut(item.shortcut)}</kbd>{/if}
    </DropdownMenu.Item>
  {/if}
{/each}

<style>
  :global(.popup.menu) {
    min-width: 160px;
    max-width: 440px;
    max-height: var(--bits-floating-available-height);
    overflow-y: auto;
  }

  hr {
    margin: 4px -4px;
    border: 0;
    border-top: 1px solid var(--border);
  }

  .check {
    display: flex;
    flex: 0 0 15px;
  }

  .title {
    flex: 1;
    padding-right: 18px;
  }
</style>
