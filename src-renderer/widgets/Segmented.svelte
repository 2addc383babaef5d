<!-- A choice among a few, all in sight. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; title: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button type="button" aria-pressed={option.value === value} onclick={() => (value = option.value)}>
      {option.title}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    height: var(--control-height);
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }

  button {
    flex: auto;
    padding: 0 8px;
    border-radius: 4px;
    color: var(--text-muted);
    text-align: center;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--border-strong);
    color: var(--text);
  }
</style>
