<!-- Where the stretch on screen lies in the whole trace. It can be dragged. -->
<script lang="ts">
  import type { Timeline } from './timeline.svelte';

  const { timeline, left }: { timeline: Timeline; left: number } = $props();
  const { view, extent } = $derived(timeline);
  const share = $derived(extent.width / view.scale / extent.end);
  const thumbWidth = $derived(Math.max(24, Math.min(1, share) * extent.width));
  const room = $derived(extent.width - thumbWidth);
  const hiddenTime = $derived(extent.end * (1 - share));
  const thumbLeft = $derived(room * Math.max(0, Math.min(1, view.start / hiddenTime)));
  let grip: number | undefined;

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      grip = x >= thumbLeft && x <= thumbLeft + thumbWidth ? x - thumbLeft : thumbWidth / 2;
    }
    if (grip !== undefined && room > 0) timeline.show({ ...view, start: ((x - grip) / room) * hiddenTime });
  }
</script>

<div
  class="track"
  role="presentation"
  style:left="{left}px"
  onpointerdown={drag}
  onpointermove={drag}
  onlostpointercapture={() => (grip = undefined)}
>
  <div style:width="{thumbWidth}px" style:translate="{thumbLeft}px"></div>
</div>

<style>
  .track {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 2px 0;
    background: var(--canvas);
  }

  .track > div {
    height: 6px;
    border-radius: 3px;
    background: var(--border-strong);
  }
</style>
