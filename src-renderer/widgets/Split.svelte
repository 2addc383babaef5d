<!-- Two panes with a divider that can be dragged or moved by keys. Its place is remembered under `id`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as z from 'zod';
  import { preference } from '../state/kept.svelte';

  interface Props {
    id: string;
    label: string;
    /** Where `side` sits. It keeps its size as the window changes, and `children` take the rest. */
    at: 'left' | 'right' | 'bottom';
    /** Until the user moves the divider: any CSS length. */
    size: string;
    isSideShown?: boolean;
    side: Snippet;
    children: Snippet;
  }

  const { id, label, at, size, isSideShown = true, side, children }: Props = $props();

  const LEAST_PIXELS = 120;
  const KEY_STEPS: Record<string, number> = { ArrowLeft: -24, ArrowUp: -24, ArrowRight: 24, ArrowDown: 24 };

  const kept = $derived(preference(`split.${id}`, z.number().nullable(), null));
  const isUpright = $derived(at !== 'bottom');
  let pane: HTMLElement;
  let drag = $state<{ from: number; size: number; moved: number }>();
  const pixels = $derived(drag ? grown(drag.size, drag.moved) : kept.value);

  const placeOf = (event: PointerEvent): number => (isUpright ? event.clientX : event.clientY);
  const paneSize = (): number => (isUpright ? pane.offsetWidth : pane.offsetHeight);

  function grown(from: number, moved: number): number {
    return Math.max(LEAST_PIXELS, from + (at === 'left' ? moved : -moved));
  }

  function startDrag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: placeOf(event), size: paneSize(), moved: 0 };
  }

  function endDrag(): void {
    if (drag?.moved) kept.value = paneSize();
    drag = undefined;
  }

  function moveByKey(event: KeyboardEvent): void {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    kept.value = grown(paneSize(), KEY_STEPS[event.key]);
  }
</script>

{#snippet divider()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['divider', { dragged: drag }]}
    role="separator"
    tabindex="0"
    aria-label={label}
    aria-orientation={isUpright ? 'vertical' : 'horizontal'}
    aria-valuenow={pixels}
    hidden={!isSideShown}
    onpointerdown={startDrag}
    onpointermove={(event) => drag && (drag.moved = placeOf(event) - drag.from)}
    onlostpointercapture={endDrag}
    ondblclick={() => (kept.value = null)}
    onkeydown={moveByKey}
  ></div>
{/snippet}

{#snippet sidePane()}
  <div
    class="pane side"
    bind:this={pane}
    hidden={!isSideShown}
    style:flex-basis={pixels === null ? size : `${pixels}px`}
  >
    {@render side()}
  </div>
{/snippet}

<div class={['split', { stacked: !isUpright }]}>
  {#if at === 'left'}{@render sidePane()}{@render divider()}{/if}
  <div class="pane main">{@render children()}</div>
  {#if at !== 'left'}{@render divider()}{@render sidePane()}{/if}
</div>

<style>
  .split {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }

  .stacked,
  .pane {
    flex-direction: column;
  }

  .pane {
    display: flex;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }

  .main {
    flex: 1 0 120px;
  }

  .divider {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    outline: none;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }

  .stacked > .divider {
    cursor: row-resize;
  }

  .divider::after {
    content: '';
    position: absolute;
    inset: 0 -3px;
  }

  .stacked > .divider::after {
    inset: -3px 0;
  }

  .divider:is(:hover, :focus-visible, .dragged) {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
