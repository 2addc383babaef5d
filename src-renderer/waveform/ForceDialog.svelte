<script lang="ts">
  import { untrack } from 'svelte';
  import type { RowRequest } from '../../src-main/workbench/waves/rows';
  import { failureOf } from '../state/api';
  import { selection } from '../state/selection.svelte';
  import { shared } from '../state/shared.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { force } from './play';

  const { row, onclose }: { row: RowRequest; onclose: () => void } = $props();
  const last = $derived((shared.trace?.cycleCount ?? 1) - 1);

  let value = $state('1');
  let from = $state(selection.cycle);
  let to = $state(untrack(() => last));
  let failure = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    force(row, value, { from, to }).then(onclose, (error) => (failure = failureOf(error).message));
  }
</script>

<Dialog title="Force {row.signal}" {onclose}>
  <p class="muted">
    The net is held at this value whatever drives it. The trace is marked as forced, and the solver never uses it.
  </p>
  <form {onsubmit}>
    <label>Value <input class="mono" required bind:value /></label>
    <label>From cycle <input type="number" required min="0" max={last} bind:value={from} /></label>
    <label>to <input type="number" required min={from} max={last} bind:value={to} /></label>
    {#if failure}<p role="alert">{failure}</p>{/if}
    <footer>
      <button type="button" class="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Force</button>
    </footer>
  </form>
</Dialog>

<style>
  form,
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  input {
    width: 68px;
  }

  footer {
    justify-content: end;
    gap: 6px;
    width: 100%;
  }

  [role='alert'] {
    color: var(--danger);
  }
</style>
