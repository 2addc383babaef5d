<!-- The names beside the canvas. Only the lines in sight exist, held still while a tall spacer scrolls. -->
<script lang="ts">
  import * as z from 'zod';
  import { preference } from '../state/kept.svelte';
  import { showContextMenu } from '../widgets/ContextMenu.svelte';
  import { rowMenu } from './commands';
  import LineName from './LineName.svelte';
  import type { Line } from './lines';
  import { ROW_HEIGHT } from './paint/row';
  import { RULER_HEIGHT } from './paint/scene';
  import { dropRows, toggleOpen } from './row-actions';
  import type { WaveSession } from './session.svelte';
  import TimeScroller from './TimeScroller.svelte';
  import WaveCanvas from './WaveCanvas.svelte';

  const { session }: { session: WaveSession } = $props();
  const { lines, firstLine, lastLine, timeline } = $derived(session);

  const chosenWidth = preference('waveform.names', z.number().nullable(), null);
  const longestName = $derived(lines.reduce((most, { title, depth }) => Math.max(most, title.length + 2 * depth), 0));
  let draggedWidth = $state<number>();
  const namesWidth = $derived(
    draggedWidth ?? chosenWidth.value ?? Math.max(150, Math.min(280, 104 + 7.2 * longestName)),
  );

  let scroller: HTMLElement;
  let boxHeight = $state(0);
  let dropPlace = $state<number>();
  let pressed: { line: Line; y: number } | undefined;

  $effect(() => {
    session.height = Math.max(0, boxHeight - RULER_HEIGHT);
  });
  $effect(() => {
    void lines.length;
    if (scroller.scrollTop !== session.scrollTop) scroller.scrollTop = session.scrollTop;
  });

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.floor(session.height / ROW_HEIGHT);
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const place = session.current ? lines.indexOf(session.current) + step : 0;
    session.pick(lines[Math.max(0, Math.min(lines.length - 1, place))], event.shiftKey ? 'extend' : 'only');
  }

  function press(event: PointerEvent, line: Line): void {
    const how = event.shiftKey ? 'extend' : event.ctrlKey || event.metaKey ? 'add' : 'only';
    if (how !== 'only' || !session.picked.includes(line)) session.pick(line, how);
    if (how === 'only' && event.button === 0) pressed = { line, y: event.clientY };
  }

  function dragRows({ clientY }: PointerEvent): void {
    if (!pressed || (dropPlace === undefined && Math.abs(clientY - pressed.y) < ROW_HEIGHT / 2)) return;
    const y = clientY - scroller.getBoundingClientRect().top - RULER_HEIGHT;
    if (y < 0 || y > session.height) scroller.scrollBy(0, Math.sign(y) * ROW_HEIGHT);
    dropPlace = Math.max(0, Math.min(lines.length, Math.round((y + session.scrollTop) / ROW_HEIGHT)));
  }

  function letGo(): void {
    if (dropPlace !== undefined) dropRows(session, dropPlace);
    else if (pressed && session.picked.length > 1) session.pick(pressed.line);
    pressed = dropPlace = undefined;
  }

  function resizeNames(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (event.buttons > 0) draggedWidth = Math.max(80, event.clientX - scroller.getBoundingClientRect().left);
  }

  function keepNamesWidth(): void {
    chosenWidth.value = draggedWidth ?? chosenWidth.value;
    draggedWidth = undefined;
  }

  const topOf = (place: number): string => `${place * ROW_HEIGHT - Math.round(session.scrollTop)}px`;
  const idOf = (line: Line): string => `wave-line-${lines.indexOf(line)}`;
</script>

<svelte:window onpointermove={dragRows} onpointerup={letGo} />

<div
  class="scroller"
  role="listbox"
  aria-label="Signals"
  aria-multiselectable="true"
  aria-activedescendant={session.current && idOf(session.current)}
  aria-busy={session.cache.isBusy}
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={boxHeight}
  onscroll={() => (session.scrollTop = scroller.scrollTop)}
  oncontextmenu={(event) => showContextMenu(event, rowMenu(session))}
  {onkeydown}
>
  <div class="sight" style:height="{boxHeight}px" style:margin-bottom="-{boxHeight}px">
    <div class="names" style:width="{namesWidth}px">
      <header style:height="{RULER_HEIGHT}px">
        <span class="heading">Signal</span>
        <span class="muted truncate">{timeline.isInCycles ? 'cycle' : 'at'} {timeline.describe(timeline.cursor)}</span>
      </header>
      <div class="lines">
        {#each lines.slice(firstLine, lastLine) as line, index (line.key)}
          <!-- svelte-ignore a11y_interactive_supports_focus -->
          <div
            id="wave-line-{firstLine + index}"
            class={['line', line.kind]}
            role="option"
            aria-selected={session.pickedKeys.includes(line.key)}
            style:top={topOf(firstLine + index)}
            style:height="{ROW_HEIGHT}px"
            onpointerdown={(event) => press(event, line)}
            ondblclick={() => toggleOpen(session, line)}
          >
            <LineName {session} {line} />
          </div>
        {/each}
        {#if lines.length === 0}<p class="muted">No rows. Press A to add signals.</p>{/if}
        {#if dropPlace !== undefined}<div class="drop" style:top={topOf(dropPlace)}></div>{/if}
      </div>
      <div
        class="edge"
        role="presentation"
        onpointerdown={resizeNames}
        onpointermove={resizeNames}
        onlostpointercapture={keepNamesWidth}
        ondblclick={() => (chosenWidth.value = null)}
      ></div>
    </div>
    <WaveCanvas {session} />
    {#if !timeline.isWhole}<TimeScroller {timeline} left={namesWidth} />{/if}
  </div>
  <div style:height="{RULER_HEIGHT + lines.length * ROW_HEIGHT + (timeline.isWhole ? 0 : 10)}px"></div>
</div>

<style>
  .scroller {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline: none;
  }

  .sight {
    position: sticky;
    top: 0;
    display: flex;
  }

  .names {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    max-width: 60%;
    border-right: 1px solid var(--border);
  }

  .scroller:focus-visible header {
    box-shadow: inset 0 -2px var(--accent);
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 0 8px 0 19px;
    border-bottom: 1px solid var(--border);
    font-size: 10.5px;
  }

  .lines {
    position: relative;
    flex: 1;
    overflow: hidden;
  }

  .line,
  .drop {
    position: absolute;
    right: 0;
    left: 0;
  }

  .group {
    background: var(--surface);
  }

  .line:hover {
    background: var(--hover);
  }

  .line[aria-selected='true'] {
    background: var(--accent-soft);
  }

  .drop {
    height: 2px;
    background: var(--accent);
  }

  p {
    padding: 6px 8px 6px 19px;
  }

  .edge {
    position: absolute;
    inset: 0 -3px 0 auto;
    width: 6px;
    cursor: col-resize;
  }
</style>
