<!-- Finds signals by name. Enter adds one and stays open for the next; Escape closes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { Request } from '../state/request.svelte';
  import { Chooser } from '../widgets/chooser.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import type { WaveSession } from './session.svelte';
  import { shown } from './shown.svelte';

  const { session, onclose }: { session: WaveSession; onclose: () => void } = $props();

  let text = $state('');
  const search = new Request((options) => shown.search(text.trim(), 200, options));
  const matches = $derived(search.value ?? []);
  const listed = $derived(new Set(shown.rows.map(({ signal }) => signal)));
  const unlisted = $derived(matches.map(({ name }) => name).filter((name) => !listed.has(name)));

  const add = (names: string[]): void => session.pickRows(shown.addRows(names.map((signal) => ({ signal }))));

  const chooser = new Chooser('add-signals', {
    items: () => matches,
    isBusy: () => search.isBusy,
    choose: ({ name }) => add([name]),
  });
</script>

<Dialog title="Add signals" width={480} {onclose}>
  <input class="mono" aria-label="Signal" placeholder="Part of a name" bind:value={text} {...chooser.field} />
  <ul {...chooser.list}>
    {#each matches as { name, detail }, place (place)}
      <li class="row" {...chooser.option(place)}>
        <span class="mono truncate spacer">{name}</span>
        <span class="muted">{detail}</span>
        <span class="check">
          {#if listed.has(name)}<Check aria-label="Shown" />{/if}
        </span>
      </li>
    {:else}
      <li class="row muted">No signal has that in its name.</li>
    {/each}
  </ul>
  <footer>
    <span class="muted spacer">Enter adds a signal.</span>
    <button class="button" disabled={unlisted.length === 0} onclick={() => add(unlisted)}>
      Add all{unlisted.length > 1 ? ` ${unlisted.length}` : ''}
    </button>
    <button class="button primary" onclick={onclose}>Done</button>
  </footer>
</Dialog>

<style>
  ul {
    height: 242px;
    overflow: auto;
  }

  .check {
    display: flex;
    width: 15px;
    color: var(--good);
  }

  footer {
    display: flex;
    align-items: center;
    gap: 6px;
  }
</style>
