<script lang="ts">
  import { failureOf } from '../state/api';
  import { asking } from '../state/ask.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let error = $state('');

  function close(): void {
    asking.question = undefined;
    error = '';
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { question } = asking;
    try {
      await question?.accept(question.field?.value ?? '');
      if (asking.question === question) close();
    } catch (thrown) {
      error = failureOf(thrown).message;
    }
  }
</script>

{#if asking.question}
  {const { title, detail, field, action } = $derived(asking.question)}
  <Dialog {title} onclose={close}>
    <form onsubmit={submit}>
      {#if field}
        <input
          aria-label={field.label}
          bind:value={field.value}
          spellcheck="false"
          onfocus={(event) => event.currentTarget.select()}
        />
      {/if}
      {#if error}<p class="error" role="alert">{error}</p>{:else if detail}<p class="muted">{detail}</p>{/if}
      <footer>
        <button type="button" class="button" onclick={close}>Cancel</button>
        <button class="button primary">{action}</button>
      </footer>
    </form>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 10px;
  }

  .error {
    color: var(--danger);
  }
</style>
