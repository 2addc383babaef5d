<script lang="ts">
  import { allCommands } from '../state/commands.svelte';
  import { describeShortcut } from '../state/shortcuts';
  import Dialog from '../widgets/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const commands = $derived(allCommands().filter(({ shortcut }) => shortcut));
  const groups = $derived([...new Set(commands.map(({ group }) => group))]);
</script>

<Dialog title="Keyboard shortcuts" width={940} {onclose}>
  <div class="columns">
    {#each groups as group (group)}
      <section>
        <h3 class="heading">{group}</h3>
        <dl>
          {#each commands.filter((command) => command.group === group) as command (command)}
            <dt>{command.title.replace('…', '')}</dt>
            <dd><kbd>{describeShortcut(command.shortcut ?? '')}</kbd></dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="muted">A view's keys are listed once it has been opened, and work while it has the focus.</p>
</Dialog>

<style>
  .columns {
    columns: 270px;
    column-gap: 28px;
  }

  section {
    margin-bottom: 14px;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 10px;
    margin-top: 4px;
  }

  dd {
    text-align: right;
  }

  kbd {
    padding: 1px 5px;
    border-radius: 4px;
    background: var(--hover);
    color: var(--text-muted);
  }
</style>
