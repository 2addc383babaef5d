<!-- A field that completes the design's names and shows errors in place. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { api } from '../state/api';
  import { Request } from '../state/request.svelte';
  import { shared } from '../state/shared.svelte';

  interface Props {
    label: string;
    value: string;
    /** An assumption may end in `@5` or `@40..44`. */
    kind?: 'expression' | 'assumption';
    placeholder?: string;
    /** On Enter, when no completion is chosen. */
    onenter?: () => void;
    /** Whenever the user leaves the field or presses Enter. */
    oncommit?: () => void;
  }

  let { label, value = $bindable(), kind = 'expression', placeholder, onenter, oncommit }: Props = $props();

  const id = $props.id();
  let input: HTMLInputElement;
  /** The name being typed, which ends at the caret. */
  let word = $state<{ text: string; end: number }>();
  let active = $state(0);

  const check = new Request((options) =>
    value.trim() && shared.design && shared.annotations
      ? api.design.checkExpression({ text: value, kind }, options)
      : undefined,
  );
  const search = new Request(
    (options) => word && api.design.search({ text: word.text, most: 8, includeCells: false }, options),
  );
  // The names in hand may be those for what was typed a moment ago.
  const matches = $derived.by(() => {
    const typed = word?.text;
    if (typed === undefined || !search.value || search.value.some(({ name }) => name === typed)) return [];
    return search.value.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()));
  });
  const failure = $derived(matches.length > 0 ? undefined : check.failure);

  function findWord(isForced: boolean): void {
    const end = input.selectionStart ?? 0;
    const before = input.value.slice(0, end);
    const text = /(?<![\w'])[A-Za-z_][\w$.]*$/.exec(before)?.[0] ?? '';
    const isInString = before.split('"').length % 2 === 0;
    word = (text || isForced) && !isInString ? { text, end } : undefined;
    active = 0;
  }

  async function complete(spelling: string): Promise<void> {
    if (!word) return;
    const head = value.slice(0, word.end - word.text.length) + spelling;
    value = head + value.slice(word.end);
    word = undefined;
    await tick();
    input.setSelectionRange(head.length, head.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (key === ' ' && ctrlKey) findWord(true);
    else if (ctrlKey || metaKey) return;
    else if (matches.length === 0) {
      if (key !== 'Enter') return;
      word = undefined;
      oncommit?.();
      onenter?.();
    } else if (key === 'ArrowDown') active = (active + 1) % matches.length;
    else if (key === 'ArrowUp') active = (active + matches.length - 1) % matches.length;
    else if (key === 'Enter' || key === 'Tab') void complete((matches[active] ?? matches[0]).spelling);
    else if (key === 'Escape') word = undefined;
    else return;
    event.preventDefault();
  }

  function onblur(): void {
    word = undefined;
    oncommit?.();
  }

  /** Fixed, so that no pane clips it. */
  function placeBelowField(list: HTMLElement): void {
    const { left, bottom, top, width } = input.getBoundingClientRect();
    const side = bottom + 210 > innerHeight ? `bottom: ${innerHeight - top + 2}px` : `top: ${bottom + 2}px`;
    list.style.cssText = `left: ${left}px; width: ${Math.max(width, 220)}px; ${side}`;
  }
</script>

<div class="field">
  <input
    class="mono"
    bind:this={input}
    bind:value
    role="combobox"
    aria-label={label}
    aria-expanded={matches.length > 0}
    aria-controls="{id}-list"
    aria-activedescendant={matches.length > 0 ? `${id}-${active}` : undefined}
    aria-invalid={failure !== undefined}
    aria-errormessage="{id}-error"
    autocomplete="off"
    spellcheck="false"
    {placeholder}
    oninput={() => findWord(false)}
    {onkeydown}
    {onblur}
  />
  {#if matches.length > 0}
    <ul class="popup" id="{id}-list" role="listbox" aria-label="Names" {@attach placeBelowField}>
      {#each matches as match, place (place)}
        <li
          class="row"
          id="{id}-{place}"
          role="option"
          aria-selected={place === active}
          onpointerdown={(event) => {
            event.preventDefault();
            void complete(match.spelling);
          }}
        >
          <span class="mono truncate spacer">{match.name}</span><span class="muted">{match.detail}</span>
        </li>
      {/each}
    </ul>
  {:else if failure}
    <p id="{id}-error" role="alert">
      {#if (failure.position?.column ?? 1) > 1}At column {failure.position?.column}:{/if}
      {failure.message}
    </p>
  {/if}
</div>

<style>
  .field {
    flex: 1;
    min-width: 0;
  }

  input {
    width: 100%;
  }

  ul {
    position: fixed;
  }

  p {
    margin-top: 3px;
    color: var(--danger);
    font-size: var(--text-size-small);
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
