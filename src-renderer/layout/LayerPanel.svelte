<script lang="ts">
  import type { Die } from '../../src-main/layout/die';
  import { display, EXTRAS, layerColors } from './display.svelte';

  const { die }: { die: Die } = $props();
  const colors = $derived(layerColors(die));
  const names = $derived(die.layers.map(({ name }) => name));

  function showOnly(name: string): void {
    const isAlone = names.every((other) => display.isShown(other) === (other === name));
    display.setShown(names, isAlone);
    display.setShown([name], true);
  }
</script>

{#snippet box(name: string)}
  <input
    type="checkbox"
    checked={display.isShown(name)}
    onchange={({ currentTarget }) => display.setShown([name], currentTarget.checked)}
  />
{/snippet}

<div role="group" aria-label="Layers">
  {#each EXTRAS as name (name)}
    <label class="row">{@render box(name)}{name}</label>
  {/each}
  <hr />
  {#each [...die.layers.entries()].reverse() as [index, { name, isCut }] (index)}
    <label class={['row', { muted: isCut }]} title="Double-click to see {name} alone" ondblclick={() => showOnly(name)}>
      {@render box(name)}<span>{name}</span><i class={{ cut: isCut }} style:background={colors[index]}></i>
    </label>
  {/each}
</div>

<style>
  div {
    flex: none;
    width: 118px;
    padding: 4px 0;
    overflow-y: auto;
    border-right: 1px solid var(--border);
    font-size: var(--text-size-small);
  }

  .row {
    min-height: 20px;
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  i {
    width: 14px;
    height: 6px;
    border-radius: 1px;
  }

  i.cut {
    width: 6px;
    margin: 0 4px;
  }

  hr {
    margin: 4px 10px;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
