<!-- The progress of opening a file, or why it failed and what can be done. -->
<script lang="ts">
  import { runCommand } from '../state/commands.svelte';
  import { addLibraries, chooseLibraries, currentAttempt } from '../state/opening.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { describeFailure } from '../widgets/words';

  const QUIET_MS = 400;

  const attempt = $derived(currentAttempt());
  const isBusy = $derived(attempt !== undefined && !attempt.failure);
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    const timer = isBusy ? setTimeout(() => (isSlow = true), QUIET_MS) : undefined;
    return () => clearTimeout(timer);
  });

  function openAnother(): void {
    attempt?.cancel();
    runCommand('file.open');
  }
</script>

{#if attempt?.failure}
  <Dialog title="{attempt.name} could not be opened" width={540} onclose={attempt.cancel}>
    <p class="selectable failure" role="alert">{describeFailure(attempt.failure)}</p>
    <footer>
      {#if /librar|--lib/.test(attempt.failure.message)}
        <button class="button" onclick={async () => addLibraries(await chooseLibraries())}>Add a library…</button>
      {/if}
      <button class="button" onclick={openAnother}>Open another file…</button>
      <button class="button primary" onclick={() => attempt.retry([])}>Try again</button>
    </footer>
  </Dialog>
{:else if attempt && isSlow}
  <Dialog title="Opening {attempt.name}" onclose={attempt.cancel}>
    <p class="muted truncate" role="status">{attempt.progress?.activity ?? 'Reading the file'}</p>
    {#if attempt.progress?.fraction === undefined}<progress></progress>{:else}<progress
        value={attempt.progress.fraction}
      ></progress>{/if}
    <footer><button class="button" onclick={attempt.cancel}>Cancel</button></footer>
  </Dialog>
{/if}

<style>
  .failure {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--danger-soft);
    white-space: pre-wrap;
  }

  progress {
    width: 100%;
    accent-color: var(--accent-fill);
  }
</style>
