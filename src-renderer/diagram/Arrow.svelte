<!-- A route with rounded corners and a head, in the current colour. -->
<script lang="ts">
  import type { Point } from './geometry';

  const { route }: { route: Point[] } = $props();

  const CORNER = 6;
  const HEAD = 6;

  function towards(from: Point, to: Point, most: number, share = 0.5): string {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const part = Math.min(most / length, share);
    return `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part}`;
  }

  const [before, tip] = $derived(route.slice(-2));
  const corners = $derived(
    route
      .slice(1, -1)
      .map(
        (at, place) => `L${towards(at, route[place], CORNER)}Q${at.x} ${at.y} ${towards(at, route[place + 2], CORNER)}`,
      ),
  );
  const degrees = $derived((Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI);
</script>

<path class="line" d="M{route[0].x} {route[0].y}{corners.join('')}L{towards(tip, before, HEAD - 1, 1)}" />
<path class="head" d="M0 0l{-HEAD} -2.7v5.4Z" transform="translate({tip.x} {tip.y}) rotate({degrees})" />

<style>
  .line {
    fill: none;
    stroke: currentColor;
  }

  .head {
    fill: currentColor;
  }
</style>
