<!-- Finds signals by name. Enter adds one and stays open for the next; Escape closes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { Request } from '../state/request.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { counted } from '../widgets/words';
  import type { WaveSession } from './session.svelte';
  import { shown } from './shown.svelte';

  const { session, onclose }: { session: WaveSession; onclose: () => void } = $props();

  let text = $state('');
  let active = $state(0);
  let isEnterPending = $state(false);
  const search = new Request((options) => shown.search(text.trim(), 200, options));
  const matches = $derived(search.value ?? []);
  const listed = $derived(new Set(shown.rows.map(({ signal }) => signal)));
  const unlisted = $derived(matches.map(({ name }) => name).filter((name) => !listed.has(name)));

  const add = (names: string[]): void => session.pickRows(shown.addRows(names.map((signal) => ({ signal }))));

  $effect(() => {
    if (!isEnterPending || search.isBusy) return;
    isEnterPending = false;
    if (matches[active]) add([matches[active].name]);
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) active = (active + step + matches.length) % matches.length || 0;
    else if (event.key === 'Enter') isEnterPending = true;
    else return;
    event.preventDefault();
    if (!step) event.currentTarget.select();
    document.getElementById(`add-signal-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Add signals" width={480} {onclose}>
  <input
    class="mono"
    role="combobox"
    aria-label="Signal"
    aria-expanded="true"
    aria-controls="add-signals"
    aria-activedescendant="add-signal-{active}"
    placeholder="Part of a name"
    autocomplete="off"
    spellcheck="false"
    bind:value={text}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <ul id="add-signals" role="listbox" aria-label="Matches" tabindex="-1">
    {#each matches as { name, detail }, place (place)}
      <!-- svelte-ignore a11y_click_events_have_key_events -->
      <li
        id="add-signal-{place}"
        class="row"
        role="option"
        aria-selected={place === active}
        onclick={() => add([name])}
      >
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
      Add all {counted(unlisted.length, 'match', 'matches')}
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
